"""A second look at the numbers and people in a message, once it is known to be about a booking."""

from collections.abc import Sequence
from dataclasses import replace

from fufan.language.clock import read_clock
from fufan.language.shifts import find_minutes_alone, is_a_vague_shift
from fufan.language.wordlists import ends_with, has_word, is_only, pattern_of, starts_with
from fufan.planner.acts import QUIET
from fufan.planner.reading import Clause, Kind, Mention, blanked
from fufan.planner.service.desk import BOOKING_VALUES, SPEAKING, Desk, doing, found, is_of_the_past, read_as, says
from fufan.planner.service.figures import kinds_of, more_or_fewer, with_hours_settled
from fufan.planner.service.headcount import change_meant, others_in, party_meant
from fufan.planner.service.known import AMENDING, Known, unread
from fufan.planner.service.pointing import is_denied

_COUNTING = ("add", "set_quantity", "reduce", "remove")
_BORNE_OUT = 0.5


def noticed(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    """The clauses with their values as a booking should take them. A remark that holds one becomes a detail."""
    if not _is_about_a_booking(clauses, desk):
        return list(clauses)
    clauses = [with_hours_settled(each, clauses, desk) for each in clauses] if doing(clauses, "book") else clauses
    reader = _Reader(clauses, desk)
    return [reader.read(clause) if _may_hold_a_value(clause, desk) else clause for clause in clauses]


def _is_about_a_booking(clauses: Sequence[Clause], desk: Desk) -> bool:
    if doing(clauses, "book", "booking_change"):
        return True
    # In 算了，还是四个 only the last change is given up.
    is_given_up = any(map(_calls_it_off, clauses)) and not (desk.tool in AMENDING and _goes_back(clauses[-1]))
    if is_given_up or "which" in desk.missing or desk.tool == "cancel_booking":
        return False
    details = doing(clauses, "detail")
    if desk.tool in AMENDING or (found(details, "clock") and found(details, "party")):
        return True
    follows_one = details and desk.turn.focus.last_tool in (*AMENDING, "find_bookings")
    counts_anew = (
        more_or_fewer(each, number) for each in details if each.find("date") for number in each.find("number")
    )
    has_news = (found(clauses, "party_change") or any(counts_anew)) and not desk.turn.cart.lines
    return bool((follows_one or has_news) and desk.bookings)


def _calls_it_off(clause: Clause) -> bool:
    """That one guest cannot come reads much like a cancellation, and is none unless it says more."""
    if clause.find("party_change"):
        rest = replace(clause, text=blanked(clause, "party_change"))
        return clause.act in ("no", "booking_cancel") and (says(rest, "withdrawing") or says(rest, "not_needing"))
    return clause.act == "booking_cancel" or (clause.act == "no" and says(clause, "withdrawing"))


def _goes_back(clause: Clause) -> bool:
    return clause.act == "detail" and starts_with(clause.text, "service.after_all") and bool(clause.find("number"))


def _may_hold_a_value(clause: Clause, desk: Desk) -> bool:
    if _calls_it_off(clause):
        return False
    if clause.act in SPEAKING:
        return True
    if found([clause], "dish", "ingredient", "category") or is_of_the_past(clause):
        return False
    counts_no_dish = clause.act in _COUNTING and not desk.turn.cart.lines
    return clause.act in (*QUIET, "yes", "no", "pick") or counts_no_dish or bool(clause.find("party_change"))


class _Reader:
    """Goes through a message, keeping track of the booking as its words leave it."""

    def __init__(self, message: Sequence[Clause], desk: Desk) -> None:
        self.message, self.desk = message, desk
        self.known = Known.before(message, desk)
        self.latest: dict[Kind, tuple[Mention, Clause]] = {}

    def read(self, clause: Clause) -> Clause:
        values: list[Mention] = []
        position = 0
        for mention in self._mentions(clause):
            self._pass(clause.text[position : mention.start])
            for typed in self._typed(mention, clause):
                for value in self._as_meant(typed, clause):
                    values.append(value)
                    self._note(value, clause)
            position = mention.end
        self._pass(clause.text[position:])
        read = replace(clause, mentions=(*values, *self._moves(clause)))
        is_news = found([read], "party", "party_change") or {*found([read], "clock", "shift")} - {*clause.mentions}
        # A value that was read bears out even a faint act. Were it dropped, the next yes would book the old one.
        read = replace(read, confidence=max(read.confidence, _BORNE_OUT)) if is_news else read
        return self._as_a_detail(read, clause) if is_news and clause.act not in SPEAKING else read

    def _as_a_detail(self, read: Clause, remark: Clause) -> Clause:
        """The day and hour of a remark still count only if no others are known."""
        given = {each.kind for each in found(doing(self.message, *SPEAKING), "date", "clock")}
        given |= {"date"} if self.desk.tool in AMENDING and self.desk.turn.slots.date else set()
        idle = [each for each in remark.mentions if each.kind in given]
        return read_as(replace(read, mentions=tuple(each for each in read.mentions if each not in idle)), "detail")

    def _mentions(self, clause: Clause) -> list[Mention]:
        others = others_in(clause, self.message) if self.known.party or clause.find("party") else []
        own = [each for each in clause.mentions if not any(other.start <= each.start < other.end for other in others)]
        # What comes before "this time" is how it was the last time.
        turning = pattern_of("service.this_visit").search(clause.text) if says(clause, "past_visit") else None
        current = (each for each in (*own, *others) if not turning or each.end > turning.end())
        return sorted(current, key=lambda each: each.start)

    def _pass(self, words: str) -> None:
        if not is_only(words, "service.correcting"):
            self.known = replace(self.known, last=None, is_retracted=False)
        elif self.known.last and has_word(words, "service.correcting"):
            self.known = replace(self.known, is_retracted=True)

    def _note(self, value: Mention, clause: Clause) -> None:
        is_meant = clause.act in SPEAKING or value.kind == "party" or value not in clause.mentions
        if is_meant and not is_denied(clause, value.start, value.end):
            self.known = self.known.after(value)
            self.latest[value.kind] = value, clause

    def _typed(self, number: Mention, clause: Clause) -> list[Mention]:
        """A bare number as the party or the hour that it is."""
        if number.kind != "number":
            return [number]
        count = int(number.value)
        if sign := more_or_fewer(clause, number):
            is_told = sign * count == sum(each.value for each in found(self.message, "party_change"))
            return [] if is_told else [replace(number, kind="party_change", value=sign * count)]
        kinds = kinds_of(number, clause, self.message, self.known, self.desk)
        if len(kinds) == 1:
            return [replace(number, kind=kinds[0], value=count if "party" in kinds else read_clock(str(count)))]
        return [unread(kind, number.start) for kind in kinds] or [number]

    def _as_meant(self, value: Mention, clause: Clause) -> list[Mention]:
        if value.kind == "party":
            return party_meant(value, clause, self.known)
        if value.kind == "party_change":
            return change_meant(value, clause, self.message, self.known)
        if value.kind in self.latest and value.kind in ("date", "clock") and clause.act in SPEAKING:
            return self._second(value, clause)
        return [value]

    def _second(self, value: Mention, clause: Clause) -> list[Mention]:
        """A second day or hour may correct the first, be the second best, or belong to the reason."""
        first, holder = self.latest[value.kind]
        before, after = clause.text[first.end if holder is clause else 0 : value.start], clause.text[value.end :]
        is_a_reason = ends_with(before, "service.reason_before") or starts_with(after, "service.reason_after")
        if is_a_reason or has_word(before, "service.failing_that"):
            return []
        is_vague = value.kind == "clock" and not (first.value.readings and value.value.readings)
        if is_vague or first.value == value.value or is_denied(clause, value.start, value.end):
            return [value]
        corrects = doing(self.message, "correct", "no", "hesitate") or has_word(before, "service.preferring")
        is_bare = holder is not clause and is_only(blanked(clause, *BOOKING_VALUES), "service.after_a_bare_number")
        moves_one = holder.act != "book" or (self.desk.bookings and doing(self.message, "booking_change"))
        return [value] if corrects or is_bare or moves_one else [unread(value.kind, value.start)]

    def _gives_an_hour(self) -> bool:
        hours = ((each, hour) for each in self.message for hour in found([each], "clock", "number"))
        return any(not is_denied(each, hour.start, hour.end) for each, hour in hours)

    def _moves(self, clause: Clause) -> list[Mention]:
        if not self.known.time or found(self.message, "shift"):
            return []
        if says(clause, "ill_timed") and self.desk.turn.proposal and not self._gives_an_hour():
            return [unread("clock")]
        if clause.find("clock"):
            return []
        if minutes := find_minutes_alone(clause.text, self.known.time):
            return [Mention("shift", each.start, each.end, "", each.value) for each in minutes if each.value]
        is_open = "clock" not in self.known.said and not found(self.message, "clock", "party")
        return [unread("clock")] if is_open and clause.act in SPEAKING and is_a_vague_shift(clause.text) else []
