"""Counts the words that guests use around the names of dishes."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from fufan.language.everyday import FILE, everyday
from fufan.language.lexicon import is_han, stems
from fufan.language.pieces import food_words
from training.clauses import Line

_PAUSE = re.compile(r"[,，。.!！?？、;；]")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_DISH = "xdishx"
_LINES_PER_SIGHTING = 180
"""A character is an everyday one if it turns up once in so many lines."""


def build(lines: Sequence[Line]) -> None:
    seen: Counter[str] = Counter()
    before, after = set(), set()
    for line in lines:
        if line.names_real_dishes:
            continue
        marked = _PLACEHOLDER.sub(r" x\1x ", ",".join(line.variants()))
        pairs = [pair for stretch in _PAUSE.split(marked) for pair in pairwise(("", *stems(stretch), ""))]
        before.update(left for left, right in pairs if right == _DISH)
        after.update(right for left, right in pairs if left == _DISH)
        seen.update({left + right for left, right in pairs if is_han(left) and is_han(right)})
        seen.update(word for word, _ in pairs)
    # One sighting is enough for a word, but two characters also meet by chance, and one may be in any word.
    often = len(lines) / _LINES_PER_SIGHTING
    words = {word for word, count in seen.items() if count > (0 if word.isascii() else 1 if len(word) > 1 else often)}
    food = {word for word, listed in food_words().items() if listed != "other" and len(word) > 1}
    lists = {"words": words - food, "before_dish": before - food, "after_dish": after - food}
    listed = {name: " ".join(sorted(word for word in found if word.isalpha())) for name, found in lists.items()}
    FILE.write_text(json.dumps(listed, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
    everyday.cache_clear()
