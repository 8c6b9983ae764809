// Keeps the parts of a page marked `data-live` current, and sends their forms without leaving the page.

const SETTLE_MS = 400;

const regions = () => document.querySelectorAll("[data-live]");
const drawn = new Map([...regions()].map((region) => [region.id, region.innerHTML]));
const sending = new WeakSet();
let changes = 0;

export const store = document.querySelector(".shell").dataset.store;

export const showOffline = (isOffline) => (document.getElementById("offline").hidden = !isOffline);

export async function refresh() {
  if (!drawn.size || document.hidden) return;
  const before = changes;
  const response = await ask(location.href);
  const page = parse(await response.text());
  // An answer that set out before a form was sent would undo that form on screen.
  if (response.ok && before === changes) draw(page);
}

/** Names this tab's store, because another tab may have switched the one that the browser remembers. */
export function ask(url, options = {}) {
  const headers = { "X-Store": encodeURIComponent(store), ...options.headers };
  return fetch(url, { ...options, headers, signal: AbortSignal.timeout(15_000) });
}

async function send(form, submitter) {
  sending.add(form);
  changes++;
  try {
    const body = new URLSearchParams(new FormData(form, submitter));
    const response = await ask(form.getAttribute("action"), { method: "POST", body });
    const page = parse(await response.text());
    changes++;
    if (!response.ok) return showFailure(page);
    if (new URL(response.url).pathname !== location.pathname) return location.assign(response.url);
    if (!page.querySelector("#flash .danger")) form.reset();
    draw(page);
  } catch {
    showOffline(true);
  } finally {
    sending.delete(form);
  }
}

function showFailure(page) {
  const reason = page.getElementById("reason");
  if (reason) document.getElementById("flash").replaceChildren(reason);
  else showOffline(true);
}

function draw(page) {
  for (const region of regions()) {
    const fresh = page.getElementById(region.id);
    if (!fresh || fresh.innerHTML === drawn.get(region.id)) continue;
    drawn.set(region.id, fresh.innerHTML);
    const focused = region.contains(document.activeElement) && identity(document.activeElement);
    const wasAtEnd = region.scrollHeight - region.scrollTop - region.clientHeight < 80;
    region.replaceChildren(...fresh.childNodes);
    region.classList.add("settling");
    setTimeout(() => region.classList.remove("settling"), SETTLE_MS);
    if (wasAtEnd) follow(region);
    if (focused) refocus(region, focused);
    region.dispatchEvent(new Event("redrawn", { bubbles: true }));
  }
  const flash = page.querySelector("#flash > *");
  if (flash) document.getElementById("flash").replaceChildren(flash);
}

function follow(region) {
  if ("follows" in region.dataset) region.scrollTop = region.scrollHeight;
}

/** Never on whatever has taken the control's place: the next key would then act on another record. */
function refocus(region, wanted) {
  const same = [...region.querySelectorAll("a, button, .field")].find((node) => identity(node) === wanted);
  if (!same && !region.hasAttribute("tabindex")) region.tabIndex = -1;
  (same ?? region).focus({ preventScroll: true });
}

const identity = (node) =>
  [node.getAttribute("href"), node.form?.getAttribute("action"), node.getAttribute("value") ?? node.textContent].join();
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

regions().forEach(follow);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post" || !form.closest("[data-live]")) return;
  event.preventDefault();
  document.getElementById("flash").replaceChildren();
  if (!sending.has(form) || event.submitter?.name) send(form, event.submitter);
});
