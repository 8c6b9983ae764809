"""The throw-away database that a replay writes to, filled from recorded facts."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, Table, event

from fufan.replay.recording import Recording
from fufan.restaurant.records import Booking, HeldCoupon, Hold, Member, Order, Refund, Ticket
from fufan.restaurant.value import Value
from fufan.storage import members, orders, schema
from fufan.storage.database import Database
from fufan.storage.rows import upsert
from fufan.storage.turns import StoredTurn

Facts = Mapping[str, Any]

RECORDS: dict[str, tuple[type[Value], Table]] = {
    "member": (Member, schema.members),
    "coupons": (HeldCoupon, schema.held_coupons),
    "order": (Order, schema.orders),
    "orders": (Order, schema.orders),
    "refunds": (Refund, schema.refunds),
    "bookings": (Booking, schema.bookings),
    "tickets": (Ticket, schema.tickets),
}
"""The facts that are lists of the guest's own records."""


def kind_of(fact: str) -> str:
    """The first word of its name, such as `order` for `order 880001@1`."""
    return fact.partition("@")[0].partition(" ")[0]


def numbers_made_in(stored: Iterable[StoredTurn]) -> set[str]:
    return {number for turn in stored for name, number in turn.facts.items() if kind_of(name) == "new"}


def own_numbers(recording: Recording) -> set[str]:
    """Of every order, refund, booking and ticket that is the guest's."""
    return numbers_made_in(recording.turns) | {
        record["number"]
        for facts in (recording.backdrop, *(turn.facts for turn in recording.turns))
        for name, records in facts.items()
        if kind_of(name) in RECORDS
        for record in records
        if "number" in record
    }


@contextmanager
def scratch_database() -> Iterator[Database]:
    with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{Path(folder, 'scratch.sqlite')}")) as database:
        # Recorded facts are partial: a refund may be known without its order.
        relaxed = "PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;"
        event.listen(database.engine, "connect", lambda connection, _: connection.executescript(relaxed))
        with database.write() as connection:
            schema.metadata.create_all(connection, checkfirst=False)
        yield database


class Scratch:
    def __init__(self, database: Database, recording: Recording) -> None:
        self.database = database
        self._recording = recording
        self._own = own_numbers(recording)
        self._zone = recording.catalogue.zone

    def learn(self, facts: Facts, *, records: bool = True) -> None:
        """Where a fact was read twice, the first reading wins."""
        with self.database.write() as connection:
            for name, fact in reversed(list(facts.items())):
                kind = kind_of(name)
                if kind == "sold_out":
                    self._set_sold_out(connection, fact)
                elif kind == "holds":
                    self._set_holds(connection, name, map(Hold.model_validate, fact))
                elif records and kind in RECORDS:
                    shape, table = RECORDS[kind]
                    upsert(connection, table, map(shape.model_validate, fact))

    def forget_after(self, moment: datetime, unborn: Collection[str]) -> None:
        """Takes out what had not happened yet, and leaves spent only the coupons of the orders that remain."""
        with self.database.write() as connection:
            for order in orders.all_of_guest(connection, self._recording.guest.id):
                if order.placed_at > moment or order.number in unborn:
                    members.mark_coupons(connection, order.held_coupons, used=False)
            for made_at in schema.orders.c.placed_at, schema.refunds.c.requested_at, schema.tickets.c.opened_at:
                connection.execute(made_at.table.delete().where(made_at > moment))
            for table in schema.orders, schema.refunds, schema.bookings, schema.tickets:
                connection.execute(table.delete().where(table.c.number.in_(unborn)))
            for order in orders.all_of_guest(connection, self._recording.guest.id):
                if order.status != "cancelled":
                    members.mark_coupons(connection, order.held_coupons, used=True)

    def _set_sold_out(self, connection: Connection, items: Iterable[str]) -> None:
        connection.execute(schema.sold_out.delete())
        for item in items:
            connection.execute(schema.sold_out.insert(), {"store_id": self._recording.guest.store_id, "item": item})

    def _set_holds(self, connection: Connection, name: str, holds: Iterable[Hold]) -> None:
        """Other people's bookings become blocks. The guest's own hold their tables themselves."""
        store_id, *stretch = name.removeprefix("holds ").rsplit(" ", 2)
        start, end = (datetime.fromisoformat(each.partition("@")[0]).replace(tzinfo=self._zone) for each in stretch)
        blocks = schema.blocks
        connection.execute(blocks.delete().where(blocks.c.ends_at > start, blocks.c.starts_at < end))
        if rows := [hold.model_dump(exclude={"booking"}) for hold in holds if hold.booking not in self._own]:
            connection.execute(blocks.insert().values(store_id=store_id), rows)
