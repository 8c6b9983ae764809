"""Which of a guest's orders or bookings they mean."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import TypeVar

from fufan.restaurant.catalogue import Span
from fufan.restaurant.records import Booking, Order

R = TypeVar("R", Order, Booking)

_ROUGHLY = timedelta(minutes=45)
_LOOSE_EDGE = timedelta(minutes=90)


@dataclass(frozen=True)
class Clues:
    """What a guest said of a record. What they did not say fits every record."""

    day: date | None = None
    week: int | None = None
    """Weeks from this one, which starts on Monday."""
    times: tuple[time, ...] = ()
    """The readings of one spoken time."""
    part_of_day: Span | None = None
    dishes: tuple[frozenset[str], ...] = ()
    """For each dish that they named, the names that it could be."""
    party_size: int | None = None
    total: int | None = None
    traits: frozenset[str] = frozenset()
    """Any of an order's status and service, or a booking's kind."""
    position: int | None = None
    """An index into the records that fit, earliest first."""
    largest: bool | None = None
    other: bool = False
    """Not the record last talked about."""


def moment_of(record: Order | Booking) -> datetime:
    return record.placed_at if isinstance(record, Order) else record.starts_at


def fits(record: Order | Booking, clues: Clues, now: datetime) -> bool:
    moment = moment_of(record).astimezone(now.tzinfo)
    near = (abs(datetime.combine(moment.date(), each, moment.tzinfo) - moment) <= _ROUGHLY for each in clues.times)
    when = (
        clues.day in (None, moment.date())
        and clues.week in (None, ((moment.date() - now.date()).days + now.weekday()) // 7)
        and (not clues.times or any(near))
        and (clues.part_of_day is None or moment.time() in clues.part_of_day)
    )
    if isinstance(record, Booking):
        return when and clues.party_size in (None, record.party_size) and clues.traits <= {record.kind}
    items = {line.item for line in record.lines}
    return (
        when
        and all(items & dish for dish in clues.dishes)
        and clues.total in (None, record.total)
        and clues.traits <= {record.status, record.service}
    )


def select(records: Sequence[R], clues: Clues, now: datetime, in_hand: str, suits: Callable[[R], bool]) -> list[R]:
    """The records that could be meant, earliest first.

    The one `in_hand` wins if it fits. Those that the task `suits` win over the rest, which are
    returned only so that the guest can be told why not.
    """
    attempts = ([record for record in records if fits(record, each, now)] for each in _readings(clues, now))
    found = sorted(next(filter(None, attempts), []), key=moment_of)
    if clues.other:
        found = [record for record in found if record.number != in_hand]
    live = [record for record in found if record.status != "cancelled"] or found
    if clues.position is not None:
        return live[clues.position :][:1]
    if clues.largest is not None:
        return sorted(live, key=_size, reverse=clues.largest)[:1]
    if len(exact := [each for each in live if moment_of(each).astimezone(now.tzinfo).time() in clues.times]) == 1:
        return exact
    if held := [record for record in found if record.number == in_hand]:
        return held
    return [record for record in found if suits(record)] or live[-1:]


def _readings(clues: Clues, now: datetime) -> list[Clues]:
    """Strictest first: "at lunch" is today's lunch if there was one, and people put its edges loosely."""
    if not (part := clues.part_of_day):
        return [clues]
    start, end = (datetime.combine(now.date(), edge) for edge in (part.start, part.end))
    loosely = replace(clues, part_of_day=Span(start=(start - _LOOSE_EDGE).time(), end=(end + _LOOSE_EDGE).time()))
    return [replace(clues, day=clues.day or now.date()), clues, loosely]


def _size(record: Order | Booking) -> int:
    return record.total if isinstance(record, Order) else record.party_size
