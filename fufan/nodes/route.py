"""Reads each message once, queues its tasks, and sends them to their subgraphs one by one."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal, get_args

from langgraph.types import Command

from fufan import planner
from fufan.dialogue import Call, Intent, Proposal, Utterance
from fufan.language.text import language_of
from fufan.llm.desks import Desk, area_of
from fufan.llm.requests import routing_request
from fufan.nodes.confirm import approves, has_lapsed, is_current
from fufan.nodes.memory import after_idling
from fufan.nodes.settle import CHECKOUT, changes, settle
from fufan.planner.parsing.reader import dishes_named
from fufan.state import Context, Loop, State, Task
from fufan.tools.added import tool_asked_for
from fufan.tools.once import earlier_result
from fufan.tools.result import Result
from fufan.tools.turn import Turn

DROP = Call(tool="drop_task")
_DESK = re.compile("|".join(get_args(Desk)))


async def route(state: State, context: Context) -> Command[Literal["ordering", "booking", "support", "respond"]]:
    after = state
    if state.work is not state.work_in_hand:
        after = await _read(state, context)
    elif state.work_in_hand.loop:
        after = _after_model(state, context, state.work_in_hand.loop)
    if not after.work_in_hand.queue:
        after = _follow_up(after, context)
    queue = after.work_in_hand.queue
    return Command(update=changes(state, after), goto=queue[0].area if queue else "respond")


async def _read(state: State, context: Context) -> State:
    utterance = state.utterance
    state = _in_guests_language(replace(state, work=state.work_in_hand), utterance, context)
    state = after_idling(state, context.now)
    if utterance.takeover:
        # A yes may now answer the person, and not a change that was read back before they came.
        state = replace(state, focus=state.focus.but(tentative=()))
    if utterance.takeover == "during":
        return replace(state, proposal=None, deferred=[])
    if proposal := state.proposal:
        agreed = not is_current(proposal, state, context) and await approves(state, context)
        # The process may have died between the write and the checkpoint. The database knows.
        if done := await asyncio.to_thread(earlier_result, context.ledger, proposal.id):
            state = settle(replace(state, proposal=None), context, proposal.call, done)
            return state if agreed or utterance.decision else await _plan(state, context, ignoring=DROP)
        if agreed:
            return _propose_again(state, context, proposal)
        if has_lapsed(proposal, context) or utterance.takeover:
            state = replace(state, proposal=None, deferred=[])
    if decision := utterance.decision:
        is_live = state.proposal is not None and state.proposal.id == decision.id
        return _queued(state, context, [DROP]) if is_live else _remark(state, context, "unclear", "graph.stale_button")
    if utterance.call:
        return _queued(state, context, [utterance.call])
    return await _plan(state, context)


def _in_guests_language(state: State, utterance: Utterance, context: Context) -> State:
    typed = None if utterance.decision or utterance.call else language_of(utterance.message)
    language = typed or utterance.language or state.focus.language or context.ledger.guest.language
    return state if language == state.focus.language else replace(state, focus=state.focus.but(language=language))


async def _plan(state: State, context: Context, ignoring: Call | None = None) -> State:
    plan = await asyncio.to_thread(_embedded_plan, context.turn(state), context)
    context.trace.note(planner="embedded", confidence=round(plan.confidence, 3), sure=plan.sure)
    calls = tuple(call for call in plan.calls if call != ignoring)
    if (plan.sure and context.trusts_planner) or not (desks := await _desks_by_model(state, context)):
        return _queued(state, context, calls)
    context.trace.note(planner="model", desks=desks)
    queue = tuple(Task(area_of(desk), desk=desk) for desk in desks)
    return replace(state, work=replace(state.work_in_hand, queue=queue, fallback=calls))


def _embedded_plan(turn: Turn, context: Context) -> planner.Plan:
    plan = planner.plan(turn)
    if not (added := tool_asked_for(turn.message, context.tools.values())):
        return plan
    beside = plan.calls if dishes_named(turn) else ()
    # Only a chat model can fill in an added tool's arguments.
    calls = (*(call for call in beside if context.tool(call.tool).effect == "draft"), Call(tool=added.name))
    return planner.Plan(calls, plan.confidence, sure=not added.schema.model_fields)


async def _desks_by_model(state: State, context: Context) -> list[Desk]:
    if not await context.counsel.is_available():
        return []
    context.notify("status", {"stage": "thinking"})
    reply = await context.counsel.ask(routing_request(context.turn(state), state.messages), cheap=True)
    return list(dict.fromkeys(_DESK.findall(reply.text.lower()))) if reply else []


def _after_model(state: State, context: Context, loop: Loop) -> State:
    """If the model got nowhere, the embedded planner's calls stand. If it got part of the way, the guest is told."""
    work = replace(state.work_in_hand, loop=None)
    state, made = replace(state, work=work), work.outcomes[loop.first_outcome :]
    if not any(outcome.call and outcome.is_shown for outcome in work.outcomes):
        context.trace.note(planner="fallback")
        return _queued(state, context, work.fallback)
    return state if made and made[-1].is_shown else _remark(state, context, "unclear", "graph.partly")


def _propose_again(state: State, context: Context, proposal: Proposal) -> State:
    interrupted = "graph.taken_over" if state.utterance.takeover else "graph.check_again"
    why = "graph.lapsed" if has_lapsed(proposal, context) else interrupted
    state = _remark(replace(state, proposal=None), context, context.tool(proposal.kind).intent, why)
    return _queued(state, context, [proposal.call])


def _follow_up(state: State, context: Context) -> State:
    """Gives a waiting proposal its turn, unless the reply already has something to ask."""
    work = state.work_in_hand
    asking = any(outcome.result.status == "needs_input" for outcome in work.outcomes)
    if not state.deferred or state.proposal or asking:
        return state
    call, *rest = state.deferred
    state = replace(state, deferred=rest, work=replace(work, followed_up=True))
    return _follow_up(state, context) if call == CHECKOUT and not state.cart.lines else _queued(state, context, [call])


def _queued(state: State, context: Context, calls: Sequence[Call]) -> State:
    by_area = groupby(calls, lambda call: context.tool(call.tool).area)
    queue = tuple(Task(area, tuple(group)) for area, group in by_area)
    return replace(state, work=replace(state.work_in_hand, queue=queue))


def _remark(state: State, context: Context, intent: Intent, key: str) -> State:
    return replace(state, work=state.work_in_hand.adding(None, intent, Result(text=context.turn(state).say(key))))
