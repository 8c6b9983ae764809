"""The listed words in a clause, and the features that the classifiers read."""

import re
from functools import cache, lru_cache

from fufan.language.text import whole_words, words
from fufan.learning import ngrams

PLAIN_HAZARDS = frozenset({"foreign", "spoilt", "unwell"})
HAZARDS = PLAIN_HAZARDS | {"suspect"}

_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[?]|[^\W\d_a-z]|[\u2600-\U0001faff]")
_AMOUNT = re.compile(r"[¥$£€]\d|\d ?(?:元|rmb|yuan|dollars|bucks)|\d\d块|[十百]多?(?:元|块)")
_DENIABLE = HAZARDS | {"good", "bad", "commend", "condemn", "allergy"}
_ONLY_IN_COMPANY = {"happened"}
"""Alone, "after eating" says nothing, though nearly every report of illness has it."""
_REACH_OF_NEGATION = 3
# A listed word is counted several times over, so that what is learnt of its list outweighs the few examples of itself.
_COPIES = 3


class WordLists:
    """Finds the entries of several named lists in one pass."""

    def __init__(self, lists: dict[str, list[str]]) -> None:
        self._names = {entry: name for name, entries in lists.items() for entry in entries}
        self._pattern = re.compile(whole_words(self._names, ending="(?![a-z'])"))

    def find(self, text: str) -> list[tuple[str, re.Match[str]]]:
        return [(self._name(found[0]), found) for found in self._pattern.finditer(text)]

    def _name(self, word: str) -> str:
        stems = (f"{word[:length]}*" for length in range(len(word), 0, -1))
        return self._names.get(word) or next(self._names[stem] for stem in stems if stem in self._names)


@cache
def _word_lists(section: str) -> WordLists:
    return WordLists(words("triage")[section])


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


@lru_cache(maxsize=16)
def marks_of(text: str) -> list[str]:
    """The list that each listed word is in. One that is denied is `not good`, `not unwell` and so on."""
    marks: list[str] = []
    negation_end = None
    for name, found in _word_lists("marks").find(text):
        if name == "denial_after":
            marks = [f"not {mark}" if mark in _DENIABLE else mark for mark in marks]
            negation_end = found.end()
        elif name == "negation":
            negation_end = found.end()
        elif name in HAZARDS and "condition" in marks:
            marks.append("supposed hazard")
        elif name in _DENIABLE and negation_end is not None:
            is_denied = _negation_crosses(text[negation_end : found.start()])
            marks.append(f"not {name}" if is_denied else name)
            negation_end = None
        elif name != "idiom":
            marks.append(name)
    return marks


def _negation_crosses(gap: str) -> bool:
    tokens, crossable = tokens_of(gap), words("triage")["between_negation"]
    return len(tokens) <= _REACH_OF_NEGATION and all(token.isascii() or token in crossable for token in tokens)


@lru_cache(maxsize=16)
def categories_named(text: str) -> set[str]:
    named = {name for name, _ in _word_lists("categories").find(text)} - {"idiom"}
    return named | {"price"} if _AMOUNT.search(text) else named


@lru_cache(maxsize=16)
def features_of(text: str) -> set[str]:
    """`text` is normalised."""
    tokens, marks = tokens_of(text), marks_of(text)
    listed = {*ngrams(marks, 2, "+"), *categories_named(text)} - _ONLY_IN_COMPANY
    return {
        *ngrams(["^", *tokens, "$"], 2 if text.isascii() else 3, " "),
        *(f"{token[:5]}*" for token in tokens if len(token) > 4),
        *(f"<{name}>{copy}" for name in listed for copy in range(_COPIES)),
    }
