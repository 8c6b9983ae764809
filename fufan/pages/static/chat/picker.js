// A dish up close: its facts, and the choices that make a cart line of it.

import { byId, el } from "../dom.js";
import { cents, listing, money, nameWithDetails, say, translation } from "./page.js";
import { callTool, menu } from "./state.js";
import { plate, priceAndTags, stepper, whyUnavailable } from "./widgets.js";

const MOST_UNITS = 99;
const LONGEST_NOTE = 100;
const sheet = byId("picker");
const form = byId("picker-form");

export function addToCart(line) {
  const message = say("add_message", { count: line.quantity, dish: nameWithDetails(line.dish, line) });
  callTool(message, "add_dishes", { dishes: [line] });
}

export function openPicker(name, quantity) {
  const dish = menu.get().dishes.get(name);
  if (!dish) return;
  const available = !whyUnavailable(dish);
  byId("picker-title").textContent = bilingual(dish);
  form.replaceChildren(el("div.sheet-body", {}, portrait(dish), facts(dish), available && questions(dish)));
  if (available) form.append(footer(dish, quantity));
  sheet.showModal();
}

function portrait(dish) {
  const size = [
    dish.serves && say("serves", { count: dish.serves }),
    dish.calories && say("calories", { count: dish.calories }),
  ];
  const remarks = [dish.description, size.filter(Boolean).join(" · ")].filter(Boolean);
  const words = el(
    "div",
    {},
    priceAndTags(dish),
    remarks.map((text) => el("p.remark", {}, text)),
  );
  return el("div.portrait", {}, plate(dish), words);
}

function facts({ includes, ingredients, allergens, allergens_complete }) {
  const caveat = allergens_complete ? "" : say("allergens_unknown");
  const known = {
    includes: listing(includes.map(({ item, quantity }) => (quantity > 1 ? `${item} × ${quantity}` : item))),
    ingredients: listing(ingredients),
    allergens: [listing(allergens ?? []), caveat].filter(Boolean).join(" · ") || say("allergens_none"),
  };
  const stated = Object.entries(known).filter(([, value]) => value);
  return el(
    "dl.facts",
    {},
    stated.flatMap(([key, value]) => [el("dt", {}, say(key)), el("dd", {}, value)]),
  );
}

function questions(dish) {
  const leaveOut = dish.ingredients.map((name) => choice(name, { type: "checkbox", name: "without", value: name }));
  const note = el("input.field", {
    name: "note",
    maxlength: LONGEST_NOTE,
    placeholder: say("note_placeholder"),
    autocomplete: "off",
  });
  return [
    ...dish.option_groups.map((name) => optionGroup(menu.get().groups.get(name))),
    leaveOut.length > 1 && el("fieldset.choices", {}, el("legend", {}, say("leave_out")), leaveOut),
    el("label.note", {}, el("span", {}, say("note")), note),
  ];
}

function optionGroup(group) {
  const one = group.pick === "one";
  const choices = group.options.map((option) => {
    const extra = cents(option.price);
    const surcharge = extra ? ` ${extra > 0 ? "+" : ""}${money(extra)}` : "";
    return choice(bilingual(option) + surcharge, {
      type: one ? "radio" : "checkbox",
      name: `group:${group.name}`,
      value: option.name,
      required: one,
      checked: one && option.name === group.default,
      "data-extra": extra,
    });
  });
  return el("fieldset.choices", {}, el("legend", {}, group.name, el("small", {}, say(`pick_${group.pick}`))), choices);
}

const bilingual = (thing) => `${thing.name} ${translation(thing)}`.trim();
const choice = (label, attributes) => el("label", {}, el("input", attributes), el("span", {}, label));
const chosenOptions = () => [...form.querySelectorAll("[data-extra]:checked")];

function footer(dish, quantity) {
  const submit = el("button.button.primary");
  const counter = stepper(dish.name, quantity, (by) => {
    quantity = Math.min(Math.max(quantity + by, 1), MOST_UNITS);
    update();
  });
  function update() {
    const unit = chosenOptions().reduce((sum, input) => sum + Number(input.dataset.extra), cents(dish.price));
    counter.querySelector("span").textContent = quantity;
    submit.textContent = `${say("add_to_cart")} · ${money(unit * quantity)}`;
  }
  form.onchange = update;
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    const options = chosenOptions().map((input) => input.value);
    sheet.close();
    addToCart({
      dish: dish.name,
      quantity,
      options,
      without: fields.getAll("without"),
      note: fields.get("note").trim(),
    });
  };
  update();
  return el("div.sheet-foot", {}, counter, submit);
}
