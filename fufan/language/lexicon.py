"""An index of names that finds them however they are shortened, misspelt or misheard."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from fufan.language.text import normalise, words

_TOKEN = re.compile(r"\d+(?:\.\d+)?%?|[a-zà-ɏ]+(?:'[a-z]+)?|[^\W\d_]|&")
_BRACKETS = re.compile(r"[(\[【](.*?)[)\]】]")
_SLURRED = re.compile(r"(?<=[zcs])h|(?<=n)g$")
_IRREGULAR = {"&": "and", "n": "and", "pies": "pie", "ojs": "oj"}
_LONGEST_SHORTENED = 10
_SHORT_WORD = 5
"""Of a name's synonyms, only longer words are worth putting a slip right for."""


class Fit(IntEnum):
    """How well words fit a name, the worst first."""

    SKETCH = 1
    """Some of its words, with gaps or in another order."""
    PART = 2
    SOUND = 3
    SYNONYM = 4
    WHOLE = 5


class Token(NamedTuple):
    """A word, a number or one Chinese character."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Match:
    fit: Fit
    names: tuple[str, ...]


def tokenise(text: str) -> list[Token]:
    return [Token(*found.span(), found[0]) for found in _TOKEN.finditer(text)]


def is_han(text: str) -> bool:
    return "\u3400" <= text[:1] <= "\u9fff"


def unaccented(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """One spelling for a word's singular, plural and accented forms."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if is_han(word):
        return word
    word = unaccented(word).removesuffix("'s").replace("'", "")
    if len(word) <= 3:
        return word
    return re.sub(r"(?:ies|ie|y)$", "i", re.sub(r"(?:(?<=ch|sh|ss|to|go|tz)es|(?<![s])s|(?<=ch|sh)e)$", "", word))


@lru_cache(maxsize=256)
def stems(name: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in _TOKEN.findall(normalise(name)))


@lru_cache(maxsize=4096)
def key_of(*phrases: str) -> str:
    """Each phrase as a lexicon files it, with spaces between them."""
    return " ".join("".join(stems(phrase)) for phrase in phrases)


@lru_cache(maxsize=20_000)
def syllable(word: str) -> str:
    """A character's pinyin; any other word as it is."""
    if not is_han(word):
        return word
    # Its dictionary of phrases takes 50 MB, and says nothing of single characters.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "true")
    from pypinyin import lazy_pinyin

    return lazy_pinyin(word)[0]


@lru_cache(maxsize=20_000)
def sound(word: str) -> str:
    """Pinyin without the differences that many accents drop: zh and z, ing and in."""
    return _SLURRED.sub("", syllable(word)) if is_han(word) else word


@cache
def synonyms(listing: str) -> dict[tuple[str, ...], list[tuple[str, ...]]]:
    groups = [[stems(word) for word in group] for group in words("menu")[listing]]
    return {word: [other for other in group if other != word] for group in groups for word in group}


@cache
def _whole_dishes() -> frozenset[str]:
    return frozenset(words("food")["dish"].split())


class Lexicon:
    """The names of one kind of thing, by every key that may mean them."""

    def __init__(self, spellings: Iterable[tuple[str, str]], *, also: str = "") -> None:
        """`spellings` pairs each name with a way to write it; `also` is a further list of synonyms."""
        self.keys: dict[str, Match] = {}
        self.sounds: dict[str, Match] = {}
        self.vocabulary: set[str] = set()
        for name, spelling in spellings:
            self._add(name, normalise(spelling), also)
        for word, endings in words("menu")["plain"].items():
            match = self.keys.get(word)
            if match and (plain := [name for name in match.names if normalise(name).endswith(tuple(endings))]):
                self.keys[word] = Match(match.fit, (min(plain, key=len),))
        for sort in words("food")["sort"].split():
            self._keep_to_the_sort(stems(sort))

    def _keep_to_the_sort(self, sort: tuple[str, ...]) -> None:
        """Where some dish is a beer, "beer" does not mean the steak and ale pie."""
        key, endings = "".join(sort), tuple(map("".join, (sort, *synonyms("synonyms").get(sort, ()))))
        match = self.keys.get(key)
        if match and (of_the_sort := tuple(name for name in match.names if key_of(name).endswith(endings))):
            self.keys[key] = Match(match.fit, of_the_sort)

    def _add(self, name: str, spelling: str, also: str) -> None:
        whole = stems(spelling)
        bare = stems(_BRACKETS.sub(" ", spelling))
        self.vocabulary.update(word for word in whole if word.isalpha() and not is_han(word))
        self.vocabulary.update(word for form in _respellings(bare) for word in form if len(word) > _SHORT_WORD)
        _file(self.keys, whole, Fit.WHOLE, name)
        if also == "option_synonyms" and len(whole) > 1 and is_han(whole[0]):
            _file(self.keys, whole[:1], Fit.SKETCH, name)
        _file(self.keys, stems(" ".join(_BRACKETS.findall(spelling))) + bare, Fit.SYNONYM, name)
        # A size goes by the same words whatever it is served in: 大罐 is 大的 as 大份 is.
        is_a_size = len(whole) == 2 and whole[1] in words("menu")["vessels"]
        for other in synonyms(also).get((whole[0], "份") if is_a_size else whole, ()) if also else ():
            _file(self.keys, other, Fit.SYNONYM, name)
        _file(self.keys, [word for word in bare if word != "and"], Fit.SYNONYM, name)
        for form in (whole, bare, *_respellings(bare)):
            _file(self.keys, form, Fit.SYNONYM, name)
            self._add_sounds(form, Fit.SOUND, name, shortest=2)
            for part, fit in _shortenings(form):
                _file(self.keys, part, fit, name)
                if fit == Fit.PART:
                    self._add_sounds(part, Fit.SKETCH, name, shortest=2 if "".join(part) in _whole_dishes() else 3)

    def _add_sounds(self, form: Sequence[str], fit: Fit, name: str, shortest: int) -> None:
        if len(form) >= shortest and is_han(form[-1]):
            _file(self.sounds, [sound(word) for word in form], fit, name)
            _file(self.sounds, [syllable(word) for word in form], fit, name)

    def find(self, form: Sequence[str]) -> Match | None:
        """What these stems name, taken as a whole."""
        written = self.keys.get("".join(form))
        if written or len(form) == 1 == len(form[0]):
            return written
        return self.sounds.get("".join(sound(word) for word in form))


def nearest_word(word: str, vocabulary: Sequence[str]) -> str:
    """The word that this is a slip of the finger for, or the word itself."""
    if len(word) < 4 or not word.isalpha():
        return word
    slips = 1 if len(word) < 8 else 2
    near = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=3)
    return next(
        (
            other
            for other, _, _ in near
            if other[0] == word[0] and (len(word) + len(other) > 8 or sorted(word) == sorted(other))
        ),
        word,
    )


def _file(index: dict[str, Match], form: Sequence[str], fit: Fit, name: str) -> None:
    key = "".join(form)
    known = index.get(key)
    if not key or (known and known.fit > fit):
        return
    if known is None or known.fit < fit:
        index[key] = Match(fit, (name,))
    elif name != known.names[-1]:
        index[key] = Match(fit, (*known.names, name))


def _respellings(form: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    table = synonyms("synonyms")
    for start in range(len(form)):
        for end in range(start + 1, min(start + 4, len(form)) + 1):
            for other in table.get(form[start:end], ()):
                yield form[:start] + other + form[end:]


def _shortenings(form: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Fit]]:
    form = form[-_LONGEST_SHORTENED:]
    for start, end in combinations(range(len(form) + 1), 2):
        # "The day" is no name for the soup of the day.
        if _can_name(form[start:end], last=end == len(form)) and not (start > 1 and form[start - 1] == "the"):
            # "Chips" are first of all the dish that is chips, not the fish and chips.
            is_a_side = start and end == len(form) and form[start - 1] in ("and", "with")
            yield form[start:end], Fit.SKETCH if is_a_side else Fit.PART
        shorter = form[:start] + form[end:]
        if start and end < len(form) and _can_name(shorter, last=True):
            yield shorter, Fit.SKETCH
    if len(form) > 1 and form[-1] in words("menu")["cuts"] and form[-2] in words("food")["ingredient"].split():
        yield form[-2:-1], Fit.SKETCH
    if 2 <= len(form) <= 3 and not any(is_han(word) for word in form):
        yield from ((order, Fit.SKETCH) for order in permutations(form) if _can_name(order, last=True))
    elif 4 <= len(form) <= 6 and is_han(form[0]):
        # Each half gives its first character: 焦糖玛奇朵 is 焦玛.
        yield (form[0], form[2]), Fit.SKETCH


def _can_name(part: Sequence[str], last: bool) -> bool:
    links, numerals = words("menu")["links"], words("menu")["numerals"]
    if part[0] in links or part[-1] in links or all(word.isdigit() or word in numerals for word in part):
        return False
    if is_han(part[-1]) and part[-1] in numerals and not last:
        return False
    # One character names a dish only as its head: 鱼 is any fish dish, but 香 is nothing.
    return len(part) > 1 or (last if is_han(part[0]) else len(part[0]) > 2 or part[0].endswith("%"))
