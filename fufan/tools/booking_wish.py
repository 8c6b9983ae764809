"""What a guest wants of a booking, and how their words amend it."""

import datetime as dt
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from fufan.dialogue import PROPOSAL_LIFETIME
from fufan.language.clock import Clock, read_clock
from fufan.language.dates import read_date
from fufan.language.party import read_party
from fufan.language.text import normalise
from fufan.restaurant.catalogue import Seating, Span, Table
from fufan.restaurant.timetable import Timetable, after_midnight, later_by, likeliest
from fufan.restaurant.value import Value
from fufan.tools.result import BadArgument
from fufan.tools.tool import SharedArguments
from fufan.tools.turn import Turn

T = TypeVar("T")

_LONGEST_NOTE = 200
_ROUND_UP_TO = dt.timedelta(minutes=5)
_AFTERNOON = dt.time(12)
_Name = Annotated[str, Field(max_length=100)]


class Amendment(SharedArguments):
    """In the guest's words. What is empty stays as it was."""

    date: str = ""
    time: str = ""
    party_size: str = ""
    more_people: int = 0
    later_minutes: Annotated[int, Field(ge=-999_999, le=999_999)] = 0
    seating: Seating | None = None
    name: _Name = ""
    phone: str = ""
    note: str = ""
    room: _Name = ""
    unclear: tuple[Literal["date", "time", "party_size"], ...] = ()
    """Changed without saying to what, and so to be asked for."""


class Wish(Value):
    date: dt.date | None = None
    time: dt.time | None = None
    part_of_day: str = ""
    """Words such as "lunch", kept until the hour is known."""
    party_size: int | None = None
    seating: Seating | None = None
    note: str = ""
    room: str = ""
    """The name of the one that was asked for."""

    def arguments(self) -> dict[str, Any]:
        """The arguments that would make this wish again. Seconds mark a time as a 24-hour one."""
        return {
            "date": str(self.date or ""),
            "time": self.part_of_day if self.time is None else self.time.isoformat(),
            "party_size": str(self.party_size or ""),
            "seating": self.seating,
            "note": self.note,
            "room": self.room,
        }

    def starting(self, start: dt.datetime) -> "Wish":
        return self.but(date=start.date(), time=start.time(), part_of_day="")


def timetable(turn: Turn) -> Timetable:
    policy = turn.catalogue.policies.booking
    if turn.write_key:
        # The notice was enough when the booking was proposed, and the time taken to say yes does not count against it.
        grace = PROPOSAL_LIFETIME // dt.timedelta(minutes=1)
        policy = policy.but(min_notice_minutes=max(0, policy.min_notice_minutes - grace))
    return Timetable(turn.store, policy, turn.now)


def room_named(turn: Turn, words: str) -> Table | None:
    said = normalise(words)
    rooms = (table for table in turn.store.tables if table.kind == "room" and normalise(table.name) in said)
    return max(rooms, key=lambda room: len(room.name), default=None)


def amended(turn: Turn, wish: Wish, said: Amendment) -> Wish:
    if said.date:
        wish = wish.but(date=_read("date", said.date, lambda text: read_date(text, turn.now.date())))
    if said.time:
        wish = _timed(turn, wish, _read("time", said.time, read_clock), said.time)
    if said.later_minutes and wish.date and wish.time is not None:
        start = dt.datetime.combine(wish.date, wish.time)
        wish = wish.starting(start + dt.timedelta(minutes=said.later_minutes))
    if said.party_size:
        wish = wish.but(party_size=_read("party_size", said.party_size, read_party))
    if said.more_people and wish.party_size:
        wish = wish.but(party_size=max(1, wish.party_size + said.more_people))
    wish = wish.but(**dict.fromkeys(said.unclear))
    if said.note not in wish.note:
        wish = wish.but(note=f"{wish.note} {said.note}".strip()[:_LONGEST_NOTE])
    if room := room_named(turn, said.room):
        return wish.but(seating="room", room=room.name)
    return wish.but(seating=said.seating, room="") if said.seating else wish


def _read(name: str, loose: str, reader: Callable[[str], T | None]) -> T:
    if (value := reader(loose)) is None:
        raise BadArgument(f"{name} could not be read. Pass the guest's own words for it, or leave it empty.")
    return value


def _timed(turn: Turn, wish: Wish, clock: Clock, words: str) -> Wish:
    if clock.after is not None:
        start = later_by(turn.now, clock.after)
        return wish.starting(start + (start.replace(minute=0, second=0, microsecond=0) - start) % _ROUND_UP_TO)
    earlier = read_clock(wish.part_of_day) if wish.part_of_day else None
    period = clock.period or (earlier.period if earlier else None)
    span = Span(start=period[0], end=period[1]) if period else None
    if not clock.readings:
        still_fits = span is not None and wish.time is not None and wish.time in span
        return wish if still_fits else wish.but(time=None, part_of_day=words)
    at = likeliest([each for each in clock.readings if span and each in span] or clock.readings, turn.store.hours)
    start = timetable(turn).moment(wish.date or turn.now.date(), at)
    # "Friday night at one" is in the small hours of Saturday, and so is a bare "one" said on Friday evening.
    small_hours = after_midnight(at, turn.store.hours) or at.hour == 0
    same_night = start < turn.now if start.date() == turn.now.date() else span is not None and span.start >= _AFTERNOON
    return wish.starting(start + dt.timedelta(days=small_hours and same_night))
