"""A desk is the tools that one request shows a model. Ordering has too many for one, so it has three desks."""

from collections.abc import Iterable
from typing import Literal

from fufan.dialogue import Area
from fufan.tools.tool import Tool

Desk = Literal["ordering", "menu", "coupon", "booking", "support"]

_AT_MENU_DESK = ("search_menu", "describe_dishes", "recommend", "note_needs", "remember")
_AT_EVERY_DESK = ("ask_to_clarify", "drop_task")
# An allergy stated with an order must be noted even if the message reaches no other desk.
_LENT_TO_ORDERING = ("search_menu", "note_needs")


def area_of(desk: Desk) -> Area:
    return desk if desk == "booking" or desk == "support" else "ordering"


def desk_of(tool: Tool) -> Desk:
    if tool.name in _AT_MENU_DESK:
        return "menu"
    return "coupon" if tool.intent == "coupon" else tool.area


def tools_at(desk: Desk, tools: Iterable[Tool]) -> list[Tool]:
    lent = (*_AT_EVERY_DESK, *(_LENT_TO_ORDERING if desk == "ordering" else ()))
    return [tool for tool in tools if desk_of(tool) == desk or tool.name in lent]
