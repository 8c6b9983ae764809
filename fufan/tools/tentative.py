"""Changes to the cart that are read back to the guest before they are made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from fufan.dialogue import Call
from fufan.restaurant.cart import beyond
from fufan.restaurant.records import Line
from fufan.tools import cart
from fufan.tools.dish_wording import line_name
from fufan.tools.turn import Turn

CART_EDITS = {
    tool.name: tool
    for tool in (
        cart.add_dishes,
        cart.change_line,
        cart.remove_dishes,
        cart.clear_cart,
        cart.reorder,
        cart.take_suggestion,
    )
}


@dataclass(frozen=True)
class Change:
    """The units that some edits would take out of the cart, and those they would put in."""

    old: list[Line]
    new: list[Line]

    @classmethod
    def by(cls, edits: Sequence[Call], turn: Turn) -> Self:
        before, after = turn.cart.lines, tried(turn, edits).cart.lines
        return cls(beyond(before, after), beyond(after, before))

    @property
    def dishes(self) -> set[str]:
        return _items([*self.old, *self.new])

    def is_of_the_dishes_in(self, other: Self) -> bool:
        return _items(self.old) <= _items(other.old) and _items(self.new) <= _items(other.new)

    def is_part_of(self, other: Self) -> bool:
        return all(line in other.old for line in self.old) and all(line in other.new for line in self.new)


def edits_among(calls: Sequence[Call]) -> list[Call]:
    return [call for call in calls if call.tool in CART_EDITS]


def tried(turn: Turn, edits: Sequence[Call]) -> Turn:
    """The turn as the edits would leave it. Nothing is stored."""
    for edit in edits:
        turn = turn.after(edit, CART_EDITS[edit.tool](turn, **edit.arguments))
    return turn


def read_back(turn: Turn, change: Change) -> str:
    old, new = _in_words(turn, change.old), _in_words(turn, change.new)
    deed = "change" if old and new else "add" if new else "remove"
    return turn.say(f"talk.check_{deed}", old=old, new=new)


def _items(lines: Sequence[Line]) -> set[str]:
    return {line.item for line in lines}


def _in_words(turn: Turn, lines: Sequence[Line]) -> str:
    """A line with a note is named in full, since the note may be all that changes."""
    names = (line_name(turn, line, in_full=bool(line.note)) for line in lines)
    return turn.say.all_of(
        turn.say("cart.line", dish=name, quantity=line.quantity) for name, line in zip(names, lines, strict=True)
    )
