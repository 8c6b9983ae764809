"""The words of ordinary talk, as counted in the training clauses."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from fufan.language.lexicon import is_han, stem, tokenise

FILE = Path(__file__).parent / "words" / "everyday.txt"


def is_familiar(stems: Sequence[str], position: int) -> bool:
    """Whether the list holds this word, or this character alone or with either neighbour."""
    word, known = stems[position], everyday()
    pairs = ("".join(stems[start : start + 2]) for start in (max(position - 1, 0), position))
    return word in known or (is_han(word) and not known.isdisjoint(pairs))


def unfamiliar(text: str) -> list[str]:
    """The words, and runs of characters, that are not familiar. `text` is normalised."""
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
def everyday() -> frozenset[str]:
    """English stems, and Chinese characters alone and in pairs."""
    return frozenset(FILE.read_text(encoding="utf-8").split())
