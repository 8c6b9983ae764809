"""A conversation as it stood after a turn, in a form that can be read without LangGraph."""

from typing import Literal

from fufan.dialogue import Call, Cart, Focus, Proposal, Slots
from fufan.restaurant.value import Value


class Snapshot(Value):
    """Plain JSON, unlike a checkpoint, so that it can be pseudonymised and carried elsewhere."""

    messages: tuple[tuple[Literal["human", "ai"], str], ...] = ()
    cart: Cart = Cart()
    slots: Slots = Slots()
    focus: Focus = Focus()
    proposal: Proposal | None = None
    deferred: tuple[Call, ...] = ()
