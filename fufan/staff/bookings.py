"""Seating a party, taking a booking by phone, and keeping tables out of the agent's hands."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal

from fufan.restaurant.catalogue import Store
from fufan.restaurant.records import Booking
from fufan.restaurant.seating import free_table
from fufan.staff.changes import Actor, NotFound, Refused
from fufan.storage import audit, bookings
from fufan.storage.numbers import unused_number
from fufan.storage.schema import blocks

Outcome = Literal["seated", "no_show", "cancelled"]


def settle(actor: Actor, number: str, status: Outcome) -> Booking:
    with actor.changing(Booking, number) as (connection, booking):
        if booking.status == status:
            return booking
        if booking.status != "booked":
            raise Refused(f"refusals.booking_is_{booking.status}", number=number)
        settled = booking.but(status=status)
        bookings.save(connection, settled)
        (actor.announce if status == "cancelled" else actor.log)(connection, f"booking_{status}", booking)
        return settled


def add(
    actor: Actor, store: Store, start: datetime, end: datetime, party_size: int, table: str = "", **contact: str
) -> Booking:
    """Staff may overrule notice, hours and a table's size, but never give one table to two parties."""
    with actor.database.write(f"store {store.id}") as connection:
        holds = bookings.holds(connection, store.id, start, end)
        if table:
            is_free = all(hold.table != table for hold in holds)
            given = next((each for each in store.tables if each.name == table and is_free), None)
        else:
            given = free_table(store.tables, holds, start, end, party_size)
        if not given:
            raise Refused("refusals.table_taken" if table else "refusals.no_table", table=table)
        number = unused_number(connection, "booking", start.date())
        booking = Booking(
            number=number,
            guest_id=f"phone:{number}",
            store_id=store.id,
            starts_at=start,
            ends_at=end,
            party_size=party_size,
            table=given.name,
            kind=given.kind,
        ).but(**contact)
        bookings.save(connection, booking)
        actor.log(connection, "booking_added", booking)
        return booking


def block(actor: Actor, store: Store, tables: Collection[str], start: datetime, end: datetime) -> set[str]:
    """Returns the numbers of the bookings that already hold those tables then. They stand."""
    rows = [{"store_id": store.id, "table": table, "starts_at": start, "ends_at": end} for table in tables]
    with actor.database.write(f"store {store.id}") as connection:
        connection.execute(blocks.insert(), rows)
        subject = f"{start:%Y-%m-%d %H:%M} {', '.join(tables)}"
        audit.record(connection, actor.name, "audit.tables_blocked", subject, store.id)
        holds = bookings.holds(connection, store.id, start, end)
    return {hold.booking for hold in holds if hold.booking and hold.table in tables}


def unblock(actor: Actor, store: Store, ids: Collection[int]) -> None:
    with actor.database.write(f"store {store.id}") as connection:
        lifted = blocks.delete().where(blocks.c.store_id == store.id, blocks.c.id.in_(ids)).returning(blocks.c.table)
        if not (tables := connection.scalars(lifted).all()):
            raise NotFound(ids)
        audit.record(connection, actor.name, "audit.tables_unblocked", ", ".join(tables), store.id)
