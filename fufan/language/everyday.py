"""The words that guests use around the names of dishes, as counted in the training clauses."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FILE = Path(__file__).parent / "words" / "everyday.json"


@dataclass(frozen=True)
class Everyday:
    words: frozenset[str]
    """English stems, and Chinese characters alone and in pairs."""
    before_dish: frozenset[str]
    after_dish: frozenset[str]


@cache
def everyday() -> Everyday:
    lists = json.loads(FILE.read_text(encoding="utf-8"))
    return Everyday(**{name: frozenset(listed.split()) for name, listed in lists.items()})
