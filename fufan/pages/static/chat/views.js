// A narrow screen shows the chat or the menu, one at a time. A wide one shows both, whatever the view.

import { byId, onClick } from "../dom.js";
import { answer } from "./state.js";

const toast = byId("toast");
const sheets = document.querySelectorAll("dialog");
let toastTimer;

export function showView(view) {
  document.body.dataset.view = view;
  toast.textContent = "";
  for (const sheet of sheets) sheet.close();
}

export function startViews() {
  onClick("[data-show]", (button) => {
    showView(button.dataset.show);
    document.querySelector(`[data-show]:not([data-show=${button.dataset.show}])`).focus();
  });
  onClick("#open-about", () => byId("about").showModal());
  // A click on a dialog's backdrop has the dialog itself as its target.
  for (const sheet of sheets) sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  answer.listen(repeatOverMenu);
}

/** A reply may warn of an allergen or a sold-out dish, so a guest who is in the menu must see it too. */
function repeatOverMenu({ reply_text }) {
  if (document.body.dataset.view !== "menu") return;
  toast.textContent = reply_text;
  clearTimeout(toastTimer);
  const readingTime = 2000 + 100 * reply_text.length;
  toastTimer = setTimeout(() => (toast.textContent = ""), readingTime);
}
