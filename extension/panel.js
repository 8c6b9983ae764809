import { byId, element, onPress, say, translate } from "./page.js";
import { call } from "./server.js";

const LONGEST_TEXT = 10_000;

const selectionId = location.hash.slice(1);
const selection = (await chrome.storage.session.get(selectionId))[selectionId] ?? { text: "", source: "" };
let triagedText = "";

function showTriage(found) {
  const kinds = [...(found.urgent ? ["urgent"] : []), found.sentiment, ...found.categories];
  byId("badges").replaceChildren(...kinds.map((kind) => element("li", say(kind), kind)));
  byId("summary").textContent = found.summary;
  byId("draft").value = found.draft;
}

function showHolder({ stores, may_edit_cases: mayEditCases }) {
  const chosen = byId("store").value;
  const options = Object.entries(stores).map(([id, name]) => new Option(name, id, false, id === chosen));
  byId("store").replaceChildren(...options);
  byId("cases").hidden = !mayEditCases;
}

function failuresOf({ name, turns }) {
  return turns.flatMap(({ said, findings }) => findings.map(({ detail }) => `${name} · ${said} · ${detail}`));
}

translate();

onPress("triage", async () => {
  const text = byId("text").value.trim();
  byId("result").hidden = true;
  if (!text) throw new Error(say("noText"));
  if ([...text].length > LONGEST_TEXT) throw new Error(say("tooLong", LONGEST_TEXT));
  const [found, holder] = await Promise.all([call("", { text }), call("/me")]);
  if (text !== triagedText) {
    for (const output of byId("result").querySelectorAll("output")) output.textContent = "";
  }
  triagedText = text;
  showTriage(found);
  showHolder(holder);
  byId("result").hidden = false;
});

onPress("copy", async () => {
  await navigator.clipboard.writeText(byId("draft").value);
  return say("copied");
});

onPress("ticket", async () => {
  const ticket = await call("/tickets", { text: triagedText, store_id: byId("store").value, source: selection.source });
  return say("ticketOpen", ticket.number);
});

onPress("draftCase", async () => {
  byId("yaml").value = (await call("/cases/draft", { text: triagedText })).yaml;
  byId("editor").hidden = false;
});

onPress("saveCase", async () => say("caseSaved", (await call("/cases", { yaml: byId("yaml").value })).file));

onPress("runCases", async () => {
  const { passed, total, conversations, unreadable } = await call("/cases/run", {});
  const faults = [...conversations.filter((each) => !each.passed).flatMap(failuresOf), ...unreadable];
  const report = [say("casesPassed", passed, total), ...faults].join("\n");
  if (faults.length) throw new Error(report);
  return report;
});

byId("text").value = selection.text;
if (selection.text) byId("triage").click();
