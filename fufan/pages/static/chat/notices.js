// Staff replies and news of the guest's orders, which arrive between turns.

import { listen } from "./api.js";
import { currentSession } from "./session.js";
import * as thread from "./thread.js";
import { showView } from "./views.js";

const RETRY_MS = 3000;
const ENDINGS = ["handed_back", "order_completed"];

let lastId = 0;
let isListening = false;

/** A notice as a pair of message kind and data. The stream goes on after the last one that passed through here. */
export function asMessage(notice) {
  lastId = notice.id;
  return [notice.kind === "staff" ? "staff" : "notice", notice];
}

export async function keepListening() {
  if (isListening) return;
  isListening = true;
  for (;;) {
    const failure = await listen(currentSession(), lastId, show).catch((error) => error);
    if (failure?.reason === "expired") return;
    // Spread out, so that a restarted server is not called by every guest at once.
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
  }
}

function show(notice) {
  if (notice.kind === "taken_over") thread.retireChoices();
  if (notice.kind === "staff") showView("chat");
  thread.add(...asMessage(notice));
  if (ENDINGS.includes(notice.kind) && !document.querySelector(".message.rating")) thread.add("rating");
}
