"""A stored turn as people read it, with phone numbers masked."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from fufan.language.contact import mask_phones
from fufan.replay.differences import Change, changes_between
from fufan.storage.turns import StoredTurn


def shown(value: Any, indent: int | None = None) -> str:
    return mask_phones(json.dumps(to_jsonable_python(value), ensure_ascii=False, indent=indent))


def said_in(turn: StoredTurn) -> str:
    """A tap may come without words."""
    utterance = turn.utterance
    return mask_phones(utterance.message) or shown(utterance.decision or utterance.call)


def calls_of(turn: StoredTurn) -> Iterator[dict[str, Any]]:
    return (call for step in turn.steps for call in step.get("calls", ()))


def planning_of(turn: StoredTurn) -> dict[str, Any]:
    """The planner that acted in the end, and the embedded one's `confidence` and `sure`. Empty if none was needed."""
    return {key: step[key] for step in turn.steps for key in ("planner", "confidence", "sure") if key in step}


def changes_in(turns: Sequence[StoredTurn], number: int) -> list[Change]:
    """What one turn did to the slots and the cart. A line's value is its quantity."""
    before, after = _held(turns[number - 2]) if number > 1 else {}, _held(turns[number - 1])
    return list(changes_between(before, after))


def _held(turn: StoredTurn) -> dict[str, Any]:
    cart = turn.answer["cart"]
    lines = {
        " · ".join(
            filter(None, [line["item"], *line["options"], *(f"−{food}" for food in line["without"]), line["note"]])
        ): line["quantity"]
        for line in cart["lines"]
    }
    sums = {name: cart[name] for name in ("coupons", "discount", "total")}
    held = turn.answer["slots"] | lines | sums
    return {
        name: ", ".join(value) if isinstance(value, list) else value
        for name, value in held.items()
        if value and value != "0.00"
    }
