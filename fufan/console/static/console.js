// What every console page does: the sidebar, confirmations, printing, filtering, and selects that submit themselves.

import "./pulse.js";

const opener = document.querySelector(".opens-sidebar");

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".sidebar")) opener.ariaExpanded = opener.contains(target) && opener.ariaExpanded !== "true";
  if (target.closest("[data-prints]")) print();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") opener.ariaExpanded = false;
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submits]")) target.form.requestSubmit();
});

document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  },
  { capture: true },
);

function filter() {
  const wanted = document.querySelector("[data-filters]")?.value.trim().toLowerCase() ?? "";
  for (const node of document.querySelectorAll("[data-filtered]")) {
    node.hidden = !node.textContent.toLowerCase().includes(wanted);
  }
}

document.querySelector("[data-filters]")?.addEventListener("input", filter);
document.addEventListener("redrawn", filter);
