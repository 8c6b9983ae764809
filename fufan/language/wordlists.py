"""Looking for the words of a list in normalised text."""

import re
from functools import cache

from fufan.language.text import whole_words, words


@cache
def _entries(name: str) -> tuple[str, ...]:
    """Those of the list `file.key` or `file.key.subkey`, longest first."""
    file, *keys = name.split(".")
    entries = words(file)
    for key in keys:
        entries = entries[key]
    return tuple(sorted(map(str, entries), key=len, reverse=True))


@cache
def pattern_of(name: str) -> re.Pattern[str]:
    """Any entry of the list. English entries match whole words."""
    return re.compile(whole_words(_entries(name)))


def has_word(text: str, name: str) -> bool:
    return bool(pattern_of(name).search(text))


def ends_with(text: str, name: str) -> bool:
    text = text.rstrip()
    endings = filter(text.endswith, _entries(name)) if text.endswith(_entries(name)) else ()
    return any(pattern_of(name).match(text, len(text) - len(ending)) for ending in endings)


def starts_with(text: str, name: str) -> bool:
    return bool(pattern_of(name).match(text.lstrip()))


def without_words(text: str, name: str) -> str:
    """With spaces in their place, so that offsets still hold."""
    return pattern_of(name).sub(lambda match: " " * len(match[0]), text)


def is_only(text: str, name: str) -> bool:
    """Whether it holds nothing but these words and punctuation."""
    return not any(character.isalnum() for character in without_words(text, name))
