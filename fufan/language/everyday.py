"""The words that guests use around the names of dishes, as counted in the training clauses."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fufan.language.lexicon import is_han, stem, tokenise

FILE = Path(__file__).parent / "words" / "everyday.json"


@dataclass(frozen=True)
class Everyday:
    words: frozenset[str]
    """English stems, and Chinese characters alone and in pairs."""
    before_dish: frozenset[str]
    after_dish: frozenset[str]


def is_familiar(stems: Sequence[str], position: int) -> bool:
    """Whether the lists hold this word, or this character alone or with either neighbour."""
    word, known = stems[position], everyday().words
    pairs = ("".join(stems[start : start + 2]) for start in (max(position - 1, 0), position))
    return word in known or (is_han(word) and not known.isdisjoint(pairs))


def unfamiliar(text: str) -> list[str]:
    """The words, and runs of characters, that are in none of the lists. `text` is normalised."""
    tokens = tokenise(text)
    stems = [stem(token.text) for token in tokens]
    runs: list[tuple[int, int]] = []
    for position, token in enumerate(tokens):
        if not stems[position].isalpha() or is_familiar(stems, position):
            continue
        joins = runs and text[runs[-1][1] : token.start] in ("", " ")
        runs.append((runs.pop()[0] if joins else token.start, token.end))
    return [text[start:end] for start, end in runs]


@cache
def everyday() -> Everyday:
    lists = json.loads(FILE.read_text(encoding="utf-8"))
    return Everyday(**{name: frozenset(listed.split()) for name, listed in lists.items()})
