"""Keeps the demo worth trying on any day: its member has a fresh order to refund and a booking to change."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, func, select

from fufan.folder import DEMO, read_folder
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.records import Booking
from fufan.restaurant.seating import free_table
from fufan.storage import bookings, members, schema
from fufan.storage.database import Database
from fufan.storage.rows import upsert

STALE = timedelta(hours=18)
"""Less than the demo's refund window."""


def refresh(database: Database, now: datetime) -> None:
    """Lays the folder's history down again once its newest order is stale. Visitors' own records stay."""
    folder = read_folder(DEMO, now=now)
    numbers = [order.number for order in folder.orders]
    with database.write() as connection:
        newest = connection.scalar(
            select(func.max(schema.orders.c.placed_at)).where(schema.orders.c.number.in_(numbers))
        )
        if newest and now - newest < STALE:
            return
        connection.execute(schema.refunds.delete().where(schema.refunds.c.order.in_(numbers)))
        upsert(
            connection, schema.members, [each for each in folder.members if not members.with_id(connection, each.id)]
        )
        upsert(connection, schema.held_coupons, folder.held_coupons)
        upsert(connection, schema.orders, folder.orders)
        for booking in folder.bookings:
            upsert(connection, schema.bookings, [_at_a_free_table(connection, folder.catalogue, booking)])


def _at_a_free_table(connection: Connection, catalogue: Catalogue, booking: Booking) -> Booking:
    store = next(store for store in catalogue.stores if store.id == booking.store_id)
    when = booking.starts_at, booking.ends_at
    others = [hold for hold in bookings.holds(connection, store.id, *when) if hold.booking != booking.number]
    table = free_table(store.tables, others, *when, booking.party_size, booking.kind)
    return booking.but(table=table.name if table else "")
