"""The record of everything changeable that a turn read, which is what makes replay exact."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class Tape:
    """Loads each fact once. Given an earlier recording, it answers from that instead."""

    def __init__(self, recording: Mapping[str, Any] | None = None) -> None:
        self._recording = recording or {}
        self._facts: dict[str, tuple[Any, Any]] = {}
        self._era = 0

    def take(self, name: str, shape: type[T], load: Callable[[], T]) -> T:
        key = f"{name}@{self._era}" if self._era else name
        if key not in self._facts:
            fact = _adapter(shape).validate_python(self._recording[key]) if key in self._recording else load()
            self._facts[key] = shape, fact
        known: T = self._facts[key][1]
        return known

    def expire(self) -> None:
        """From here on, facts are read afresh."""
        self._era += 1

    def recording(self) -> dict[str, Any]:
        facts = list(self._facts.items())
        return {key: _adapter(shape).dump_python(fact, mode="json") for key, (shape, fact) in facts}
