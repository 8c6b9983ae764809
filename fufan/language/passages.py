"""Finds the passage of a document that answers a question, or none."""

import math
from collections import defaultdict
from functools import lru_cache

from fufan.language.faq import best_answer, content_of
from fufan.language.text import normalise

_COVERAGE = 0.6
"""The share of a question's words, weighted by rarity, that a passage must hold."""


def best_passage(question: str, passages: tuple[tuple[str, str], ...]) -> int | None:
    """Each passage is a heading and its text. A heading counts as a sample question."""
    holders = _index(passages)
    rarity = {
        word: math.log(2 + len(passages) / max(len(holders.get(word, ())), 1))
        for word in content_of(normalise(question))
    }
    scores: defaultdict[int, float] = defaultdict(float)
    for word, weight in rarity.items():
        for index in holders.get(word, ()):
            scores[index] += weight / sum(rarity.values())
    if (headed := best_answer(question, tuple((heading,) if heading else () for heading, _ in passages))) is not None:
        section = (index for index, (heading, _) in enumerate(passages) if heading == passages[headed][0])
        return max(section, key=scores.__getitem__)
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best] >= _COVERAGE else None


@lru_cache(maxsize=4)
def _index(passages: tuple[tuple[str, str], ...]) -> dict[str, list[int]]:
    holders = defaultdict(list)
    for index, passage in enumerate(passages):
        for word in set(content_of(normalise(" ".join(passage)))):
            holders[word].append(index)
    return dict(holders)
