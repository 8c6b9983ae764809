// What the panel and the options page share: wording, and showing the outcome of an action.

export const say = (key, ...values) => chrome.i18n.getMessage(key, values.map(String));
export const byId = (id) => document.getElementById(id);

export function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export function translate() {
  document.documentElement.lang = say("language");
  for (const each of document.querySelectorAll("[data-say]")) each.textContent = say(each.dataset.say);
}

/** Runs `action` when the button is pressed, and shows what it returns or throws in the section's `output`. */
export function onPress(id, action) {
  const button = byId(id);
  const output = button.closest("section").querySelector("output");
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    button.disabled = true;
    output.className = "";
    output.textContent = say("working");
    try {
      output.textContent = (await action()) ?? "";
    } catch (error) {
      output.className = "failed";
      output.textContent = error.message;
    } finally {
      button.disabled = false;
    }
  });
}
