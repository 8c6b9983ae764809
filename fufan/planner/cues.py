"""The regular expressions in `words/cues/`, for the small words that settle how an act applies.

In those files `{measure}` stands for any measure word, and a line break inside a value is ignored.
"""

import re
from functools import cache

from fufan.language.text import words

_REACH = 40


@cache
def _listed() -> dict[str, str]:
    return words("cues/counts") | words("cues/edits") | words("cues/needs")


@cache
def cue(name: str) -> re.Pattern[str]:
    listed = _listed()
    return re.compile(listed[name].replace("\n", "").replace("{measure}", listed["measure"]))


def says(name: str, text: str) -> bool:
    return bool(cue(name).search(text))


def before(name: str, text: str, position: int) -> bool:
    """For a cue that ends in `$`."""
    return bool(cue(name).search(text, max(position - _REACH, 0), position))


def after(name: str, text: str, position: int) -> bool:
    return bool(cue(name).match(text, position, position + _REACH))
