// Builds elements. Strings only ever become text nodes or attribute values, so nothing can turn into markup.

export const byId = (id) => document.getElementById(id);

/**
 * `el("p.bubble", { lang: "zh", onclick }, "text", child)`.
 * Attributes and children that are null, undefined or false are left out, as are empty strings among the children.
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
    else if (isPresent(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => isPresent(child) && child !== ""));
  return node;
}

export function onClick(selector, handle) {
  for (const node of document.querySelectorAll(selector)) node.addEventListener("click", () => handle(node));
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;
