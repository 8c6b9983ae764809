// The guest's session. The browser keeps one for each store and table, so that a reload finds the same chat.

import { openSession } from "./api.js";
import { language, setup } from "./page.js";

const SESSION = `fufan:session:${setup.store}:${setup.table}`;
const UNANSWERED = `fufan:unanswered:${setup.store}:${setup.table}`;

let session = JSON.parse(localStorage.getItem(SESSION));

export const currentSession = () => session;

/** Opened at the first message, so that merely looking at the menu stores nothing. */
export const ensureSession = async () => session ?? keep({ ...(await openSession()), language });

export const signInAsDemo = async () => keep({ ...(await openSession(setup.demoMember)), isDemoMember: true });

/** Replies follow what the guest types, so the page states its own language only after a switch. */
export const switchedLanguage = () => (session.language === language ? undefined : language);

export const settleLanguage = () => keep({ ...session, language });

export const forgetSession = () => keep(null);

/** Takes a member's session from `#session=…&token=…`, and keeps the token out of the history and of shared links. */
export function adoptLinkedSession() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.get("session") || !link.get("token")) return false;
  keep({ session_id: link.get("session"), token: link.get("token") });
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** The request that this tab was waiting on, with the number of turns that came before it. */
export const unanswered = {
  read: () => JSON.parse(sessionStorage.getItem(UNANSWERED)),
  keep: (request, turnsBefore) => sessionStorage.setItem(UNANSWERED, JSON.stringify({ request, turnsBefore })),
  clear: () => sessionStorage.removeItem(UNANSWERED),
};

function keep(next) {
  if (session && session.token !== next?.token) unanswered.clear();
  session = next;
  localStorage.setItem(SESSION, JSON.stringify(next));
  return next;
}
