"""Judges which words of a message are the name of some food, on any menu or none, and which are the talk around it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import accumulate
from pathlib import Path

from fufan.language.lexicon import Fit, Lexicon, Token, is_han, key_of
from fufan.language.network import Network, Word
from fufan.learning import softmax

FILE = Path(__file__).with_name("naming.npz")
_LONGEST_FIT = 7


class Role(IntEnum):
    TALK = 0
    STARTS_A_DISH = 1
    CONTINUES_A_DISH = 2
    STARTS_AN_INGREDIENT = 3
    CONTINUES_AN_INGREDIENT = 4


@dataclass(frozen=True)
class Naming:
    """A probability for each token."""

    food: Sequence[float]
    """That it is in the name of a dish or an ingredient."""
    dish: Sequence[float]
    continues: Sequence[float]
    """That it is in the same name as the token before."""


def naming(text: str, tokens: Sequence[Token], stems: Sequence[str], dishes: Lexicon) -> Naming:
    odds = softmax(_network().of_each(signs_of(text, tokens, stems, dishes))[1:-1]).T
    return Naming(
        food=(1 - odds[Role.TALK]).tolist(),
        dish=(odds[Role.STARTS_A_DISH] + odds[Role.CONTINUES_A_DISH]).tolist(),
        continues=(odds[Role.CONTINUES_A_DISH] + odds[Role.CONTINUES_AN_INGREDIENT]).tolist(),
    )


def signs_of(text: str, tokens: Sequence[Token], stems: Sequence[str], dishes: Lexicon) -> list[Word]:
    """What the network reads, between a mark for the start and one for the end."""
    read = [("^", "", "", "")]
    for token, word, fit, following in zip(tokens, stems, _fits(stems, dishes), [*tokens[1:], None], strict=False):
        gap = text[token.end : following.start] if following else "."
        paused = gap if is_han(word) else gap.strip(" -")
        ending = f"-{token.text[-2:]}" if word.isascii() and word.isalpha() else ""
        read.append(("0" if word[0].isdigit() else word, ending, fit, "," if paused else ""))
    return [*read, ("$", "", "", "")]


def _fits(stems: Sequence[str], dishes: Lexicon) -> list[str]:
    """For each word, how the longest stretch that holds it fits a name on the menu."""
    fits: list[str] = []
    while (start := len(fits)) < len(stems):
        keys = list(accumulate(stems[start : start + _LONGEST_FIT]))
        while keys and not (keys[-1] in dishes.keys and dishes.keys[keys[-1]].fit >= Fit.PART):
            keys.pop()
        if keys:
            match = dishes.keys[keys[-1]]
            how = "whole" if match.fit > Fit.PART else "end" if key_of(match.names[0]).endswith(keys[-1]) else "part"
            fits += fit_signs(how, len(keys))
        else:
            fits.append("")
    return fits


def fit_signs(how: str, length: int) -> list[str]:
    return [f"starts {how}", *[f"in {how}"] * (length - 1)]


@cache
def _network() -> Network:
    return Network.load(FILE)
