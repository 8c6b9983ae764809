"""The task that a tool already has in hand: its standing proposal, or its question."""

from dataclasses import replace
from typing import Any

from fufan.dialogue import Unfinished
from fufan.tools.result import Result
from fufan.tools.turn import Turn


def is_proposed(turn: Turn, tool: str) -> bool:
    return turn.proposal is not None and turn.proposal.kind == tool


def question_of(turn: Turn, tool: str) -> Unfinished | None:
    return next((task for task in turn.focus.unfinished if task.call.tool == tool), None)


def earlier_arguments(turn: Turn, tool: str) -> dict[str, Any]:
    if turn.proposal and is_proposed(turn, tool):
        return turn.proposal.call.arguments
    task = question_of(turn, tool)
    return task.call.arguments if task else {}


def in_place_of(turn: Turn, tool: str, result: Result) -> Result:
    """A guest who asks for something else no longer wants what was proposed, even if they cannot have the other."""
    return replace(result, drops_proposal=True) if is_proposed(turn, tool) and not result.offer else result
