// Small pieces that several parts of the page draw.

import { el } from "../dom.js";
import { cents, listing, money, say } from "./page.js";

const GLAZES = 6;

export function rows(pairs) {
  return el(
    "dl.rows",
    {},
    pairs.map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value))),
  );
}

export function stepper(dish, quantity, step) {
  const button = (key, sign, by) =>
    el("button", { type: "button", "aria-label": say(key, { dish }), onclick: () => step(by) }, sign);
  const count = el("span", { "aria-live": "polite" }, quantity);
  return el("div.stepper", {}, button("one_fewer", "−", -1), count, button("one_more", "+", 1));
}

/** The dish's photo, or a plate with its initial, glazed by its category. */
export function plate({ name, photo, categoryIndex = 0 }) {
  const [initial] = name.match(/\p{L}/u) ?? name;
  const drawn = el("span.plate", {
    "aria-hidden": "true",
    "data-initial": initial,
    "data-glaze": categoryIndex % GLAZES,
  });
  if (!photo) return drawn;
  return el("img.plate", { src: photo, alt: "", loading: "lazy", onerror: ({ target }) => target.replaceWith(drawn) });
}

/** The price, then why the dish cannot be had, or else its heat and its first few tags. */
export function priceAndTags(dish, mostTags) {
  const reason = whyUnavailable(dish);
  const heat =
    dish.spice > 0 &&
    el("span.heat", { role: "img", "aria-label": say(`spice_${dish.spice}`), "data-level": dish.spice });
  const own = (dish.tags ?? []).map((tag) => el("span.tag", {}, tag));
  const tags = reason ? [el("span.tag", {}, reason)] : [heat, ...own].filter(Boolean).slice(0, mostTags);
  return el("p.dish-foot", {}, el("span.price", {}, money(cents(dish.price))), tags);
}

export function whyUnavailable({ availability, hours }) {
  if (availability === "sold_out") return say("sold_out");
  return availability === "hours" ? say("served_at", { hours: listing(hours) }) : "";
}
