// Calls to the one Fufan server that the options name.

import { say } from "./page.js";

const TIMEOUT_MS = 120_000;

export const savedConnection = () => chrome.storage.local.get(["server", "token"]);

export async function call(path, body, connection) {
  const { server, token } = connection ?? (await savedConnection());
  if (!token) throw new Error(say("notConnected"));
  const response = await fetch(`${server}/admin/triage${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    credentials: "omit",
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Error(say("unreachable", server));
  });
  if (response.status === 401) throw new Error(say("revoked"));
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const detail = answer?.detail ?? say("unexpected", response.status);
  throw new Error(Array.isArray(detail) ? detail.map((fault) => fault.msg).join("\n") : detail);
}
