"""Bookings, and the tables that they and staff's blocks hold."""

from datetime import datetime

from sqlalchemy import Connection, bindparam, func, literal, select, union_all

from fufan.restaurant.records import Booking, Hold
from fufan.storage.outbox import save_with_event
from fufan.storage.prepared import Prepared
from fufan.storage.rows import load
from fufan.storage.schema import blocks, bookings, sessions

_OF_GUEST = Prepared(select(bookings).where(bookings.c.guest_id == bindparam("guest")).order_by(bookings.c.starts_at))
_HOLDS = Prepared(
    union_all(
        *(
            select(source.c.table, source.c.starts_at, source.c.ends_at, number.label("booking")).where(
                source.c.store_id == bindparam("store"),
                source.c.ends_at > bindparam("start"),
                source.c.starts_at < bindparam("end"),
                *standing,
            )
            for source, number, standing in (
                (bookings, bookings.c.number, [bookings.c.status.in_([literal("booked"), literal("seated")])]),
                (blocks, literal(""), []),
            )
        )
    )
)


def of_guest(connection: Connection, guest_id: str) -> list[Booking]:
    return load(connection, Booking, _OF_GUEST, guest=guest_id)


def count_open_of_client(connection: Connection, client: str, now: datetime) -> int:
    guests = select("guest:" + sessions.c.id).where(sessions.c.client == client)
    still_open = (bookings.c.guest_id.in_(guests), bookings.c.status == "booked", bookings.c.starts_at > now)
    return connection.execute(select(func.count()).where(*still_open)).scalar_one()


def holds(connection: Connection, store_id: str, start: datetime, end: datetime) -> list[Hold]:
    return load(connection, Hold, _HOLDS, store=store_id, start=start, end=end)


def save(connection: Connection, booking: Booking) -> None:
    save_with_event(connection, bookings, booking)
