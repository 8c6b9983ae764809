"""One store's day of service, and where its bookings fall on a timeline."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Self

from fufan.restaurant.catalogue import Store

HOUR = timedelta(hours=1)
DAY = timedelta(days=1)


@dataclass(frozen=True)
class ServiceDay:
    """In a store that closes after midnight, the small hours belong to the evening before."""

    store: Store
    date: date
    zone: tzinfo

    @classmethod
    def around(cls, store: Store, moment: datetime, zone: tzinfo) -> Self:
        day = cls(store, moment.astimezone(zone).date(), zone)
        return day if moment >= day.start else cls(store, day.date - DAY, zone)

    @property
    def start(self) -> datetime:
        last_closing = max((span.end for span in self.store.hours if span.end <= span.start), default=time())
        return datetime.combine(self.date, last_closing, self.zone)

    @property
    def end(self) -> datetime:
        return self.start + DAY

    def at(self, clock: time) -> datetime:
        moment = datetime.combine(self.date, clock, self.zone)
        return moment if moment >= self.start else moment + DAY

    def stretch(self, since: time | None, until: time | None) -> tuple[datetime, datetime]:
        """A missing time is that end of the day."""
        start, end = self.at(since) if since else self.start, self.at(until) if until else self.end
        return start, end if end > start else end + DAY


@dataclass(frozen=True)
class Timeline:
    start: datetime
    end: datetime

    @classmethod
    def covering(cls, day: ServiceDay, stretches: list[tuple[datetime, datetime]]) -> Self:
        """Whole hours, from opening to closing and as far beyond as `stretches` go."""
        opening = [day.stretch(span.start, span.end) for span in day.store.hours] or [(day.start, day.end)]
        starts, ends = zip(*opening, *stretches, strict=True)
        start = max(min(starts), day.start).astimezone(day.zone).replace(minute=0, second=0, microsecond=0)
        return cls(start, start - (start - max(ends)) // HOUR * HOUR)

    @property
    def hours(self) -> list[datetime]:
        return [self.start + count * HOUR for count in range((self.end - self.start) // HOUR)]

    def place(self, moment: datetime) -> float:
        """In per cent of the width."""
        return round(100 * min(max((moment - self.start) / (self.end - self.start), 0), 1), 2)
