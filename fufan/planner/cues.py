"""The regular expressions in `words/cues.yaml`."""

import re
from functools import cache

from fufan.language.text import words

_REACH = 40


@cache
def cue(name: str) -> re.Pattern[str]:
    listed = words("cues")
    return re.compile(listed[name].replace("\n", "").replace("{measure}", listed["measure"]))


def says(name: str, text: str) -> bool:
    return bool(cue(name).search(text))


def before(name: str, text: str, position: int) -> bool:
    """For a cue that ends in `$`."""
    return bool(cue(name).search(text, max(position - _REACH, 0), position))


def after(name: str, text: str, position: int) -> bool:
    return bool(cue(name).match(text, position, position + _REACH))
