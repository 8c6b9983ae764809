"""Where a turn first departs from its recording."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from pydantic_core import to_jsonable_python

from fufan.restaurant.value import Value
from fufan.storage.turns import StoredTurn

_INCIDENTAL = ("ms", "usage", "confidence", "sure")
"""Time and tokens are not spent twice. Confidence moves with every retraining, so only what comes of it counts."""


class Change(Value):
    path: str
    recorded: Any
    replayed: Any


class Difference(Value):
    step: int
    node: str
    changes: tuple[Change, ...]


def first_difference(recorded: StoredTurn, replayed: StoredTurn) -> Difference | None:
    ended: tuple[int, dict[str, Any]] = (len(recorded.steps) + 1, {"node": None})
    for (number, old), (_, new) in zip_longest(_steps(recorded), _steps(replayed), fillvalue=ended):
        if old["node"] != new["node"]:
            detour = Change(path="node", recorded=old["node"], replayed=new["node"])
            return Difference(step=number, node=old["node"] or new["node"], changes=(detour,))
        if changes := tuple(changes_between(old, new)):
            return Difference(step=number, node=old["node"], changes=changes)
    return None


def changes_between(old: Any, new: Any, path: str = "") -> Iterator[Change]:
    """Of two JSON values. What one of them lacks counts as null."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from changes_between(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif isinstance(old, list) and isinstance(new, list):
        for index, pair in enumerate(zip_longest(old, new)):
            yield from changes_between(pair[0], pair[1], f"{path}[{index}]")
    elif old != new:
        yield Change(path=path, recorded=old, replayed=new)


def _steps(turn: StoredTurn) -> list[tuple[int, dict[str, Any]]]:
    """Numbered. The answer is what `respond` did, and a `route` or `plan` that decided nothing is left out."""
    steps = [step | turn.answer if step["node"] == "respond" else step for step in turn.steps]
    telling = (to_jsonable_python({key: step[key] for key in step if key not in _INCIDENTAL}) for step in steps)
    return [(number, step) for number, step in enumerate(telling, 1) if not _only_passed_on(step)]


def _only_passed_on(step: dict[str, Any]) -> bool:
    return step.keys() == {"node"} and step["node"].rpartition(".")[2] in ("route", "plan")
