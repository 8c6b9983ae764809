// The box that the guest types in.

import { byId } from "../dom.js";
import { say, setup } from "./page.js";
import { send } from "./state.js";
import { showView } from "./views.js";

// Safari ends a composition before it reports the Enter that ended it, and marks that key only by this code.
const IME_KEY_CODE = 229;
const form = byId("composer");
const box = byId("message");
const error = byId("composer-error");

export function startComposer() {
  box.addEventListener("input", checkLength);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    event.preventDefault();
    submit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

function submit() {
  const message = box.value.trim();
  if (!message || !checkLength()) return;
  box.value = "";
  showView("chat");
  send(message);
}

function checkLength() {
  const fits = [...box.value.trim()].length <= setup.longestMessage;
  error.textContent = fits ? "" : say("too_long", { limit: setup.longestMessage });
  box.setAttribute("aria-invalid", !fits);
  return fits;
}
