"""A message as the embedded planner has read it: clauses, each with an act and its mentions."""

from dataclasses import dataclass, replace
from typing import Any, Literal

Kind = Literal[
    "dish", "option", "group", "ingredient", "category", "coupon", "record",
    "number", "money", "date", "clock", "shift", "party", "party_change", "phone", "name",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Mention:
    kind: Kind
    start: int
    end: int
    text: str
    value: Any
    """For the restaurant's own words, a tuple of every name that fits (coupons: ids); for a record, its
    number; otherwise what the finder in `fufan.language` gives."""


@dataclass(frozen=True, slots=True)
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


def taken_as(clause: Clause, act: str) -> Clause:
    """The clause with the act that its context shows it to have."""
    confidence = max(clause.confidence, 0.75)
    return replace(clause, act=act, confidence=confidence, rivals=((act, confidence),))


def blanked(clause: Clause, *kinds: str) -> str:
    """The text with these mentions struck out, so that a word inside a name is never taken for a cue."""
    letters = list(clause.text)
    for mention in clause.mentions:
        if mention.kind in kinds:
            letters[mention.start : mention.end] = "_" * (mention.end - mention.start)
    return "".join(letters)


def part_of(clause: Clause, start: int, end: int) -> Clause:
    inside = (mention for mention in clause.mentions if start < mention.end <= end)
    moved = tuple(Mention(each.kind, each.start - start, each.end - start, each.text, each.value) for each in inside)
    return Clause(clause.act, clause.confidence, clause.text[start:end], moved, clause.rivals)
