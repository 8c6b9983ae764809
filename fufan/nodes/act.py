"""Runs tool calls in order, and stops at the first error."""

import asyncio
import logging
from dataclasses import replace
from typing import Literal

from langgraph.types import Command
from pydantic import ValidationError

from fufan.dialogue import Call
from fufan.nodes.settle import changes, settle
from fufan.state import Context, State
from fufan.storage.database import OUTAGES
from fufan.tools.once import call_key, earlier_result, keep_result
from fufan.tools.result import BadArgument, Result
from fufan.tools.turn import Turn

TOOL_SECONDS = 2
TRANSIENT = (TimeoutError, ConnectionError)

log = logging.getLogger(__name__)


async def act(state: State, context: Context) -> Command[Literal["reflect", "plan", "__end__"]]:
    after = state
    while calls := after.work_in_hand.calls:
        result = await _result_of(calls[0], context.turn(after), context, len(after.work_in_hand.outcomes))
        context.trace.note_call(calls[0], result)
        after = settle(after, context, calls[0], result)
        if result.status == "error":
            return Command(update=changes(state, after), goto="reflect")
        after = replace(after, work=replace(after.work_in_hand, calls=calls[1:]))
    work = after.work_in_hand
    observe = work.loop and work.loop.looking and not work.proposed
    return Command(update=changes(state, after), goto="plan" if observe else "__end__")


async def _result_of(call: Call, turn: Turn, context: Context, step: int) -> Result:
    """Outages go on the tape, so that a replay meets the same ones."""
    tape = context.ledger.tape
    if not (code := tape.outage_at(step)):
        resting = context.breakers.is_resting(call.tool)
        result = Result("error", code="resting", retry=True) if resting else await _attempt(call, turn, context)
        if not result.retry:
            context.breakers.worked(call.tool)
            return result
        # Resting a tool for the database's fault would keep guests from ordering after the database is back.
        if not resting and result.code != "database":
            context.breakers.failed(call.tool)
        code = tape.note_outage(step, result.code)
    return Result("error", code=code, retry=True)


async def _attempt(call: Call, turn: Turn, context: Context) -> Result:
    try:
        async with asyncio.timeout(min(TOOL_SECONDS, context.counsel.seconds_left())):
            result = await asyncio.to_thread(_run, call, turn, context)
    except (BadArgument, ValidationError) as error:
        return Result("error", code="bad_arguments", next_step=_advice(error))
    except OUTAGES as error:
        log.warning("The database failed under %s: %r", call.tool, error)
        return Result("error", code="database", retry=True)
    except TRANSIENT as error:
        log.warning("%s failed: %r", call.tool, error)
        return Result("error", code="timeout" if isinstance(error, TimeoutError) else "unavailable", retry=True)
    except Exception:
        log.exception("%s failed", call.tool)
        return Result("error", code="broken", next_step="Do not call this tool again.")
    return result if isinstance(result, Result) else Result("error", code="malformed", retry=True)


def _run(call: Call, turn: Turn, context: Context) -> Result:
    tool = context.tool(call.tool)
    if tool.cached:
        return context.answers.answer(tool, call, turn, context.chain.version)
    if tool.effect != "record":
        return tool(turn, **call.arguments)
    key = call_key(context.turn_key, call)
    with turn.ledger.transaction():
        return earlier_result(turn.ledger, key) or keep_result(turn.ledger, key, tool(turn, **call.arguments))


def _advice(error: BadArgument | ValidationError) -> str:
    if isinstance(error, BadArgument):
        return str(error)
    return "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
