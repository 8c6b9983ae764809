"""A message as the embedded planner has read it: clauses, each with an act and its mentions."""

from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal[
    "dish", "option", "group", "ingredient", "category", "coupon", "record",
    "number", "money", "date", "clock", "shift", "party", "party_change", "phone", "name",
]  # fmt: skip


@dataclass(frozen=True)
class Mention:
    kind: Kind
    start: int
    end: int
    text: str
    value: Any
    """For the restaurant's own words, a tuple of every name that fits (coupons: ids); for a record, its
    number; otherwise what the finder in `fufan.language` gives."""


@dataclass(frozen=True)
class Clause:
    act: str
    """The name of a file in `training/acts/`."""
    confidence: float
    text: str
    """Normalised. The offsets of `mentions` count from its start."""
    mentions: tuple[Mention, ...]
    rivals: tuple[tuple[str, float], ...] = ()
    """The likeliest acts with their probabilities, the best first."""

    def find(self, kind: Kind) -> list[Mention]:
        return [mention for mention in self.mentions if mention.kind == kind]
