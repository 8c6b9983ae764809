"""The only way to `commit`. It has no side effect and never raises: an answer that sticks could place an order."""

import asyncio
import logging
from dataclasses import replace
from typing import Literal

from langchain_core.messages import HumanMessage
from langgraph.types import Command, interrupt
from pydantic import ValidationError

from fufan.dialogue import PROPOSAL_LIFETIME, Decision, Proposal, Utterance
from fufan.planner import is_plain_yes
from fufan.state import Context, State, Update, as_message

log = logging.getLogger(__name__)


async def confirm(state: State, context: Context) -> Command[Literal["commit", "route"]]:
    proposal, update = state.proposal, Update()
    if proposal is None:
        return Command(goto="route")
    if not state.unread:
        answer = interrupt({"id": proposal.id, "kind": proposal.kind, "question": proposal.question})
        message = as_message(_as_utterance(answer, proposal))
        state, update = replace(state, messages=[*state.messages, message]), Update(messages=[message])
    approved = is_current(proposal, state, context) and await approves(state, context)
    context.trace.note(proposal=proposal.kind, approved=approved)
    return Command(update=update, goto="commit" if approved else "route")


def has_lapsed(proposal: Proposal, context: Context) -> bool:
    return context.now - proposal.made_at > PROPOSAL_LIFETIME


def is_current(proposal: Proposal, state: State, context: Context) -> bool:
    """Whether a yes can only mean this proposal. A message that went unanswered may have been a change to it."""
    unanswered = context.crossed or any(isinstance(each, HumanMessage) for each in state.messages[-2:-1])
    return not unanswered and not state.utterance.takeover and not has_lapsed(proposal, context)


async def approves(state: State, context: Context) -> bool:
    try:
        utterance = state.utterance
        if utterance.decision or utterance.call:
            return state.proposal is not None and utterance.decision == Decision(id=state.proposal.id, approve=True)
        return await asyncio.to_thread(is_plain_yes, context.turn(state))
    except Exception:
        log.exception("Could not read the answer to a proposal, so it is not a yes")
        return False


def _as_utterance(answer: object, proposal: Proposal) -> Utterance:
    """The server resumes with an utterance; Studio with whatever was typed."""
    if isinstance(answer, bool):
        return Utterance(message=str(answer), decision=Decision(id=proposal.id, approve=answer))
    try:
        return Utterance.model_validate(answer)
    except ValidationError:
        return Utterance(message=str(answer))
