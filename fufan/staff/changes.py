"""Who makes a change, the locks it takes, and how it can fail."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import Connection, select

from fufan.restaurant.records import Booking, Order, Refund, Ticket
from fufan.restaurant.value import Language
from fufan.storage import audit, notices, schema
from fufan.storage.database import Database
from fufan.storage.notices import Notice
from fufan.storage.rows import load
from fufan.wording import Voice

R = TypeVar("R", Order, Refund, Booking, Ticket)

_TABLES = {Order: schema.orders, Refund: schema.refunds, Booking: schema.bookings, Ticket: schema.tickets}


class NotFound(LookupError):
    """Also for another store's record, so that its number reveals nothing."""


class Refused(ValueError):
    """The change is not allowed as things stand. Nothing was written."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values
        super().__init__(self.say("en"))

    def say(self, language: Language) -> str:
        return Voice(language, "")(self.key, **self.values)


@dataclass(frozen=True)
class Actor:
    """A member of staff, or the chain's own systems."""

    database: Database
    name: str
    stores: frozenset[str] | None = None
    """None is all of them."""
    may_return_money: bool = True

    def covers(self, store_id: str) -> bool:
        return self.stores is None or store_id in self.stores

    def find(self, shape: type[R], number: str) -> R:
        with self.database.read() as connection:
            found = load(connection, shape, select(_TABLES[shape]).filter_by(number=number))
        if not found or not self.covers(found[0].store_id):
            raise NotFound(number)
        return found[0]

    @contextmanager
    def changing(self, shape: type[R], number: str) -> Iterator[tuple[Connection, R]]:
        """The record, read afresh under the locks that its guest's own changes take."""
        seen = self.find(shape, number)
        with self.database.write(f"guest {seen.guest_id}", f"store {seen.store_id}") as connection:
            yield connection, self.find(shape, number)

    def log(self, connection: Connection, event: str, record: R) -> None:
        audit.record(connection, self.name, f"audit.{event}", record.number, record.store_id)

    def announce(self, connection: Connection, event: str, record: R, *, amount: int = 0, text: str = "") -> None:
        """Logs the event, and tells the record's guest."""
        self.log(connection, event, record)
        notice = Notice(guest_id=record.guest_id, kind=event, number=record.number, amount=amount, text=text)
        notices.post(connection, notice)
