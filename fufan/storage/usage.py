"""The records that depend on a store or a table, for whoever edits one."""

from datetime import datetime

from sqlalchemy import Connection, func, select

from fufan.restaurant.records import Booking
from fufan.storage.bookings import save as save_booking
from fufan.storage.rows import load
from fufan.storage.schema import blocks, bookings, orders, sessions, tickets


def has_records(connection: Connection, store_id: str) -> bool:
    queries = (select(table.c.store_id).filter_by(store_id=store_id) for table in (sessions, orders, bookings, tickets))
    return any(connection.scalar(query.limit(1)) for query in queries)


def largest_party(connection: Connection, store_id: str, table: str, now: datetime) -> int:
    """Among the table's bookings that are still to end. 0 if there are none."""
    query = select(func.max(bookings.c.party_size)).filter_by(store_id=store_id, table=table)
    return connection.scalar(query.where(bookings.c.ends_at > now, bookings.c.status.in_(("booked", "seated")))) or 0


def rename_table(connection: Connection, store_id: str, old: str, new: str, now: datetime) -> None:
    """Bookings and blocks that are still to end keep holding the table."""
    ahead = select(bookings).filter_by(store_id=store_id, table=old).where(bookings.c.ends_at > now)
    for booking in load(connection, Booking, ahead):
        save_booking(connection, booking.but(table=new))
    connection.execute(blocks.update().filter_by(store_id=store_id, table=old).values(table=new))
