"""The words of ordinary talk, as counted in the training clauses, and the words for food in general."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from fufan.language.lexicon import is_han, key_of, stem, tokenise
from fufan.language.text import words
from fufan.language.vectors import vectors

FILE = Path(__file__).parent / "words" / "everyday.txt"


def is_familiar(stems: Sequence[str], position: int) -> bool:
    """Whether the list holds this word, or this character alone or with either neighbour."""
    word, known = stems[position], everyday()
    pairs = ("".join(stems[start : start + 2]) for start in (max(position - 1, 0), position))
    return word in known or (is_han(word) and not known.isdisjoint(pairs))


def in_a_word(stems: Sequence[str], position: int) -> bool:
    """Whether this character makes a common word with either neighbour."""
    pairs = (stems[start : start + 2] for start in (position - 1, position))
    return is_han(stems[position]) and any(len(pair) == 2 and "".join(pair) in vectors().rows for pair in pairs)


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


@cache
def food_words(*lists: str) -> dict[str, str]:
    """The list that holds each word."""
    lists = lists or ("other", "style", "garnish", "ingredient", "head", "dish")
    return {key_of(word): name for name in lists for word in words("food")[name].split()}


@cache
def food_characters() -> frozenset[str]:
    return frozenset("".join(word for word, listed in food_words().items() if listed != "other"))


def looks_edible(character: str) -> bool:
    """Few foods are on any list, but most are written with one of a few radicals."""
    return bool(re.fullmatch(words("spotting")["food_radical"], character))
