"""The regular expressions in `words/cues/`, for the small words that settle how an act applies.

In those files `{measure}` stands for any measure word and `{person}` for a word such as "wife".
A line break inside a value is ignored.
"""

import re
from functools import cache

from fufan.language.text import any_of, words

_REACH = 40


@cache
def _listed() -> dict[str, str]:
    return words("cues/counts") | words("cues/edits") | words("cues/needs")


@cache
def _person() -> str:
    lists = (words("party")[language] for language in ("chinese", "english"))
    return any_of(word for each in lists for kind in ("adults", "children", "companions") for word in each[kind])


@cache
def cue(name: str) -> re.Pattern[str]:
    listed = _listed()
    pattern = listed[name].replace("\n", "").replace("{measure}", listed["measure"])
    return re.compile(pattern.replace("{person}", _person()))


def says(name: str, text: str) -> bool:
    return bool(cue(name).search(text))


def before(name: str, text: str, position: int) -> bool:
    """For a cue that ends in `$`."""
    return bool(cue(name).search(text, max(position - _REACH, 0), position))


def after(name: str, text: str, position: int) -> bool:
    return bool(cue(name).match(text, position, position + _REACH))
