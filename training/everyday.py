"""Lists the words of ordinary talk."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from fufan.language.everyday import FILE, everyday, food_words
from fufan.language.lexicon import is_han, stems
from training.clauses import Line

_PAUSE = re.compile(r"[,，。.!！?？、;；]")
_PLACEHOLDER = re.compile(r"\{\w+\}")
_LINES_PER_SIGHTING = 180
"""A character is an everyday one if it turns up once in so many lines."""


def build(lines: Sequence[Line]) -> None:
    seen: Counter[str] = Counter()
    for line in lines:
        if line.names_real_dishes:
            continue
        marked = _PLACEHOLDER.sub(",", ",".join(line.variants()))
        pairs = [pair for stretch in _PAUSE.split(marked) for pair in pairwise(("", *stems(stretch), ""))]
        seen.update({left + right for left, right in pairs if is_han(left) and is_han(right)})
        seen.update(word for word, _ in pairs)
    # One sighting is enough for a word, but two characters also meet by chance, and one may be in any word.
    often = len(lines) / _LINES_PER_SIGHTING
    words = {word for word, count in seen.items() if count > (0 if word.isascii() else 1 if len(word) > 1 else often)}
    food = {word for word, listed in food_words().items() if listed != "other" and len(word) > 1}
    FILE.write_text(" ".join(sorted(word for word in words - food if word.isalpha())) + "\n", encoding="utf-8")
    everyday.cache_clear()
