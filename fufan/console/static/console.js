// What every console page does: the sidebar, confirmations, and selects that submit themselves.

const opener = document.querySelector(".opens-sidebar");

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".sidebar")) opener.ariaExpanded = opener.contains(target) && opener.ariaExpanded !== "true";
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
