"""Carries out a confirmed proposal. Nothing else changes orders, bookings, coupons or money."""

import asyncio
import logging
from dataclasses import replace
from typing import Literal

from langgraph.types import Command

from fufan.dialogue import Card, Proposal
from fufan.nodes.reflect import HAND_OVER, count_failure
from fufan.nodes.settle import changes, settle
from fufan.state import Context, State, Task
from fufan.tools.once import earlier_result, keep_result
from fufan.tools.result import Result
from fufan.wording import Voice

log = logging.getLogger(__name__)


async def commit(state: State, context: Context) -> Command[Literal["respond", "route"]]:
    proposal = state.proposal
    assert proposal, "confirm leads here only while a proposal stands"
    # No time limit: a write that was given up on could still land, and the guest would be told that it had not.
    result = await asyncio.to_thread(_attempt, state, context, proposal)
    context.trace.note_call(proposal.call, result)
    if result.status == "error":
        after = _still_standing(state, context, proposal, result)
    else:
        # Carrying one out is no new request, so others of its kind go on waiting.
        after = replace(settle(replace(state, proposal=None), context, proposal.call, result), deferred=state.deferred)
    more_to_do = after.deferred or after.work_in_hand.queue
    return Command(update=changes(state, after), goto="route" if more_to_do else "respond")


def _attempt(state: State, context: Context, proposal: Proposal) -> Result:
    ledger, say, first_chain = context.ledger, context.turn(state).say, context.chain
    if code := ledger.tape.outage_at("commit"):
        return _failed(say, code)
    try:
        return _check_and_write(state, context, proposal)
    except Exception:
        log.exception("Could not carry out %s", proposal.kind)
    # The error may have come after the write landed, so only the database can say what happened.
    try:
        if done := earlier_result(ledger, proposal.id):
            return done
        code = "not_done"
    except Exception:
        code = "outcome_unknown"
    # A replay skips a failed attempt, so nothing that the attempt read may reach the reply.
    context.chain = first_chain
    return _failed(say, ledger.tape.note_outage("commit", code))


def _failed(say: Voice, code: str) -> Result:
    return Result("error", say(f"graph.{code}"), code=code)


def _check_and_write(state: State, context: Context, proposal: Proposal) -> Result:
    ledger = context.ledger
    with ledger.transaction():
        if done := earlier_result(ledger, proposal.id):
            return done
        context.chain = ledger.latest_chain(context.chain)
        turn = replace(context.turn(state), proposal=None, message="", write_key=proposal.id)
        tool = context.tool(proposal.kind)
        fresh = tool(turn, **proposal.call.arguments)
        offer = fresh.offer
        if offer and (offer.tool or tool.name, offer.terms) == (proposal.kind, proposal.terms):
            return keep_result(ledger, proposal.id, offer.carry_out())
    differences = _differences(turn.say, proposal.card, offer.card) if offer else ""
    return replace(fresh, code="changed", text=turn.say.sentences([turn.say("graph.changed"), differences, fresh.text]))


def _differences(say: Voice, agreed: Card, now: Card) -> str:
    before, after = dict(agreed.rows), dict(now.rows)
    return say.sentences(
        say("graph.row_changed", label=label, old=before.get(label, "—"), new=after.get(label, "—"))
        for label in {**before, **after}
        if before.get(label) != after.get(label)
    )


def _still_standing(state: State, context: Context, proposal: Proposal, result: Result) -> State:
    """The proposal keeps its id, so trying again cannot write twice."""
    focus, given_up = count_failure(state.focus, proposal.kind)
    work = state.work_in_hand.adding(None, context.tool(proposal.kind).intent, replace(result, status="refused"))
    return replace(state, focus=focus, work=replace(work, queue=(Task("support", (HAND_OVER,)),) if given_up else ()))
