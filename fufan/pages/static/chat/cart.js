// The cart bar and the cart's sheet. They show the server's cart, and never work out one of their own.

import { byId, el, onClick } from "../dom.js";
import { cents, detailsOf, money, nameWithDetails, say, translation } from "./page.js";
import { answer, callTool, dishNamed, unitsOf } from "./state.js";
import { showView } from "./views.js";
import { rows, stepper } from "./widgets.js";

const sheet = byId("cart");
const list = byId("cart-lines");
const remark = byId("cart-remark");

export function startCart() {
  answer.listen(({ cart, pending, reply_text }) => {
    drawBar(cart);
    drawSheet(cart);
    // The confirmation card then holds the one button that matters.
    byId("bar-check-out").hidden = pending?.kind === "place_order";
    remark.textContent = reply_text;
  });
  onClick("#open-cart", () => {
    remark.textContent = "";
    sheet.showModal();
  });
  onClick("#clear-cart", () => callTool(say("clear_cart"), "clear_cart"));
  onClick("[data-check-out]", () => {
    showView("chat");
    byId("chat").focus();
    callTool(say("check_out_message"), "place_order");
  });
}

function drawBar({ lines, total, discount }) {
  byId("cart-bar").hidden = lines.length === 0;
  byId("cart-count").textContent = unitsOf(lines);
  byId("cart-total").textContent = money(cents(total));
  byId("cart-saved").textContent = cents(discount) ? say("saved", { amount: money(cents(discount)) }) : "";
}

function drawSheet({ lines, subtotal, discount, total }) {
  const buttons = () => [...list.querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  list.replaceChildren(...lines.map(lineRow));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus();

  const savings = cents(discount)
    ? [
        ["subtotal", cents(subtotal)],
        ["discount", -cents(discount)],
      ]
    : [];
  const sums = [...savings, ["total", cents(total)]].map(([key, amount]) => [say(key), money(amount)]);
  byId("cart-sums").replaceChildren(rows(sums));
  if (lines.length === 0) sheet.close();
}

function lineRow(line) {
  const name = nameWithDetails(line.item, line);
  const having = [...line.options, ...line.without, line.note];
  const step = (by) =>
    callTool(say(by > 0 ? "one_more" : "one_fewer", { dish: name }), "change_line", { dish: line.item, having, by });
  const translated = el("p.translation", {}, translation(dishNamed(line.item)));
  const words = el("div", {}, el("strong", {}, line.item), translated, el("p.remark", {}, detailsOf(line)));
  const price = el("span.price", {}, money(cents(line.unit_price) * line.quantity));
  return el("li", {}, words, price, stepper(name, line.quantity, step));
}
