"""Finds the tools."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import Any

import fufan.tools
from fufan.tools.added import added_tools
from fufan.tools.phrasing import person_button
from fufan.tools.result import Result
from fufan.tools.tool import Tool
from fufan.tools.turn import Turn


class _SwitchedOff(Tool):
    """Stands in for a tool that is not there, whatever the arguments."""

    def __call__(self, turn: Turn, /, **arguments: Any) -> Result:
        return self.function(turn)


def _refuse(turn: Turn) -> Result:
    return Result("refused", turn.say("graph.switched_off"), code="switched_off", actions=(person_button(turn),))


switched_off = _SwitchedOff(_refuse, "read", "support")


@cache
def all_tools(*, live: bool = False) -> dict[str, Tool]:
    """`live` lets added tools write to other systems."""
    modules = pkgutil.walk_packages(fufan.tools.__path__, "fufan.tools.")
    found = (value for module in modules for value in vars(import_module(module.name)).values())
    tools = {tool.name: tool for tool in found if isinstance(tool, Tool) and tool is not switched_off}
    for added in added_tools(live=live):
        if tools.setdefault(added.name, added) is not added:
            raise ValueError(f"Two tools are called {added.name}.")
    return tools
