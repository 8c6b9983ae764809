"""Reading which order or booking a guest points at."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from fufan.language.clock import find_clocks
from fufan.language.dates import find_dates, is_bare_weekday
from fufan.language.party import find_parties
from fufan.language.text import Found, normalise, words
from fufan.language.wordlists import ends_with, has_word, pattern_of, starts_with, without_words
from fufan.restaurant.catalogue import Span
from fufan.restaurant.selection import Clues
from fufan.tools.turn import Turn

_TOKEN = re.compile(r"(?<![a-z\d.:-])[a-z]{0,4}-?\d{3}[a-z\d-]*+(?![.:]\d|[块元])")
_SURELY_A_NUMBER = re.compile(r"(?!20\d\d-\d\d?-\d\d?$)(?:.{7,}|[a-z].+)")


def number_in(which: str, own_numbers: Iterable[str]) -> str:
    """The record number that these words quote, whether or not it is one of the guest's own."""
    text = normalise(which)
    own = {normalise(number): number for number in own_numbers}
    if text in own:
        return own[text]
    for token in reversed(list(_TOKEN.finditer(text))):
        said, before = token[0], text[: token.start()].rstrip(" :.是为")
        if said in own:
            return own[said]
        is_ending = has_word(text, "records.ending_cues")
        if is_ending and (ending := [number for number in own if number.endswith(said)]):
            return own[ending[0]]
        if is_ending or _SURELY_A_NUMBER.fullmatch(said) or ends_with(before, "records.number_cues"):
            return said.upper()
    return ""


def number_in_hand(which: str, last: str, own_numbers: Iterable[str]) -> str:
    """The number last talked about, unless the guest has moved on to all their records, or back to their own."""
    text = normalise(which)
    moved_on = has_word(text, "records.all") or (last not in own_numbers and has_word(text, "records.own"))
    return "" if moved_on else last


def clues_in(turn: Turn, which: str, *, past: bool, dishes: Sequence[frozenset[str]] = ()) -> Clues:
    """With `past` the words are about an order, otherwise about a booking."""
    text = normalise(which)
    days, clocks = find_dates(text, turn.now.date(), past=past), find_clocks(text)
    parties = [] if past else find_parties(text)
    rest = without(text, [*days, *clocks, *parties])
    weeks = [int(step) for step in words("records")["weeks"] if has_word(rest, f"records.weeks.{step}")]
    clock = max((each.value for each in clocks), key=lambda each: bool(each.readings), default=None)
    traits = "order_traits" if past else "booking_traits"
    return Clues(
        day=(days[-1].value if past else _booked_day(turn, text, days[-1])) if days else None,
        week=weeks[0] if weeks else None,
        times=clock.readings if clock else (),
        part_of_day=Span(start=clock.period[0], end=clock.period[1]) if clock and clock.period else None,
        dishes=tuple(dishes),
        party_size=parties[-1].value if parties else None,
        traits=frozenset(trait for trait in words("records")[traits] if has_word(rest, f"records.{traits}.{trait}")),
        position=0
        if not past and has_word(rest, "records.nearest")
        else position_in(rest, newest=past and not days and not clocks),
        largest=True if has_word(rest, "records.largest") else False if has_word(rest, "records.smallest") else None,
        other=has_word(rest, "records.other"),
    )


def _booked_day(turn: Turn, text: str, day: Found[date]) -> date:
    """Of a booking, a bare Thursday is the first Thursday that the guest has booked."""
    if not is_bare_weekday(text[day.start : day.end]):
        return day.value
    booked = (turn.local(each.starts_at).date() for each in turn.ledger.bookings() if each.status == "booked")
    return min(
        (each for each in booked if each >= day.value and each.weekday() == day.value.weekday()), default=day.value
    )


def position_in(text: str, *, newest: bool = False) -> int | None:
    """An index into a list in time order. With `newest`, "the one I just placed" counts too."""
    text = without_words(text, "records.not_positions")
    for index in words("records")["positions"]:
        if any(_points(match) for match in pattern_of(f"records.positions.{index}").finditer(text)):
            return int(index)
    return -1 if newest and has_word(text, "records.newest_order") else None


def _points(word: re.Match[str]) -> bool:
    """Whether it points at a record, as "the later one" does and "make it later" does not."""
    before, after = word.string[: word.start()], word.string[word.end() :]
    is_alone = not any(character.isalnum() for character in before + after)
    has_pointer = has_word(word[0][-1] + after[:2], "records.pointers") or starts_with(after, "records.pointers")
    return is_alone or has_pointer or ends_with(before, "records.articles")


def without(text: str, spans: Iterable[Found[Any]]) -> str:
    """The text with spaces in place of these spans, so that offsets still hold."""
    characters = list(text)
    for span in spans:
        characters[span.start : span.end] = " " * (span.end - span.start)
    return "".join(characters)
