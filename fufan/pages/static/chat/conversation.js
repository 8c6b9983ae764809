// Sends the guest's requests one at a time, shows what comes back, and restores the chat after a reload.

import { chat, Failure, readNotices, readTurns } from "./api.js";
import { asMessage, keepListening } from "./notices.js";
import { say } from "./page.js";
import {
  currentSession,
  ensureSession,
  forgetSession,
  settleLanguage,
  switchedLanguage,
  unanswered,
} from "./session.js";
import { answer, request } from "./state.js";
import * as thread from "./thread.js";
import { showView } from "./views.js";

let queue = Promise.resolve();
let turnsSoFar = 0;

/** `ready` settles when the menu is there, which dish cards draw on. */
export function startConversation(ready) {
  enqueue(() => restore(ready));
  request.listen((wish) => submit({ ...wish, request_id: newRequestId() }));
}

export function startAfresh() {
  forgetSession();
  location.reload();
}

export function showFailure(error, retry, place = thread.add) {
  if (!(error instanceof Failure)) throw error;
  const { reason } = error;
  showView("chat");
  if (reason === "expired") return place("failure", { reason, label: say("new_chat"), act: startAfresh });
  const canRetry = reason !== "too_long" && reason !== "refused";
  return place("failure", { reason, label: say("retry"), act: canRetry ? retry : null });
}

async function restore(ready) {
  if (!currentSession()) return thread.restore([]);
  try {
    const [turns, notices] = await Promise.all([readTurns(currentSession()), readNotices(currentSession()), ready]);
    turnsSoFar = turns.length;
    const inOrder = [...turns, ...notices].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
    thread.restore(inOrder.flatMap((entry) => (entry.answer ? messagesOf(entry) : [asMessage(entry)])));
    keepListening();
    if (turns.length) answer.set(turns.at(-1).answer);
    const lost = unanswered.read();
    if (lost?.turnsBefore === turns.length) submit(lost.request);
  } catch (error) {
    if (error.reason !== "expired") return showFailure(error, () => location.reload());
    forgetSession();
    thread.restore([]);
  }
}

const messagesOf = ({ message, answer }) => [["guest", message], ...(answer.with_staff ? [] : [["reply", answer]])];

function submit(wish) {
  const asked = thread.add("guest", wish.message);
  const reply = thread.add("waiting", say("stage_received"));
  const retry = () => {
    submit(wish);
    asked.remove();
    reply.remove();
  };
  thread.setChoicesEnabled(false);
  enqueue(() => run(wish, reply).catch((error) => fail(error, reply, retry)));
}

async function run(wish, reply) {
  let draft = "";
  unanswered.keep(wish, turnsSoFar);
  const turn = await chat(
    await ensureSession(),
    { ...wish, language: switchedLanguage() },
    {
      status: ({ stage }) => reply.become("waiting", say(`stage_${stage}`)),
      token: ({ text }) => reply.become("draft", (draft += text)),
    },
  );
  unanswered.clear();
  settleLanguage();
  turnsSoFar += 1;
  thread.retireChoices();
  if (turn.with_staff) reply.remove();
  else reply.become("reply", turn);
  keepListening();
  answer.set(turn);
}

function fail(error, reply, retry) {
  if (error.reason !== "offline") unanswered.clear();
  thread.setChoicesEnabled(true);
  showFailure(error, retry, reply.become);
}

function enqueue(job) {
  queue = queue.then(job).catch(console.error);
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a phone reaches a server on the same Wi-Fi. */
const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
