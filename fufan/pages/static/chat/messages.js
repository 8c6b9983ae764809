// The kinds of message. Each turns its data into a list of elements, and gets its name as a CSS class.
// To add a kind, add an entry here and call `thread.add(kind, data)`.

import { el } from "../dom.js";
import { dishRow } from "./dish.js";
import { say, setup } from "./page.js";
import { ratingControl } from "./rating.js";
import { dishNamed, send } from "./state.js";
import { rows } from "./widgets.js";

export const kinds = {
  guest: (text) => [bubble(el("span.unseen", {}, `${say("you")}: `), text)],

  waiting: (text) => [unfinishedBubble(text)],

  draft: (text) => [unfinishedBubble(text)],

  reply: (turn) => [
    turn.reply_text && el("p.bubble", { lang: turn.language }, turn.reply_text),
    turn.dishes.length > 0 && el("div.shown-dishes", {}, turn.dishes.map(shownDish)),
    ...turn.cards.map((content) => card(content)),
    turn.pending
      ? confirmation(turn.pending)
      : turn.suggested_actions.length > 0 && suggestions(turn.suggested_actions),
  ],

  staff: ({ author, text }) => [el("p.author", {}, say("staff_named", { name: author })), bubble(text)],

  notice: ({ text, language }) => [el("p", { lang: language }, text)],

  rating: () => [ratingControl()],

  failure: ({ reason, label, act }) => [
    bubble(say(reason, { limit: setup.longestMessage })),
    act && el("button.button.retry", { onclick: act }, label),
  ],
};

const bubble = (...content) => el("p.bubble", {}, content);

/** Hidden from screen readers, which would otherwise start again at every token. */
const unfinishedBubble = (text) => el("p.bubble", { "aria-hidden": "true" }, text);

const shownDish = ({ item, price, quantity }) => dishRow({ ...dishNamed(item), price }, quantity);

function card({ title, rows: pairs, note, link }, buttons) {
  const body = [pairs.length > 0 && rows(pairs), note && el("p.remark", {}, note)];
  return el("article.card", {}, el("h3", {}, title), body, link?.url.startsWith("https://") && outsideLink(link), buttons);
}

const outsideLink = ({ label, url }) =>
  el("a.button.primary", { href: url, target: "_blank", rel: "noopener noreferrer" }, label);

function confirmation({ id, kind, card: content }) {
  const button = (selector, label, approve) =>
    el(selector, { onclick: () => send(label, { decision: { id, approve } }) }, label);
  const buttons = [
    button("button.button", say("decline"), false),
    button("button.button.primary", say("approve"), true),
  ];
  const node = card(content, el("fieldset", {}, buttons));
  node.classList.add("standing");
  node.dataset.kind = kind;
  return node;
}

function suggestions(actions) {
  const buttons = actions.map(({ label, message }) => el("button.button", { onclick: () => send(message) }, label));
  return el("fieldset.suggestions", { "aria-label": say("suggestions") }, buttons);
}
