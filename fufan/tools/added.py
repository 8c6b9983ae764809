"""A chain's own tools, from packages that name a module under the `fufan.tools` entry point."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from importlib.metadata import entry_points
from typing import Any

from fufan.language.faq import best_answer
from fufan.tools.result import Result
from fufan.tools.tool import Tool
from fufan.tools.turn import Turn


@dataclass(frozen=True)
class AddedTool(Tool):
    """Its write may land in another system, so only a live server carries it out: no replay or evaluation."""

    is_live: bool = False

    def __call__(self, turn: Turn, /, **arguments: Any) -> Result:
        result = super().__call__(turn, **arguments)
        if not (offer := result.offer):
            return result
        write = offer.carry_out if self.is_live else lambda: Result(text=turn.say("graph.rehearsed"))
        return replace(
            result, offer=replace(offer, carry_out=lambda: turn.ledger.tape.take("added write", Result, write))
        )


def added_tools(*, live: bool) -> list[Tool]:
    modules = (entry.load() for entry in sorted(entry_points(group="fufan.tools"), key=lambda entry: entry.name))
    found = [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, Tool) and value.function.__module__ == module.__name__
    ]
    if unsafe := [tool.name for tool in found if tool.effect not in ("read", "propose")]:
        raise ValueError(f"An added tool must be `read` or `propose`: {', '.join(unsafe)}")
    return [AddedTool(tool.function, tool.effect, tool.intent, tool.asks, is_live=live) for tool in found]


def tool_asked_for(message: str, tools: Iterable[Tool]) -> Tool | None:
    """The embedded planner was not trained on added tools, so they are matched by their sample requests."""
    offered = [tool for tool in tools if tool.asks]
    index = best_answer(message, tuple(tool.asks for tool in offered)) if offered else None
    return None if index is None else offered[index]
