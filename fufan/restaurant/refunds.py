"""How much of an order can be refunded, and who decides."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal

from fufan.restaurant.catalogue import RefundPolicy
from fufan.restaurant.records import Order, Refund


def standing_refunds(order: Order, refunds: Iterable[Refund]) -> list[Refund]:
    """One under review counts, so that the same money cannot be asked for twice."""
    return [refund for refund in refunds if refund.order == order.number and refund.status != "refused"]


def money_left(order: Order, refunds: Iterable[Refund]) -> int:
    if not order.paid or order.status == "cancelled":
        return 0
    return order.total - sum(refund.amount for refund in standing_refunds(order, refunds))


def units_left(order: Order, refunds: Iterable[Refund]) -> tuple[int, ...]:
    """For each line, how many units no refund covers."""
    taken = standing_refunds(order, refunds)
    return tuple(line.quantity - sum(each.units[n] for each in taken) for n, line in enumerate(order.lines))


def refund_amount(order: Order, refunds: Sequence[Refund], units: Sequence[int]) -> int:
    """The units' share of the payment, rounded half up. The last units take what rounding has left."""
    left = money_left(order, refunds)
    if tuple(units) == units_left(order, refunds):
        return left
    subtotal = sum(line.unit_price * line.quantity for line in order.lines)
    worth = sum(line.unit_price * count for line, count in zip(order.lines, units, strict=True))
    if not worth:
        return 0
    # Whatever was paid beyond the dishes' prices, such as a delivery fee, is no dish's share.
    shared = min(order.total, subtotal)
    return min(left, (2 * worth * shared + subtotal) // (2 * subtotal))


def refund_status(
    order: Order, refunds: Iterable[Refund], amount: int, policy: RefundPolicy, now: datetime
) -> Literal["approved", "review"]:
    altogether = amount + sum(refund.amount for refund in standing_refunds(order, refunds))
    in_time = now.timestamp() - order.placed_at.timestamp() <= policy.within_hours * 3600
    return "approved" if in_time and altogether <= policy.auto_limit else "review"
