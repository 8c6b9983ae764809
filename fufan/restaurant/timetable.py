"""When a store takes bookings, and what it can offer instead of a time that it cannot take."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import chain, islice
from typing import Literal

from fufan.restaurant.catalogue import BookingPolicy, Seating, Span, Store, Table, within
from fufan.restaurant.records import Hold
from fufan.restaurant.seating import free_table

Obstacle = Literal["too_soon", "too_far", "closed", "full"]

_STEP = timedelta(minutes=30)
_STEPS_EITHER_WAY = 16
_DAYS_TRIED = 3
_DAY = timedelta(days=1)


def likeliest(readings: Sequence[time], hours: tuple[Span, ...]) -> time:
    """A bare hour is the one at which the store is open, and the evening if both are."""
    return max(readings, key=lambda reading: (within(hours, reading), reading))


def after_midnight(moment: time, hours: tuple[Span, ...]) -> bool:
    """Whether a time belongs to the opening that began on the day before."""
    return any(span.end <= span.start and moment < span.end for span in hours)


def later_by(moment: datetime, delay: timedelta) -> datetime:
    """In elapsed time, which differs from the wall clock's on the days when the clocks change."""
    return (moment.astimezone(UTC) + delay).astimezone(moment.tzinfo)


@dataclass(frozen=True)
class Timetable:
    store: Store
    policy: BookingPolicy
    now: datetime
    """In the restaurant's timezone."""

    @property
    def earliest(self) -> datetime:
        return later_by(self.now, timedelta(minutes=self.policy.min_notice_minutes))

    @property
    def last_day(self) -> date:
        return self.now.date() + timedelta(days=self.policy.days_ahead)

    def moment(self, day: date, at: time) -> datetime:
        """A time that the clocks skip becomes the one that they show instead."""
        return later_by(datetime.combine(day, at, self.now.tzinfo), timedelta())

    def end_of(self, start: datetime) -> datetime:
        return later_by(start, timedelta(minutes=self.policy.minutes))

    def obstacle_on(self, day: date) -> Obstacle | None:
        if day < self.now.date():
            return "too_soon"
        return "too_far" if day > self.last_day else None

    def obstacle_at(self, start: datetime) -> Obstacle | None:
        """Why nobody can book this time, however many tables are free."""
        if obstacle := self.obstacle_on(start.date()):
            return obstacle
        if not within(self.store.hours, start.time()):
            return "closed"
        return "too_soon" if start.timestamp() < self.earliest.timestamp() else None

    def table_at(self, start: datetime, holds: Sequence[Hold], party: int, seating: Seating | None) -> Table | None:
        return free_table(self.store.tables, holds, start, self.end_of(start), party, seating)

    def stretch_around(self, start: datetime) -> tuple[datetime, datetime]:
        """The time whose holds `alternatives` needs."""
        anchor = self._anchor(start)
        return anchor - (_DAYS_TRIED + 1) * _DAY, self.end_of(anchor + (_DAYS_TRIED + 1) * _DAY)

    def alternatives(
        self, start: datetime, holds: Sequence[Hold], party: int, seating: Seating | None
    ) -> list[datetime]:
        """Up to three starts that can be had, in order: the nearest ones, and the same time on another day."""
        anchor = self._anchor(start)
        on_the_grid = anchor.replace(minute=anchor.minute // 30 * 30)
        around = [later_by(on_the_grid, n * _STEP) for n in range(-_STEPS_EITHER_WAY, _STEPS_EITHER_WAY + 1)]
        nearest = sorted(around, key=lambda each: (abs(each - anchor), each))
        days = [anchor + sign * n * _DAY for n in range(_DAYS_TRIED + 1) for sign in (1, -1)]
        next_day = [each + _DAY for each in nearest]

        def first(count: int, *starts: list[datetime]) -> list[datetime]:
            open_ = (each for each in chain(*starts) if not self.obstacle_at(each))
            return list(islice((each for each in open_ if self.table_at(each, holds, party, seating)), count))

        return sorted({*first(2, nearest, next_day), *first(1, days)})

    def _anchor(self, start: datetime) -> datetime:
        """The same time on the closest day that can be booked."""
        return self.moment(min(max(start.date(), self.now.date()), self.last_day), start.time())
