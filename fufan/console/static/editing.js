// Editing pages: another row in a form, ticking a whole list, and a file too large to send.

const MOST_BYTES = 10 * 1024 * 1024;

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-adds-row]")) return;
  const row = target.previousElementSibling.cloneNode(true);
  for (const input of row.querySelectorAll("input")) input.value = "";
  target.before(row);
  row.querySelector("input").focus();
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-ticks-all]")) {
    for (const box of target.form.querySelectorAll("[name=dishes]")) box.checked = target.checked;
  }
  if (target.matches("[data-too-large]")) {
    target.setCustomValidity(target.files[0]?.size > MOST_BYTES ? target.dataset.tooLarge : "");
    target.reportValidity();
  }
});

document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
document.querySelector("[aria-invalid]")?.focus();
