"""Orders and their refunds."""

from sqlalchemy import Connection, bindparam, select

from fufan.restaurant.records import Order, Refund
from fufan.storage.members import mark_coupons
from fufan.storage.outbox import save_with_event
from fufan.storage.prepared import Prepared
from fufan.storage.rows import load
from fufan.storage.schema import orders, refunds

RECENT = 20

_OF_GUEST = select(orders).where(orders.c.guest_id == bindparam("guest")).order_by(orders.c.placed_at.desc())
_RECENT = Prepared(_OF_GUEST.limit(RECENT))
_REFUNDS = Prepared(select(refunds).where(refunds.c.guest_id == bindparam("guest")).order_by(refunds.c.requested_at))


def of_guest(connection: Connection, guest_id: str, number: str | None = None) -> list[Order]:
    query = _RECENT if number is None else _OF_GUEST.where(orders.c.number == number)
    return load(connection, Order, query, guest=guest_id)


def all_of_guest(connection: Connection, guest_id: str) -> list[Order]:
    return load(connection, Order, _OF_GUEST, guest=guest_id)


def save(connection: Connection, order: Order) -> None:
    save_with_event(connection, orders, order)


def place(connection: Connection, order: Order) -> None:
    save(connection, order)
    mark_coupons(connection, order.held_coupons, used=True)


def cancel(connection: Connection, order: Order) -> None:
    save(connection, order.but(status="cancelled"))
    mark_coupons(connection, order.held_coupons, used=False)


def refunds_of(connection: Connection, guest_id: str) -> list[Refund]:
    return load(connection, Refund, _REFUNDS, guest=guest_id)


def save_refund(connection: Connection, refund: Refund) -> None:
    save_with_event(connection, refunds, refund)
