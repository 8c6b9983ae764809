// The menu: loaded whole, filtered in the browser, and drawn a batch at a time so that its size doesn't matter.

import { byId, el } from "../dom.js";
import { Failure, readStore } from "./api.js";
import { dishRow } from "./dish.js";
import { say } from "./page.js";
import { menu } from "./state.js";

const BATCH = 40;
const [search, categories, scroller, status, list, more] = [
  "search",
  "categories",
  "menu-scroll",
  "menu-status",
  "menu-dishes",
  "more-dishes",
].map(byId);

let category = null;
let matches = [];
let drawn = 0;
let loaded = "";

/** Also called to refresh prices and sold-out marks, so it leaves an unchanged menu where the guest scrolled it. */
export async function loadMenu() {
  try {
    const store = await readStore();
    const latest = JSON.stringify(store);
    if (latest !== loaded) menu.set(arrange(store));
    loaded = latest;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (!loaded)
      status.replaceChildren(say("menu_failed"), " ", el("button.button", { onclick: loadMenu }, say("retry")));
  }
}

function arrange(store) {
  const names = [...new Set(store.dishes.map((dish) => dish.category))];
  const dishes = store.dishes.map((dish) => ({
    ...dish,
    categoryIndex: names.indexOf(dish.category),
    searchable: fold([dish.name, dish.category, dish.description, dish.aliases, dish.tags, dish.ingredients].join(" ")),
  }));
  const byName = (things) => new Map(things.map((thing) => [thing.name, thing]));
  dishes.sort((a, b) => a.categoryIndex - b.categoryIndex);
  return { categories: names, dishes: byName(dishes), groups: byName(store.option_groups) };
}

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const titleOf = (name) => name || say("other_dishes");

function drawCategories() {
  const button = (name, label) => {
    const onclick = () => {
      category = name;
      search.value = "";
      filter();
    };
    return el("button", { "data-category": name, onclick }, label);
  };
  const names = menu.get().categories;
  if (!names.includes(category)) category = null;
  categories.replaceChildren(button(null, say("all_dishes")), ...names.map((name) => button(name, titleOf(name))));
}

function filter() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  if (words.length) category = null;
  const fits = (dish) =>
    (category === null || dish.category === category) && words.every((word) => dish.searchable.includes(word));
  matches = [...menu.get().dishes.values()].filter(fits);
  for (const button of categories.children) {
    button.setAttribute("aria-pressed", button.getAttribute("data-category") === category);
  }
  status.textContent = words.length ? say(matches.length ? "found" : "nothing_found", { count: matches.length }) : "";
  drawn = 0;
  list.replaceChildren();
  scroller.scrollTop = 0;
  drawBatch();
}

function drawBatch() {
  for (const dish of matches.slice(drawn, drawn + BATCH)) {
    if (dish.category !== matches[drawn - 1]?.category) list.append(el("h2", {}, titleOf(dish.category)));
    list.append(dishRow(dish));
    drawn += 1;
  }
  more.hidden = drawn === matches.length;
}

menu.listen(drawCategories);
menu.listen(filter);
search.addEventListener("input", (event) => event.isComposing || filter());
search.addEventListener("compositionend", filter);
more.addEventListener("click", drawBatch);
new IntersectionObserver((entries) => entries.at(-1).isIntersecting && drawBatch(), {
  root: scroller,
  rootMargin: "400px",
}).observe(more);
