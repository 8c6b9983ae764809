"""A second look at the numbers and people in a message, once it is known to be about a booking.

What might change the party or the hour but cannot be read is marked as a change by zero, so that it is asked about.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from fufan.language.clock import read_clock
from fufan.language.party_changes import find_others
from fufan.language.people import find_lists
from fufan.language.shifts import find_minutes_alone, is_a_vague_shift
from fufan.language.wordlists import ends_with, has_word, is_only, starts_with
from fufan.planner.acts import QUIET
from fufan.planner.reading import Clause, Kind, Mention
from fufan.planner.service.desk import SPEAKING, Desk, doing, found, read_as, says
from fufan.planner.service.figures import Known, kinds_of, more_or_fewer
from fufan.planner.service.pointing import is_denied

_AMENDING = ("book_table", "change_booking")
_COUNTING = ("add", "set_quantity", "reduce", "remove")
_LONGEST_NAME = 12


def noticed(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    """The clauses with their values as a booking should take them. A remark that holds one becomes a detail."""
    if not _is_about_a_booking(clauses, desk):
        return list(clauses)
    reader = _Reader(clauses, desk)
    return [reader.read(clause) if _may_hold_a_value(clause, desk) else clause for clause in clauses]


def _is_about_a_booking(clauses: Sequence[Clause], desk: Desk) -> bool:
    endings = [clause for clause in doing(clauses, "no", "booking_cancel") if not clause.find("party_change")]
    if any(clause.act != "no" or says(clause, "withdrawing") for clause in endings) or "which" in desk.missing:
        return bool(doing(clauses, "book", "booking_change"))
    just_made = desk.bookings and desk.turn.focus.last_tool in (*_AMENDING, "find_bookings")
    details = doing(clauses, "detail")
    is_implied = details and (just_made or (found(details, "clock") and found(details, "party")))
    return bool(desk.tool in _AMENDING or doing(clauses, "book", "booking_change") or is_implied)


def _may_hold_a_value(clause: Clause, desk: Desk) -> bool:
    if clause.act in SPEAKING or clause.find("party_change"):
        return clause.act in SPEAKING or not clause.find("dish")
    if found([clause], "dish", "ingredient", "category") or says(clause, "past_visit"):
        return False
    return clause.act in (*QUIET, "yes", "no", "pick") or (clause.act in _COUNTING and not desk.turn.cart.lines)


def _known(clauses: Sequence[Clause], desk: Desk) -> Known:
    turn = desk.turn
    if desk.tool in _AMENDING:
        return Known(turn.slots.party_size, turn.slots.time)
    if not desk.bookings or (doing(clauses, "book") and not doing(clauses, "booking_change")):
        return Known()
    days = {day.value for day in found(clauses, "date")}
    meant = max(
        desk.bookings, key=lambda each: (turn.local(each.starts_at).date() in days, each.number == turn.focus.booking)
    )
    return Known(meant.party_size, turn.local(meant.starts_at).time())


def _unread(kind: Kind, start: int = 0, end: int = 0) -> Mention:
    if kind == "party":
        return Mention("party_change", start, end, "", 0)
    return Mention("shift", start, end, "", timedelta())


class _Reader:
    """Goes through a message, keeping track of the booking as its words leave it."""

    def __init__(self, message: Sequence[Clause], desk: Desk) -> None:
        self.message, self.desk = message, desk
        self.known = _known(message, desk)
        self.said: set[Kind] = set()
        self.is_recounted = False
        """Whether the message has given a new size, which its news of people then only explains."""

    def read(self, clause: Clause) -> Clause:
        mentions: list[Mention] = []
        others, position = list(self._others(clause)), 0
        rest = [each for each in clause.mentions if not any(o.start <= each.start < o.end for o in others)]
        for mention in sorted([*rest, *others], key=lambda each: each.start):
            self._pass(clause.text[position : mention.start])
            for value in self._as_meant(mention, clause):
                mentions.append(value)
                self._note(value, clause)
            position = mention.end
        self._pass(clause.text[position:])
        mentions += self._moves(clause)
        read = replace(clause, mentions=tuple(mentions))
        is_news = found([read], "party", "party_change") or {*found([read], "clock", "shift")} - {*clause.mentions}
        if is_news and clause.act not in ("book", "booking_change", "detail"):
            read = read_as(read, "detail")
        return read

    def _pass(self, words: str) -> None:
        if not is_only(words, "service.correcting"):
            self.known = replace(self.known, last=None)

    def _note(self, value: Mention, clause: Clause) -> None:
        if is_denied(clause, value.start, value.end) or ends_with(clause.text[: value.start], "service.old_value"):
            if value.kind != "party" or self.known.party:
                return
        if value.kind == "party":
            self.is_recounted = self.known.party not in (None, value.value)
            self.known = replace(self.known, party=value.value, last="party")
        elif value.kind == "clock" and value.value.readings:
            self.known = replace(self.known, time=value.value.readings[-1], last="clock")
        else:
            self.known = replace(self.known, last=None)
        if clause.act in SPEAKING or value.kind == "party":
            self.said.add(value.kind)

    def _as_meant(self, mention: Mention, clause: Clause) -> list[Mention]:
        before = clause.text[: mention.start]
        if mention.kind in ("date", "clock") and mention.kind in self.said and has_word(before, "service.failing_that"):
            return []
        if mention.kind == "number":
            return self._number(mention, clause)
        if mention.kind == "party":
            return self._party(mention, clause)
        return self._change(mention, clause) if mention.kind == "party_change" else [mention]

    def _number(self, number: Mention, clause: Clause) -> list[Mention]:
        if sign := more_or_fewer(clause, number):
            return self._change(replace(number, kind="party_change", value=sign * int(number.value)), clause)
        kinds = kinds_of(number, clause, self.message, self.known, self.desk)
        if len(kinds) > 1:
            return [_unread(kind, number.start, number.end) for kind in kinds]
        if kinds == ("party",):
            return self._party(replace(number, kind="party", value=int(number.value)), clause)
        if kinds and "clock" in self.said and has_word(clause.text[: number.start], "service.failing_that"):
            return []
        return [replace(number, kind="clock", value=read_clock(str(int(number.value)))) if kinds else number]

    def _party(self, party: Mention, clause: Clause) -> list[Mention]:
        """After the size of the party, another count may correct it, add to it, or pick some of it out."""
        before, after, known = clause.text[: party.start], clause.text[party.end :], self.known.party
        if not known:
            return [party]
        roles = {term.value.role for listed in find_lists(party.text) for term in listed}
        is_counted = bool(roles & {"total", "adults"}) or not roles
        if ends_with(before, "service.adding") and not ("speaker" in roles and is_counted):
            # A party that is named, or that the guest brings, counts the guest as the first one did.
            return [replace(party, kind="party_change", value=party.value - (not is_counted))]
        is_marked = any(has_word(before, f"service.{words}") for words in ("revising", "changing", "after_all"))
        if party.value >= known or is_marked or self.known.last or ends_with(before, "service.correcting"):
            is_brought = not (is_counted or roles & {"speaker", "alone"}) and party.value < known
            return [party] if not is_brought else [] if "party" in self.said else [_unread("party")]
        if not (is_counted or roles & {"speaker", "alone"}):
            return [] if "party" in self.said else [_unread("party")]
        has_its_own_verb = starts_with(after, "service.some_of_us") and not has_word(after, "service.attending")
        return [] if has_its_own_verb or clause.act not in SPEAKING else [party]

    def _change(self, change: Mention, clause: Clause) -> list[Mention]:
        adds = has_word(clause.text[: change.end], "service.adding")
        if self.is_recounted and not adds:
            return []
        following = self.message[self.message.index(clause) + 1 :]
        if change.value < 0 and self.known.time and "party" not in self.said and found(following, "date", "clock"):
            # That someone cannot come may only be why the day is changed.
            return [] if found([clause], "date", "clock") else [_unread("party")]
        return [change]

    def _others(self, clause: Clause) -> Iterator[Mention]:
        """People who are named beside the party and not counted in it."""
        if not (self.known.party or clause.find("party")):
            return
        text = clause.text
        for each in found([clause], "party", "party_change", "date", "clock"):
            text = text[: each.start] + "□" * (each.end - each.start) + text[each.end :]
        is_explained = found(self.message, "party_change") or any(map(_is_a_total, found(self.message, "party")))
        others = find_others(text)
        for other in others:
            if (
                not is_explained
                or has_word(text[: other.start], "service.adding")
                or (not clause.find("party_change") and text[: other.start].endswith("and "))
            ):
                yield Mention("party_change", other.start, other.end, text[other.start : other.end], other.value)
        rest = text.rpartition("□")[2].strip(" ,") if clause.find("party") or "□" not in text else ""
        is_open_ended = (
            starts_with(rest, "service.adding") and len(rest) <= _LONGEST_NAME * (1 + rest.isascii()) // 2 + 2
        )
        is_news = has_word(text, "service.comings") and not is_explained
        if not (others or clause.find("number") or says(clause, "wishes") or says(clause, "room")) and (
            is_open_ended or is_news
        ):
            yield _unread("party", len(text), len(text))

    def _moves(self, clause: Clause) -> list[Mention]:
        if not self.known.time or found(self.message, "shift") or clause.find("clock"):
            return []
        if minutes := find_minutes_alone(clause.text, self.known.time):
            return [Mention("shift", each.start, each.end, "", each.value) for each in minutes if each.value]
        is_vague = clause.act in SPEAKING and is_a_vague_shift(clause.text)
        return [_unread("clock")] if is_vague and "clock" not in self.said and not found(self.message, "clock") else []


def _is_a_total(party: Mention) -> bool:
    return any(term.value.role == "total" for listed in find_lists(party.text) for term in listed)
