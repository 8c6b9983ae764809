"""What the learned models see of a message: its words, with the restaurant's own names masked."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from fufan.language.lexicon import stem
from fufan.language.network import START, Word
from fufan.language.text import words
from fufan.learning import ngrams
from fufan.planner.reading import Mention

_WORD = re.compile(r"\d+|[a-zà-ɏ]+(?:'[a-z]+)?|[^\W\d_]|[+×*&\U0001f300-\U0001faff\u2600-\u27bf]|->|→")
_PAUSES = (("?", "?"), (".", ".!;。…~"), (",", ",:"), ("、", "、/"), ("-", "-"))
_NEVER_READ = ("dish", "coupon", "record", "phone", "name")
_LONGEST_SENSE = 4
_PAIR_REACH = 4


class Unit(NamedTuple):
    """A word or a mention."""

    start: int
    end: int
    symbol: str
    spelt: tuple[str, ...]
    """A mention's own words, where they say something of the act; otherwise the symbol again."""
    pause: str
    """The punctuation after it, as one character, or ""."""
    mention: Mention | None = None


def units_of(text: str, mentions: Sequence[Mention]) -> list[Unit]:
    spans: list[tuple[int, int, Mention | None]] = []
    position = 0
    for mention in mentions:
        if position <= mention.start < mention.end:
            spans += [(word.start(), word.end(), None) for word in _WORD.finditer(text, position, mention.start)]
            spans.append((mention.start, mention.end, mention))
            position = mention.end
    spans += [(word.start(), word.end(), None) for word in _WORD.finditer(text, position)]
    starts = [start for start, _, _ in spans[1:]] + [len(text)]
    return [_unit(text, *span, following) for span, following in zip(spans, starts, strict=False)]


def _unit(text: str, start: int, end: int, mention: Mention | None, following: int) -> Unit:
    pause = _pause(text[end:following], spaced=text[end - 1].isascii() and text[following : following + 1].isascii())
    if mention is None:
        symbol = "<number>" if text[start].isdigit() else stem(text[start:end])
        return Unit(start, end, symbol, (symbol,), pause)
    symbol = f"<{mention.kind}>"
    hidden = mention.kind in _NEVER_READ and mention.value
    spelt = (symbol,) if hidden else tuple(stem(word) for word in _WORD.findall(mention.text))
    return Unit(start, end, symbol, spelt or (symbol,), pause, mention)


def _pause(gap: str, spaced: bool) -> str:
    if not gap or (spaced and gap in (" ", "-")):
        return ""
    return next((name for name, marks in _PAUSES if any(mark in gap for mark in marks)), "_")


@cache
def _senses() -> dict[tuple[str, ...], str]:
    listed = ((word, sense) for sense, line in words("senses").items() for word in line.split())
    return {tuple(stem(part) for part in _WORD.findall(word)): f"@{sense}" for word, sense in listed}


@cache
def _longest_from() -> dict[str, int]:
    """The length of the longest listed word that each stem opens."""
    return {word[0]: min(len(word), _LONGEST_SENSE) for word in sorted(filter(None, _senses()), key=len)}


@lru_cache(maxsize=16)
def senses_of(symbols: tuple[str, ...]) -> list[str]:
    """For each symbol, the sense of the longest listed word that starts there; "+" inside one; else ""."""
    table, longest, found = _senses(), _longest_from(), list[str]()
    while (start := len(found)) < len(symbols):
        for size in range(min(longest.get(symbols[start], 0), len(symbols) - start), 0, -1):
            if sense := table.get(symbols[start : start + size]):
                found += [sense] + ["+"] * (size - 1)
                break
        else:
            found.append(symbols[start] if symbols[start].startswith("<") else "")
    return found


def symbols_of(units: Sequence[Unit]) -> tuple[str, ...]:
    return tuple([unit.symbol for unit in units])


def spelling_of(units: Sequence[Unit]) -> tuple[str, ...]:
    return tuple([word for unit in units for word in unit.spelt])


def act_features(units: Sequence[Unit]) -> list[str]:
    symbols, spelt = symbols_of(units), spelling_of(units)
    features = [*ngrams(["^", *symbols, "$"], 3, " "), f"#{min(len(units), 12) // 2}"]
    if spelt != symbols:
        features += ngrams(["^", *spelt, "$"], 2, " ")
        features += [sense for sense in senses_of(spelt) if sense.startswith("@")]
    features += [f"{word[:4]}~" for word in spelt if len(word) > 4 and word.isalpha()]
    features += _outline([sense for sense in senses_of(symbols) if len(sense) > 1], units[-1].pause == "?")
    # The same word means one thing beside a dish and another without: "cancel", "how much", 不要.
    beside = "<dish>&" if "<dish>" in symbols else "<none>&"
    return features + [beside + symbol for symbol in symbols]


def _outline(senses: list[str], question: bool) -> list[str]:
    senses = [*senses, "?"] if question else senses
    pairs = [f"{sense}>{later}" for at, sense in enumerate(senses, 1) for later in senses[at : at + _PAIR_REACH]]
    return ngrams(["^^", *senses, "$$"], 3, "|") + pairs


def words_of(units: Sequence[Unit], stage: str = "") -> list[Word]:
    """What the networks read, between marks for the start and the end, which carry the conversation's stage."""
    senses = iter(senses_of(spelling_of(units)))
    read, sense = [(START, "", stage, "")], ""
    for unit in units:
        kind = f"in {unit.symbol}" if unit.mention else ""
        pause = unit.pause if unit is not units[-1] or unit.pause == "?" else ""
        for place, word in enumerate(unit.spelt, 1):
            sense = sense if (listed := next(senses)) == "+" else listed
            read.append((word, sense, kind, f"then {pause}" if pause and place == len(unit.spelt) else ""))
    return [*read, ("$", "", stage, "")]


def last_words(units: Sequence[Unit]) -> list[int]:
    """Where each unit ends among `words_of` them."""
    return list(accumulate(len(unit.spelt) for unit in units))
