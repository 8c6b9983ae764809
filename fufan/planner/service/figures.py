"""What a bare number counts in talk of a booking: "make it 8" may be an hour or a party."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from fufan.language.clock import read_clock
from fufan.language.people import EN_PERSON, ZH_PERSON, find_lists
from fufan.language.rules import compiled
from fufan.language.wordlists import ends_with, has_word, is_only, starts_with
from fufan.planner.cues import cue
from fufan.planner.reading import Clause, Kind, Mention
from fufan.planner.service.desk import SPEAKING, Desk, found, says
from fufan.planner.service.known import Known
from fufan.planner.service.pointing import is_denied
from fufan.tools.clues import position_in

_PARTY: tuple[Kind, ...] = ("party",)
_HOUR: tuple[Kind, ...] = ("clock",)
_EITHER = _PARTY + _HOUR
_CLEARLY_NEARER = 2
_NEARBY = {True: 12, False: 6}
"""In characters, by whether they are ASCII."""


def with_hours_settled(clause: Clause, message: Sequence[Clause], desk: Desk) -> Clause:
    """In "I finish at 5 so book us for 6", 5 is not the booking's hour and 6 is not its party."""
    hours = [m for m in clause.find("party") if _is_timed(m, clause, message) and _is_an_hour(m.value, desk)]
    as_hours = {each: replace(each, kind="clock", value=read_clock(str(each.value))) for each in hours}
    return replace(clause, mentions=tuple(as_hours.get(m, m) for m in clause.mentions if not _frees_them(m, clause)))


def _frees_them(hour: Mention, clause: Clause) -> bool:
    before, after = clause.text[: hour.start].removesuffix("at "), clause.text[hour.end :]
    return hour.kind == "clock" and (ends_with(before, "service.busy_until") or starts_with(after, "service.free_from"))


def _is_timed(party: Mention, clause: Clause, message: Sequence[Clause]) -> bool:
    hours = [(hour, each) for each in message for hour in each.find("clock")]
    is_open = all(is_only(hour.text, "service.evening") or _frees_them(hour, each) for hour, each in hours)
    waits = ((party.value - free.hour) % 12 for hour, _ in hours for free in hour.value.readings)
    is_led_up_to = bool(cue("before_an_hour").search(clause.text[: party.start])) or 1 in waits
    return is_open and is_led_up_to and bool(cue("for_an_hour").fullmatch(party.text))


def more_or_fewer(clause: Clause, number: Mention) -> int:
    """The sign of "two extra" or 少了俩, which count people. Zero for a number that is no such change."""
    before, after = clause.text[: number.start], clause.text[number.end :]
    if _counts_something_else(after) and not starts_with(after, "service.chairs"):
        return 0
    marked = (
        sign
        for way, sign in {"fewer": -1, "more": 1}.items()
        if ends_with(before, f"service.{way}.before") or starts_with(after, f"service.{way}.after")
    )
    return 0 if ends_with(before, "service.bounds") else next(marked, 0)


def _counts_something_else(after: str) -> bool:
    return starts_with(after, "service.not_heads") or starts_with(after.lstrip("个"), "service.wishes")


def kinds_of(number: Mention, clause: Clause, message: Sequence[Clause], known: Known, desk: Desk) -> tuple[Kind, ...]:
    """None for a number that is about something else, and both where either is as likely."""
    if not _is_a_value(number, clause, known):
        return ()
    value, before = int(number.value), clause.text[: number.start]
    measured = starts_with(number.text + clause.text[number.end :][:1], "service.head_measures")
    measured = measured or starts_with(clause.text[number.end :], "service.head_measures")
    if measured or ends_with(before, "service.heads_before"):
        return _PARTY
    if not _is_an_hour(value, desk):
        hour, minutes = divmod(value, 100)
        is_a_time = hour and minutes in (0, 15, 30, 45) and _is_an_hour(hour, desk)
        return _HOUR if is_a_time and "time" in desk.missing else _PARTY
    if replaced := _kind_replaced(message, known):
        return replaced
    follows_an_hour = any(clock.end <= number.start for clock in clause.find("clock"))
    if follows_an_hour and known.last != "party" and ends_with(before, "service.new_value"):
        return _HOUR
    has_party = known.party or found(message, "party")
    if known.last and known.is_retracted and not (has_party and known.time):
        return (known.last,)
    if not has_party:
        return _PARTY
    if "time" in desk.missing or not known.time or not known.party:
        return _HOUR
    return _nearer(value, message, known)


def _is_a_value(number: Mention, clause: Clause, known: Known) -> bool:
    """It stands with no noun of its own. In a remark it also takes a word that marks it as the new value."""
    before, after = clause.text[: number.start], clause.text[number.end :]
    is_a_label = ends_with(before, "service.labels") and before != "is "
    if number.value < 1 or is_a_label or position_in(clause.text) is not None:
        return False
    if number.value == 1 and (says(clause, "booking") or ends_with(before, "service.pointing")):
        return False
    ends = is_only(after, "service.after_a_bare_number") or starts_with(after.lstrip("个位,"), "service.after_a_value")
    ends = ends or after.startswith(",")
    ends = ends or any(0 <= each.start - number.end <= 1 for each in found([clause], "date", "clock", "party"))
    if starts_with(after, "service.of_them") or compiled(rf"\s{EN_PERSON}|[个位]?{ZH_PERSON}").match(after):
        return False
    if has_word(before[-_NEARBY[before.isascii()] :], "service.retracting") and not _counts_something_else(after):
        return ends or clause.act in SPEAKING
    if clause.act not in SPEAKING or known.said >= {"party", "clock"}:
        markers = ("correcting", "heads_before", "new_value", "after_all")
        return ends and (bool(known.last) or any(ends_with(before, f"service.{words}") for words in markers))
    leads = clause.act == "book" or (len(clause.mentions) == 1 and not before.strip())
    return ends or (leads and not known.party and number.value > 1 and not _counts_something_else(after))


def _is_an_hour(number: int, desk: Desk) -> bool:
    """One at which a table could be had, or nearly."""
    hours = {hour % 24 for each in (number, number + 12 * (number < 12)) for hour in (each - 1, each, each + 1)}
    return number <= 24 and any(dt.time(hour) in span for hour in hours for span in desk.turn.store.hours)


def _kind_replaced(message: Sequence[Clause], known: Known) -> tuple[Kind, ...]:
    """In "7, not 6" and "from 6 to 7", the number that is given up shows what both count."""
    for clause, old in ((each, number) for each in message for number in each.find("number")):
        if is_denied(clause, old.start, old.end) or ends_with(clause.text[: old.start], "service.old_value"):
            return _PARTY * (int(old.value) == known.party) + _HOUR * (known.hours_from(int(old.value)) == 0)
    return ()


def _nearer(number: int, message: Sequence[Clause], known: Known) -> tuple[Kind, ...]:
    """People change a value by a little, and say why."""
    hours, heads = known.hours_from(number), abs(number - (known.party or 0))
    changes = any(says(clause, "changing") or says(clause, "revising") for clause in message)
    if changes and (hours == 0) != (heads == 0):
        return _PARTY if heads else _HOUR
    near = _PARTY if heads < hours else _HOUR if hours == 0 or hours + _CLEARLY_NEARER <= heads else ()
    text = " ".join(clause.text for clause in message)
    is_timing = has_word(text, "service.timing") or len(found(message, "clock")) > (known.last == "clock")
    people = (term.value.role for listed in find_lists(text) for term in listed)
    is_counting = found(message, "party_change") or has_word(text, "service.counting")
    if is_counting or (not is_timing and {"companions", "children", "named"} & {*people}):
        return _EITHER if near == _HOUR else _PARTY
    if known.last:
        return (known.last,) if near in ((), (known.last,)) else _EITHER
    return near or (_HOUR if is_timing else _EITHER)
