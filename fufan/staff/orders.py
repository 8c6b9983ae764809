"""Moving an order along. Repeating a change does nothing, so a double tap or a till's retry is safe."""

from sqlalchemy import Connection

from fufan.restaurant.payment import owed_back
from fufan.restaurant.records import Order, OrderStatus
from fufan.restaurant.refunds import standing_refunds
from fufan.staff.changes import Actor, Refused
from fufan.storage import orders

_NEXT: dict[OrderStatus, tuple[OrderStatus, ...]] = {
    "placed": ("preparing", "ready", "delivering", "completed", "cancelled"),
    "preparing": ("ready", "delivering", "completed", "cancelled"),
    "ready": ("delivering", "completed", "cancelled"),
    "delivering": ("completed", "cancelled"),
    "completed": (),
    "cancelled": (),
}


def move(actor: Actor, number: str, status: OrderStatus) -> Order:
    """Only forwards, though steps may be skipped. Cancelling gives the coupons back."""
    with actor.changing(Order, number) as (connection, order):
        if order.status == status:
            return order
        check_move(connection, order, status)
        moved = order.but(status=status)
        if needs_a_manager(actor, moved):
            raise Refused("refusals.paid_needs_manager", number=number)
        if status == "cancelled":
            orders.cancel(connection, order)
        else:
            orders.save(connection, moved)
        actor.announce(connection, f"order_{status}", order)
        return moved


def needs_a_manager(actor: Actor, moved: Order) -> bool:
    """Cancelling a paid order is a full refund."""
    return bool(owed_back(moved)) and not actor.may_return_money


def check_move(connection: Connection, order: Order, status: OrderStatus) -> None:
    if status not in _NEXT[order.status]:
        raise Refused(f"refusals.order_is_{order.status}", number=order.number)
    # Cancelling returns the whole payment, so a refund on top of it would pay the guest twice.
    if status == "cancelled" and standing_refunds(order, orders.refunds_of(connection, order.guest_id)):
        raise Refused("refusals.order_has_refund", number=order.number)


def mark_paid(actor: Actor, number: str, *, even_if_cancelled: bool = False) -> Order:
    """A payment by link can land after its order was cancelled. It is then owed back."""
    with actor.changing(Order, number) as (connection, order):
        if order.paid:
            return order
        if order.status == "cancelled" and not even_if_cancelled:
            raise Refused("refusals.order_is_cancelled", number=number)
        paid = order.but(paid=True)
        orders.save(connection, paid)
        actor.announce(connection, "order_paid", order, amount=order.total)
        return paid


def mark_paid_back(actor: Actor, number: str) -> Order:
    """Records that a cancelled order's payment has gone back to the guest."""
    with actor.changing(Order, number) as (connection, order):
        if order.paid_back:
            return order
        if not owed_back(order):
            raise Refused("refusals.nothing_owed", number=number)
        settled = order.but(paid_back=True)
        orders.save(connection, settled)
        actor.announce(connection, "refund_paid_out", order, amount=order.total)
        return settled


def report_progress(actor: Actor, number: str, progress: str) -> Order:
    with actor.changing(Order, number) as (connection, order):
        if order.progress == progress:
            return order
        if not _NEXT[order.status]:
            raise Refused(f"refusals.order_is_{order.status}", number=number)
        reported = order.but(progress=progress)
        orders.save(connection, reported)
        if progress:
            actor.announce(connection, "order_progress", order, text=progress)
        return reported
