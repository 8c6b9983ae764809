"""Changes to the cart that are read back to the guest before they are made."""

from collections.abc import Sequence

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


def tried(turn: Turn, edits: Sequence[Call]) -> Turn:
    """The turn as the edits would leave it. Nothing is stored."""
    for edit in edits:
        turn = turn.after(edit, CART_EDITS[edit.tool](turn, **edit.arguments))
    return turn


def read_back(turn: Turn, edits: Sequence[Call]) -> str:
    before, after = turn.cart.lines, tried(turn, edits).cart.lines
    old, new = (_in_words(turn, beyond(*pair)) for pair in ((before, after), (after, before)))
    deed = "change" if old and new else "add" if new else "remove"
    return turn.say(f"talk.check_{deed}", old=old, new=new)


def _in_words(turn: Turn, lines: Sequence[Line]) -> str:
    """A line with a note is named in full, since the note may be all that changes."""
    names = (line_name(turn, line, in_full=bool(line.note)) for line in lines)
    return turn.say.all_of(
        turn.say("cart.line", dish=name, quantity=line.quantity) for name, line in zip(names, lines, strict=True)
    )
