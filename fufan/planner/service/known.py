"""A booking as it stands at some point of a message."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fufan.planner.reading import Clause, Kind, Mention
from fufan.planner.service.desk import Desk, doing, found, says

AMENDING = ("book_table", "change_booking")


@dataclass(frozen=True)
class Known:
    party: int | None = None
    time: dt.time | None = None
    said: frozenset[Kind] = frozenset()
    """The kinds of value that the message has given so far."""
    last: Kind | None = None
    """The party or the clock, if one was just said and nothing but words of correction have followed."""
    is_retracted: bool = False
    """Whether any such word has followed it."""
    is_recounted: bool = False
    """Whether the message has given a new size, which its news of people then only explains."""

    @classmethod
    def before(cls, message: Sequence[Clause], desk: Desk) -> "Known":
        turn = desk.turn
        if desk.tool in AMENDING:
            return cls(turn.slots.party_size, turn.slots.time)
        is_made = doing(message, "booking_change") or any(says(clause, "made") for clause in message)
        if not desk.bookings or (doing(message, "book") and not is_made):
            return cls()
        days = {day.value for day in found(message, "date")}
        on_the_day = [each for each in desk.bookings if turn.local(each.starts_at).date() in days]
        meant = max(on_the_day or desk.bookings, key=lambda booking: booking.number == turn.focus.booking)
        return cls(meant.party_size, turn.local(meant.starts_at).time())

    def after(self, value: Mention) -> "Known":
        known = replace(self, said=self.said | {value.kind}, last=None, is_retracted=False)
        if value.kind == "party":
            return replace(known, party=value.value, last="party", is_recounted=self.party not in (None, value.value))
        if value.kind == "clock" and value.value.readings:
            return replace(known, time=value.value.readings[-1], last="clock")
        return known

    def hours_from(self, number: int) -> int:
        gap = abs(number - self.time.hour) % 12 if self.time else 12
        return min(gap, 12 - gap)


def unread(kind: Kind, at: int = 0) -> Mention:
    """A change by zero stands for one that cannot be read, and must be asked about. A shift's text is its slot."""
    if kind == "party":
        return Mention("party_change", at, at, "", 0)
    return Mention("shift", at, at, "date" if kind == "date" else "time", dt.timedelta())
