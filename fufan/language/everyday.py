"""The words that guests use around the names of dishes, as counted in the training clauses."""

import json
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


def unfamiliar(text: str) -> list[str]:
    """The words, and runs of characters, that are in none of the lists. `text` is normalised."""
    known = everyday()
    tokens = tokenise(text)
    spelt = ["", *(stem(token.text) for token in tokens), ""]
    runs: list[tuple[int, int]] = []
    for token, left, word, right in zip(tokens, spelt, spelt[1:], spelt[2:], strict=False):
        if not word.isalpha() or not known.words.isdisjoint(
            (word, left + word, word + right) if is_han(word) else (word,)
        ):
            continue
        joins = runs and text[runs[-1][1] : token.start] in ("", " ")
        runs.append((runs.pop()[0] if joins else token.start, token.end))
    return [text[start:end] for start, end in runs]


@cache
def everyday() -> Everyday:
    lists = json.loads(FILE.read_text(encoding="utf-8"))
    return Everyday(**{name: frozenset(listed.split()) for name, listed in lists.items()})
