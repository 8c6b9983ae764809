// The list of messages. It knows no kind of message: those are in messages.js.

import { byId, el } from "../dom.js";
import { kinds } from "./messages.js";

const scroller = byId("chat");
const thread = byId("thread");
const opening = byId("opening");
const MARGIN = 12;

/** Adds a message of one of the `kinds`, and returns a handle that can turn it into another or remove it. */
export function add(kind, data) {
  const node = draw(el("div", { tabindex: -1 }), kind, data);
  const pressedHere = scroller.contains(document.activeElement);
  opening.hidden = true;
  thread.append(node);
  // The pressed button is about to go, and would take the keyboard's place in the page with it.
  if (pressedHere) node.focus({ preventScroll: true });
  scrollToLatest();
  return {
    remove: () => node.remove(),
    become(nextKind, nextData) {
      draw(node, nextKind, nextData);
      scrollToLatest();
    },
  };
}

/** Puts earlier messages, as pairs of kind and data, ahead of any sent meanwhile. */
export function restore(messages) {
  const shown = messages.filter(([, data]) => data);
  const nodes = shown.map(([kind, data]) => draw(el("div"), kind, data));
  const latest = shown.findLastIndex(([kind, data]) => kind === "reply" || data.kind === "taken_over");
  nodes.slice(0, latest).forEach((node) => retireChoices(node));
  thread.prepend(...nodes);
  opening.hidden = thread.hasChildNodes();
  scrollToLatest();
}

/** Buttons belong to the latest reply only. Even a retry goes: it could bring back an answer with an older cart. */
export function retireChoices(within = thread) {
  for (const node of within.querySelectorAll(".suggestions, .retry")) node.remove();
  for (const card of within.querySelectorAll(".standing")) {
    card.classList.remove("standing");
    card.querySelector("fieldset").disabled = true;
  }
}

export function setChoicesEnabled(enabled) {
  for (const group of thread.querySelectorAll(".suggestions, .standing fieldset")) group.disabled = !enabled;
}

/** To the end, unless the last message is so tall that its first line would be lost. */
function scrollToLatest() {
  if (thread.lastChild) scroller.scrollTop = thread.lastChild.offsetTop - MARGIN;
}

function draw(node, kind, data) {
  node.className = `message ${kind}`;
  node.replaceChildren(...kinds[kind](data).filter(Boolean));
  return node;
}

// The chat changes size when its view is shown, the cart bar appears or a phone's keyboard opens.
new ResizeObserver(scrollToLatest).observe(scroller);
