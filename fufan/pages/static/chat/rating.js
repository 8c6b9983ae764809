// Five stars for the chat.

import { el } from "../dom.js";
import { rate } from "./api.js";
import { say } from "./page.js";
import { ensureSession } from "./session.js";

export function ratingControl() {
  const prompt = el("p.remark", { role: "status" }, say("rate"));
  const buttons = [1, 2, 3, 4, 5].map((stars) =>
    el("button", { "aria-label": say("stars", { stars }), "aria-pressed": "false", onclick: () => give(stars) }, "★"),
  );

  async function give(stars) {
    try {
      await rate(await ensureSession(), stars);
      buttons.forEach((button, index) => (button.ariaPressed = index + 1 === stars));
      prompt.textContent = say("rated");
    } catch {
      prompt.textContent = say("not_rated");
    }
  }

  return el("div.stars", {}, prompt, el("div", { role: "group", "aria-label": say("rate") }, buttons));
}
