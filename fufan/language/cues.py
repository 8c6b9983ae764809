"""Looking for the words of a list in normalised text."""

import re
from functools import cache

from fufan.language.text import words


@cache
def cue(name: str) -> re.Pattern[str]:
    """Any entry of the list `file.key` or `file.key.subkey`, longest first. English entries match whole words."""
    file, *keys = name.split(".")
    entries = words(file)
    for key in keys:
        entries = entries[key]
    longest_first = sorted(map(str, entries), key=len, reverse=True)
    return re.compile("|".join(_bounded(entry) for entry in longest_first))


def says(text: str, name: str) -> bool:
    return bool(cue(name).search(text))


def ends_with(text: str, name: str) -> bool:
    text = text.rstrip()
    return any(match.end() == len(text) for match in cue(name).finditer(text))


def starts_with(text: str, name: str) -> bool:
    return bool(cue(name).match(text.lstrip()))


def _bounded(entry: str) -> str:
    before, after = (char.isascii() and char.isalpha() for char in (entry[0], entry[-1]))
    return "(?<![a-z])" * before + re.escape(entry) + "(?![a-z])" * after
