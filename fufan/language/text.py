"""The one spelling of a message that every reader works on, and what the readers share."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Generic, Literal, TypeVar

import yaml
from opencc import OpenCC

T = TypeVar("T")

_QUOTES = str.maketrans("‘’`“”‐–—−", "'''\"\"----")
# Control characters and lone surrogates, which OpenCC cannot take, and characters of no width.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200c\ufeff\ud800-\udfff]")
_HAN = re.compile("[\u3400-\u9fff]")
_LATIN_WORD = re.compile(r"(?<![a-z\d])[a-z][a-z']*+(?!\d)")
_USED_IN_BOTH_LANGUAGES = re.compile(r"(?:o+k+)+|okay|k+|x+|[ap]?m+|h+|(?:ha)+|e+m+|wi|fi|wifi|vip|wc|rmb|[a-z]")


@dataclass(frozen=True)
class Found(Generic[T]):
    """A value read from `text[start:end]`."""

    start: int
    end: int
    value: T


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


@lru_cache(maxsize=256)
def normalise(text: str) -> str:
    """Half-width, lower-case, simplified characters, straight quotes and single spaces."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    text = unicodedata.normalize("NFKC", text.casefold()).translate(_QUOTES)
    if not text.isascii():
        # OpenCC keeps a character that is part of a set phrase, and simplifying its neighbours can change the phrase.
        text = _simplifier().convert(_simplifier().convert(text))
    return " ".join(text.split())


def language_of(text: str) -> Literal["zh", "en"] | None:
    """The language to answer in, or None for digits, emoji and words such as "ok" that both languages use."""
    characters = len(_HAN.findall(text))
    latin = _LATIN_WORD.findall(unicodedata.normalize("NFKC", text).lower())
    english = sum(not _USED_IN_BOTH_LANGUAGES.fullmatch(word) for word in latin)
    if not characters:
        return "en" if english else None
    # An English sentence may name a dish in Chinese, and a Chinese one a dish in English: grammar words decide.
    grammar = words("text")
    english_grammar = sum(word in grammar["english"] for word in latin)
    chinese_grammar = sum(character in text for character in grammar["chinese"])
    return "en" if english_grammar > chinese_grammar else "zh"


@cache
def words(name: str) -> dict[str, Any]:
    """The word lists in `words/<name>.yaml`. The result is shared: do not change it."""
    source = (files(__package__) / "words" / f"{name}.yaml").read_text(encoding="utf-8")
    loaded: dict[str, Any] = yaml.load(source, Loader=yaml.CSafeLoader)
    return loaded


def any_of(options: Iterable[str]) -> str:
    """A regular expression for any one of these words, the longest first."""
    return _any_of(frozenset(options))


@cache
def _any_of(options: frozenset[str]) -> str:
    # Testing the first character against a set is far quicker than trying each word at every position.
    initials = re.escape("".join(sorted({option[0] for option in options})))
    return f"(?:(?=[{initials}])(?:{'|'.join(map(re.escape, _longest_first(options)))}))"


def whole_words(entries: Iterable[str], ending: str = "(?![a-z])") -> str:
    """A regular expression to search a text for any of these, the longest first.

    An English entry starts a word, and is followed by `ending`, or by any letters if it is written `stem*`.
    Every branch opens with a plain character, which lets a search skip all the others in the text.
    """
    branches: dict[str, list[str]] = {}
    for entry in _longest_first(set(entries) - {""}):
        close = "[a-z]*" if entry.endswith("*") else ending * _is_latin(entry[-1])
        opening = re.escape(entry[0]) + "(?<![a-z].)" * _is_latin(entry[0])
        branches.setdefault(opening, []).append(re.escape(entry[1:].removesuffix("*")) + close)
    return "|".join(f"{opening}(?:{'|'.join(rests)})" for opening, rests in branches.items()) or "(?!)"


def _longest_first(entries: Iterable[str]) -> list[str]:
    return sorted(entries, key=lambda entry: (-len(entry), entry))


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalpha()


def without_overlaps(found: Iterable[Found[T]]) -> list[Found[T]]:
    """In reading order. Of two that overlap, the earlier stays, then the longer, then the one given first."""
    kept: list[Found[T]] = []
    for candidate in sorted(found, key=lambda each: (each.start, -each.end)):
        if not kept or candidate.start >= kept[-1].end:
            kept.append(candidate)
    return kept


@lru_cache(maxsize=4096)
def letters(text: str) -> str:
    """Without case, spaces or punctuation, so that two ways to type the same words are equal."""
    return re.sub(r"[\W_]", "", normalise(text))
