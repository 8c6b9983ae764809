"""A grammar as a list of rules: each is a verbose regular expression and the function that reads its match."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Concatenate, Generic, ParamSpec, TypeVar

from fufan.language.text import Found, without_overlaps

P = ParamSpec("P")
T = TypeVar("T")
Match = re.Match[str]
Read = Callable[Concatenate[Match, P], T | None]


@cache
def compiled(source: str) -> re.Pattern[str]:
    """Compiled on first use, to keep imports quick. ASCII mode puts a word boundary between the two scripts."""
    return re.compile(source, re.VERBOSE | re.ASCII)


def preceded_by(source: str, text: str, position: int) -> Match | None:
    """A look-behind of any width up to 40 characters."""
    return compiled(f"(?:{source})$").search(text, max(0, position - 40), position)


def blank(source: str, text: str) -> str:
    """Hides what matches from later rules, keeping every position."""
    return compiled(source).sub(lambda match: "□" * len(match[0]), text)


class Grammar(Generic[P, T]):
    """A rule returns its value, or None when the match means something else after all.

    A rule that raises ValueError has met an impossible value, such as 30 February. That yields nothing,
    and keeps other rules from reading a part of it.
    """

    def __init__(self, clue: str = "") -> None:
        """`clue` matches somewhere in every text that a rule can read. Most texts lack it, and are spared them."""
        self.clue = clue
        self._rules: list[tuple[str, str, Read[P, T]]] = []

    def rule(self, *, zh: str = "", en: str = "", both: str = "") -> Callable[[Read[P, T]], Read[P, T]]:
        """Registers a function for a pattern in each script that it reads."""

        def register(read: Read[P, T]) -> Read[P, T]:
            sources = {"zh": zh, "en": en, "both": both}
            self._rules += [(script, source, read) for script, source in sources.items() if source]
            return read

        return register

    def include(self, other: "Grammar[P, T]") -> None:
        self._rules += other._rules

    def find(self, text: str, /, *args: P.args, **kwargs: P.kwargs) -> list[Found[T]]:
        if not compiled(self.clue).search(text):
            return []
        found = without_overlaps(self._candidates(text, *args, **kwargs))
        return [Found(each.start, each.end, each.value) for each in found if each.value is not None]

    def _candidates(self, text: str, /, *args: P.args, **kwargs: P.kwargs) -> Iterator[Found[T | None]]:
        present = {"zh": not text.isascii(), "en": bool(compiled("[a-z]").search(text)), "both": True}
        for script, source, read in self._rules:
            for match in compiled(source).finditer(text) if present[script] else ():
                try:
                    if (value := read(match, *args, **kwargs)) is not None:
                        yield Found(match.start(), match.end(), value)
                except (ValueError, OverflowError):
                    yield Found(match.start(), match.end(), None)
