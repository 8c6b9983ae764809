// The browser hands over the selected text, so the extension never needs to read a page.

chrome.runtime.onInstalled.addListener(({ reason }) => {
  chrome.contextMenus.create({ id: "triage", title: chrome.i18n.getMessage("menu"), contexts: ["selection"] });
  if (reason === "install") chrome.runtime.openOptionsPage();
});

chrome.contextMenus.onClicked.addListener(({ selectionText, pageUrl }) => openPanel(selectionText, pageUrl));
chrome.action.onClicked.addListener(() => openPanel("", ""));

async function openPanel(text, pageUrl) {
  // Through storage, since an address that held the text would stay in the browser's history.
  const id = crypto.randomUUID();
  // A page's query string may hold its visitor's sign-in.
  const source = /^https?:/.test(pageUrl) ? pageUrl.split(/[?#]/)[0].slice(0, 2000) : "";
  await chrome.storage.session.set({ [id]: { text, source } });
  await chrome.windows.create({ url: `panel.html#${id}`, type: "popup", width: 480, height: 760 });
}
