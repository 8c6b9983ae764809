"""Whole records, as the chain's own systems get them from the till's calls, webhooks and exports."""

from datetime import datetime
from typing import Literal, Self

from pydantic import Field

from fufan.answer import LineView
from fufan.restaurant.catalogue import Service
from fufan.restaurant.payment import owed_back
from fufan.restaurant.records import Booking, Order, OrderStatus, Refund, Ticket
from fufan.restaurant.value import Value
from fufan.storage.outbox import Record
from fufan.wording import decimal


class OrderDetail(Value):
    number: str
    guest_id: str
    store_id: str
    placed_at: datetime
    status: OrderStatus
    lines: list[LineView]
    total: str = Field(examples=["76.00"])
    paid: bool
    owed_back: str = Field(description="A cancelled order's payment, until it is marked as paid back.")
    paid_back: bool
    held_coupons: tuple[str, ...]
    service: Service
    table: str
    phone: str
    address: str
    progress: str
    allergies: tuple[str, ...]
    external: bool = Field(description="Placed elsewhere, and reported by the till.")

    @classmethod
    def of(cls, order: Order) -> Self:
        money = {"total": decimal(order.total), "owed_back": decimal(owed_back(order))}
        return cls.model_validate({**dict(order), **money, "lines": [LineView.of(line) for line in order.lines]})


class RefundDetail(Value):
    number: str
    guest_id: str
    store_id: str
    order: str
    requested_at: datetime
    status: Literal["approved", "review", "refused"]
    amount: str = Field(examples=["38.00"])
    units: tuple[int, ...] = Field(description="How many units of each of the order's lines it covers.")
    reason: str
    paid_out: bool

    @classmethod
    def of(cls, refund: Refund) -> Self:
        return cls.model_validate({**dict(refund), "amount": decimal(refund.amount)})


Detail = OrderDetail | RefundDetail | Booking | Ticket


def detail_of(record: Record) -> Detail:
    if isinstance(record, Order):
        return OrderDetail.of(record)
    return RefundDetail.of(record) if isinstance(record, Refund) else record
