"""Asks a chat model which calls `act` runs, in a bounded loop."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from langgraph.types import Command

from fufan.dialogue import Call
from fufan.llm.desks import Desk, tools_at
from fufan.llm.grounding import invented_words
from fufan.llm.lead_in import lead_in
from fufan.llm.requests import desk_request
from fufan.llm.schemas import LOOK_FIRST
from fufan.state import Context, Loop, State, Update, Work
from fufan.tools.result import Result
from fufan.tools.tool import Tool

MOST_ROUNDS = 3
MOST_CALLS = 8


async def plan(state: State, context: Context) -> Command[Literal["act", "__end__"]]:
    work = state.work_in_hand
    while not work.calls and work.loop and work.loop.rounds < MOST_ROUNDS:
        work = await _ask_model(state, context, work, work.loop)
    return Command(update=Update(work=work), goto="act" if work.calls else "__end__")


def tools_of(desk: Desk, context: Context) -> dict[str, Tool]:
    return {tool.name: tool for tool in tools_at(desk, context.tools.values()) if context.has_tool(tool.name)}


async def _ask_model(state: State, context: Context, work: Work, loop: Loop) -> Work:
    turn, tools = context.turn(state), tools_of(loop.desk, context)
    done = [(outcome.call, outcome.result) for outcome in work.outcomes[loop.first_outcome :] if outcome.call]
    reply = await context.counsel.ask(desk_request(loop.desk, tools.values(), turn, state.messages, done))
    calls = _new_calls(reply.calls if reply else (), done)
    context.trace.note(round=loop.rounds + 1, asked_for=[call.tool for call in reply.calls] if reply else None)
    if not reply or not calls:
        return replace(work, loop=replace(loop, rounds=MOST_ROUNDS))

    looking = any(call.tool == LOOK_FIRST for call in reply.calls)
    work = replace(_hiding_look_ups(work, loop, context), loop=replace(loop, rounds=loop.rounds + 1, looking=looking))
    for call in calls:
        if call.tool not in tools:
            return _sent_back(work, call, "unknown_tool", "Use only the tools given.")
        if invented := invented_words(call, turn.menu, state.messages):
            return _sent_back(work, call, "invented_words", f"Use the guest's exact words, not {invented}.")
    context.notify("status", {"stage": "working"})
    return replace(work, calls=calls, lead_in=work.lead_in or lead_in(reply.text, turn.say))


def _sent_back(work: Work, call: Call, code: str, advice: str) -> Work:
    return work.adding(call, "unclear", Result("error", code=code, next_step=f"None of the calls ran. {advice}"))


def _new_calls(calls: Sequence[Call], done: Sequence[tuple[Call, Result]]) -> tuple[Call, ...]:
    """Nothing runs twice, and none at all ends the loop. So does a call that has already failed."""
    if len(calls) > MOST_CALLS or any(call in calls for call, result in done if result.status == "error"):
        return ()
    seen = [call for call, _ in done]
    return tuple(
        call for index, call in enumerate(calls) if call.tool != LOOK_FIRST and call not in (*seen, *calls[:index])
    )


def _hiding_look_ups(work: Work, loop: Loop, context: Context) -> Work:
    """What the model only looked at before acting is left out of the reply."""
    if not loop.looking:
        return work
    own = [
        replace(outcome, hidden=True) if outcome.call and context.tool(outcome.call.tool).effect == "read" else outcome
        for outcome in work.outcomes[loop.first_outcome :]
    ]
    return replace(work, outcomes=(*work.outcomes[: loop.first_outcome], *own))
