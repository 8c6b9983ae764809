"""What waits for the staff of one store."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Select, Table, func, select

from fufan.restaurant.records import Booking, Order, OrderStatus, Refund, Ticket
from fufan.restaurant.value import Value
from fufan.storage import chats
from fufan.storage.rows import load
from fufan.storage.schema import blocks, bookings, orders, refunds, tickets

MOST = 100
"""Rows read from one queue at a time."""

_IN_REVIEW = refunds.c.status == "review"
OWED = (refunds.c.status == "approved") & ~refunds.c.paid_out
OWED_BACK = (orders.c.status == "cancelled") & orders.c.paid & ~orders.c.paid_back & (orders.c.total > 0)
_OPEN = tickets.c.status == "open"
_NEW = orders.c.status == "placed"


class Block(Value):
    id: int
    store_id: str
    table: str
    starts_at: datetime
    ends_at: datetime


def _of(table: Table, store_id: str, *conditions: ColumnElement[bool]) -> Select[tuple[object, ...]]:
    return select(table).where(table.c.store_id == store_id, *conditions)


def orders_that_are(connection: Connection, store_id: str, *statuses: OrderStatus) -> list[Order]:
    """Oldest first."""
    query = _of(orders, store_id, orders.c.status.in_(statuses)).order_by(orders.c.placed_at)
    return load(connection, Order, query.limit(MOST))


def finished_orders(connection: Connection, store_id: str, since: datetime) -> list[Order]:
    """Newest first, but those still to be paid for come before all."""
    query = _of(orders, store_id, orders.c.status.in_(["completed", "cancelled"]), orders.c.placed_at > since)
    is_owed = (orders.c.status == "completed") & ~orders.c.paid
    return load(connection, Order, query.order_by(is_owed.desc(), orders.c.placed_at.desc()).limit(MOST))


def orders_ending_in(connection: Connection, store_id: str, digits: str) -> list[Order]:
    query = _of(orders, store_id, orders.c.number.endswith(digits, autoescape=True))
    return load(connection, Order, query.order_by(orders.c.placed_at.desc()).limit(MOST))


def cancelled_after_paying(connection: Connection, store_id: str) -> list[Order]:
    query = _of(orders, store_id, OWED_BACK)
    return load(connection, Order, query.order_by(orders.c.placed_at.desc()).limit(MOST))


def refunds_in_review(connection: Connection, store_id: str) -> list[Refund]:
    return load(connection, Refund, _of(refunds, store_id, _IN_REVIEW).order_by(refunds.c.requested_at).limit(MOST))


def refunds_owed(connection: Connection, store_id: str) -> list[Refund]:
    return load(connection, Refund, _of(refunds, store_id, OWED).order_by(refunds.c.requested_at).limit(MOST))


def refunds_settled(connection: Connection, store_id: str, limit: int, offset: int) -> list[Refund]:
    query = _of(refunds, store_id, ~_IN_REVIEW, ~OWED).order_by(refunds.c.requested_at.desc())
    return load(connection, Refund, query.limit(limit).offset(offset))


def orders_of(connection: Connection, these: list[Refund]) -> dict[str, Order]:
    query = select(orders).where(orders.c.number.in_({refund.order for refund in these}))
    return {order.number: order for order in load(connection, Order, query)}


def open_tickets(connection: Connection, store_id: str, limit: int, offset: int) -> list[Ticket]:
    """Urgent ones first, then whoever has waited longest."""
    query = _of(tickets, store_id, _OPEN).order_by(tickets.c.urgent.desc(), tickets.c.opened_at)
    return load(connection, Ticket, query.limit(limit).offset(offset))


def closed_tickets(connection: Connection, store_id: str, limit: int, offset: int) -> list[Ticket]:
    query = _of(tickets, store_id, tickets.c.status == "closed").order_by(tickets.c.opened_at.desc())
    return load(connection, Ticket, query.limit(limit).offset(offset))


def bookings_between(connection: Connection, store_id: str, start: datetime, end: datetime) -> list[Booking]:
    query = _of(bookings, store_id, bookings.c.ends_at > start, bookings.c.starts_at < end)
    return load(connection, Booking, query.order_by(bookings.c.starts_at, bookings.c.table))


def blocks_between(connection: Connection, store_id: str, start: datetime, end: datetime) -> list[Block]:
    query = _of(blocks, store_id, blocks.c.ends_at > start, blocks.c.starts_at < end)
    return load(connection, Block, query.order_by(blocks.c.starts_at, blocks.c.ends_at, blocks.c.id))


def counts(connection: Connection, store_id: str) -> dict[str, int]:
    def count(table: Table, condition: ColumnElement[bool]) -> int:
        return connection.scalar(_of(table, store_id, condition).with_only_columns(func.count(table.c.store_id))) or 0

    return {
        "orders": count(orders, _NEW),
        "refunds": count(refunds, _IN_REVIEW) + count(refunds, OWED) + count(orders, OWED_BACK),
        "tickets": count(tickets, _OPEN),
        "chats": len(chats.with_staff(connection, store_id)),
    }


def alerts(connection: Connection, store_id: str) -> list[str]:
    """A name for each thing that is worth a sound. A ticket that turns urgent gets a new one, as does a taken
    chat with each message."""
    new = select(orders.c.number).where(orders.c.store_id == store_id, _NEW).order_by(orders.c.placed_at.desc())
    matters = select(tickets.c.number, tickets.c.urgent).where(tickets.c.store_id == store_id, _OPEN)
    latest = connection.execute(matters.order_by(tickets.c.opened_at.desc()).limit(MOST))
    return [
        *connection.scalars(new.limit(MOST)),
        *(number + "!" * urgent for number, urgent in latest),
        *(f"{chat.id} {chat.turns}" for chat in chats.with_staff(connection, store_id)),
    ]
