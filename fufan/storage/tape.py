"""The record of everything changeable that a turn read, which is what makes replay exact."""

from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from typing import Any, NoReturn, TypeVar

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
        key = self._key(name)
        if key not in self._facts:
            fact = _adapter(shape).validate_python(self._recording[key]) if key in self._recording else load()
            self._facts[key] = shape, fact
        known: T = self._facts[key][1]
        return known

    async def take_awaited(self, name: str, shape: type[T], load: Callable[[], Awaitable[T]]) -> T:
        if not self.has(name):
            self._facts[self._key(name)] = shape, await load()
        return self.take(name, shape, _never)

    def has(self, name: str) -> bool:
        return self._key(name) in self._facts or self._key(name) in self._recording

    def outage_at(self, step: int | str) -> str:
        """The code of a recorded outage, or "". The facts after it are numbered as if the failed attempt had run."""
        code, self._era = self._recording.get(f"outage {step}", ("", self._era))
        return str(code)

    def note_outage(self, step: int | str, code: str) -> str:
        self._facts[f"outage {step}"] = Any, (code, self._era)
        return code

    def expire(self) -> None:
        """From here on, facts are read afresh."""
        self._era += 1

    def recording(self) -> dict[str, Any]:
        facts = list(self._facts.items())
        return {key: _adapter(shape).dump_python(fact, mode="json") for key, (shape, fact) in facts}

    def _key(self, name: str) -> str:
        return f"{name}@{self._era}" if self._era else name


def _never() -> NoReturn:
    raise AssertionError("The fact is already known.")
