// The HTTP calls. Every way in which one can fail is a Failure.

import { language, setup } from "./page.js";

const REASONS = { 401: "expired", 404: "expired", 413: "too_long", 400: "refused", 422: "refused", 429: "too_fast" };
const PATIENCE_MS = 60_000;

export class Failure extends Error {
  /** `reason` names a phrase of the page's wording. */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

export const readStore = () => json(`/agent/stores/${encodeURIComponent(setup.store)}`);

const under = (session, name) => `/agent/sessions/${encodeURIComponent(session.session_id)}/${name}`;

export const readTurns = (session) => json(under(session, "turns"), { session });

export const readNotices = (session) => json(under(session, "notices"), { session });

export const rate = (session, stars) => call(under(session, "rating"), { session, method: "PUT", body: { stars } }, () => {});

/** Passes on each notice after the given one, until the stream ends or outlasts the patience of a call. */
export const listen = (session, after, hear) =>
  call(under(session, `events?after=${after}`), { session, accept: "text/event-stream" }, async (response) => {
    for await (const { data } of eventsOf(response)) hear(data);
  });

export function openSession(member) {
  const body = { store_id: setup.store, table: setup.table || undefined, customer_id: member, language };
  return json("/agent/sessions", { body });
}

/** Runs a turn and returns it. `listeners.status` and `listeners.token` hear those events. */
export function chat(session, request, listeners) {
  const body = { session_id: session.session_id, ...request };
  return call("/agent/chat", { session, body, accept: "text/event-stream" }, async (response) => {
    for await (const { name, data } of eventsOf(response)) {
      if (name === "done") return data;
      if (name === "error") throw new Failure("busy");
      listeners[name]?.(data);
    }
    throw new Failure("offline");
  });
}

const json = (path, options = {}) => call(path, options, (response) => response.json());

async function call(path, { session, body, method = body ? "POST" : "GET", accept = "application/json" }, read) {
  const headers = { Accept: accept };
  if (body) headers["Content-Type"] = "application/json";
  if (session) headers.Authorization = `Bearer ${session.token}`;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal: patience.signal });
    if (!response.ok) throw new Failure(REASONS[response.status] ?? "busy");
    return await read(response);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("offline");
  } finally {
    clearTimeout(timer);
  }
}

/** EventSource cannot POST or send a token, so the stream is read here. */
async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unread + chunk.value).split(/\r?\n\r?\n/);
    unread = blocks.pop();
    for (const block of blocks) {
      const field = (name) => block.match(new RegExp(`(?:^|\n)${name}: ?([^\r\n]*)`))?.[1];
      if (field("data")) yield { name: field("event"), data: JSON.parse(field("data")) };
    }
  }
}
