// What the server wrote into the page: its setup and its wording.

export const setup = JSON.parse(document.body.dataset.setup);
export const language = document.documentElement.lang;
const words = JSON.parse(document.body.dataset.words);

export const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const listing = (things) => things.join(words.comma);

/** The API writes amounts as "38.00". */
export const cents = (amount) => Math.round(Number(amount) * 100);

export function money(amountInCents) {
  const digits = (Math.abs(amountInCents) / 100).toFixed(2).replace(/\.00$/, "");
  return (amountInCents < 0 ? "−" : "") + setup.currency + digits;
}

/** For a dish or option that is named in the other language, its first alias in the page's own, if it has one. */
export function translation({ name, aliases = [] }) {
  const isReadable = (text) => /\p{Script=Han}/u.test(text) === (language === "zh");
  const alias = isReadable(name) ? "" : (aliases.find(isReadable) ?? "");
  return alias.replace(/^./u, (initial) => initial.toUpperCase());
}

/** How a line is to be made: its options, what is left out, and its note. */
export function detailsOf({ options = [], without = [], note = "" }) {
  const leftOut = without.map((ingredient) => say("without", { ingredient }));
  return listing([...options, ...leftOut, note].filter(Boolean));
}

export function nameWithDetails(name, line) {
  const details = detailsOf(line);
  return details ? say("with_details", { text: name, details }) : name;
}
