// A dish in a list, in the menu or in a reply.

import { el } from "../dom.js";
import { listing, say, translation } from "./page.js";
import { addToCart, openPicker } from "./picker.js";
import { answer, cartLines, menu, unitsOf } from "./state.js";
import { plate, priceAndTags, whyUnavailable } from "./widgets.js";

export function dishRow(dish, quantity = 1) {
  const unavailable = whyUnavailable(dish);
  const translated = translation(dish);
  const about = dish.description || listing(dish.ingredients ?? []);
  const name = quantity > 1 ? `${dish.name} × ${quantity}` : dish.name;
  const words = [
    el("button.dish-name", { "aria-haspopup": "dialog", onclick: () => openPicker(dish.name, quantity) }, name),
    translated ? el("p.translation", {}, translated) : about && el("p.dish-about", {}, about),
    priceAndTags(dish, 2),
  ];
  const parts = [plate(dish), el("div.dish-words", {}, words), !unavailable && addButton(dish.name, quantity)];
  return el(unavailable ? "div.dish.unavailable" : "div.dish", {}, parts);
}

function addButton(name, quantity) {
  const hasOptions = () => menu.get().dishes.get(name)?.option_groups.length > 0;
  const onclick = () => (hasOptions() ? openPicker(name, quantity) : addToCart({ dish: name, quantity }));
  const count = el("span.count", { "data-dish": name });
  showCount(count);
  return el("button.add", { "aria-label": say("add_dish", { dish: name }), onclick }, "+", count);
}

function showCount(badge) {
  const units = unitsOf(cartLines().filter((line) => line.item === badge.dataset.dish));
  badge.textContent = units;
  badge.hidden = units === 0;
}

answer.listen(() => document.querySelectorAll(".count[data-dish]").forEach(showCount));
