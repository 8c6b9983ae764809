"""Takes the next task off the queue and decides which calls `act` runs."""

from dataclasses import replace
from typing import Literal

from langgraph.types import Command

from fufan.state import Context, State, Update


async def plan(state: State, context: Context) -> Command[Literal["act"]]:
    work = state.work_in_hand
    if not work.calls:
        task, *queue = work.queue
        work = replace(work, queue=tuple(queue), calls=task.calls)
    return Command(update=Update(work=work), goto="act")
