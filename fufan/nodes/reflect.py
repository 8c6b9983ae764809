"""Decides what follows a failed call: another try, the model's second thoughts, an apology, or a person."""

import asyncio
from dataclasses import replace
from typing import Literal

from langgraph.types import Command

from fufan.dialogue import Call, Focus
from fufan.state import Context, State, Task, Update
from fufan.tools.result import Result
from fufan.tools.turn import Turn

MOST_FAILURES = 3
PAUSE_SECONDS = 0.05
HAND_OVER = Call(tool="open_ticket", arguments={"matter": "failure"})


async def reflect(state: State, context: Context) -> Command[Literal["plan", "__end__"]]:
    work = state.work_in_hand
    call, failed = work.calls[0], work.outcomes[-1]
    focus, given_up = count_failure(state.focus, call.tool)
    if failed.result.retry and not given_up:
        context.trace.note(decision="retry")
        await asyncio.sleep(PAUSE_SECONDS)
        return Command(update=Update(focus=focus), goto="plan")

    if work.loop and not given_up:
        # `plan` shows the model the error with its next step.
        context.trace.note(decision="replan")
        return Command(update=Update(focus=focus, work=replace(work, calls=())), goto="plan")

    context.trace.note(decision="hand_over" if given_up else "apologise")
    context.notify("tool_error", {"code": failed.result.code})
    key = "graph.misread" if failed.result.code == "bad_arguments" else "graph.failed"
    turn, no_ticket = context.turn(state), given_up and call.tool == HAND_OVER.tool
    work = work.adding(None, failed.intent, Result("refused", _fetch_staff(turn, call) if no_ticket else turn.say(key)))
    # The rest of the task goes too: after a failed "add a dish", "place the order" is not what the guest meant.
    queue = (Task("support", (HAND_OVER,)), *work.queue) if given_up and not no_ticket else work.queue
    return Command(update=Update(focus=focus, work=replace(work, calls=(), queue=queue, loop=None)), goto="__end__")


def _fetch_staff(turn: Turn, call: Call) -> str:
    """No ticket could be opened, so the guest has to reach a person by themselves."""
    phone = turn.store.phone and turn.say("tickets.call_us", phone=turn.store.phone)
    advice = turn.say("tickets.safety_unsent") if call.arguments.get("matter") == "safety" else ""
    return turn.say.sentences([turn.say("tickets.unreachable"), advice, phone])


def count_failure(focus: Focus, tool: str) -> tuple[Focus, bool]:
    """The new count, and whether it is time for a person."""
    count = focus.failures.get(tool, 0) + 1
    return focus.but(failures={**focus.failures, tool: count % MOST_FAILURES}), count == MOST_FAILURES
