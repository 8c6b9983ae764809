"""A guest's records as the API shows them."""

from datetime import tzinfo
from typing import Self

from sqlalchemy import Connection

from fufan.answer import LineView
from fufan.restaurant.records import Booking, Order, Refund, Ticket
from fufan.restaurant.value import Value
from fufan.storage import bookings, orders, tickets
from fufan.wording import decimal


class OrderView(Value):
    number: str
    status: str
    total: str
    paid: bool
    lines: list[LineView]

    @classmethod
    def of(cls, order: Order) -> Self:
        lines = [LineView.of(line) for line in order.lines]
        return cls(number=order.number, status=order.status, total=decimal(order.total), paid=order.paid, lines=lines)


class BookingView(Value):
    number: str
    status: str
    date: str
    time: str
    party_size: int
    kind: str

    @classmethod
    def of(cls, booking: Booking, zone: tzinfo) -> Self:
        start = booking.starts_at.astimezone(zone)
        facts = booking.model_dump(include={"number", "status", "party_size", "kind"})
        return cls(date=f"{start:%Y-%m-%d}", time=f"{start:%H:%M}", **facts)


class RefundView(Value):
    number: str
    order: str
    status: str
    amount: str
    paid_out: bool

    @classmethod
    def of(cls, refund: Refund) -> Self:
        return cls(
            amount=decimal(refund.amount), **refund.model_dump(include={"number", "order", "status", "paid_out"})
        )


class TicketView(Value):
    number: str
    status: str
    urgent: bool

    @classmethod
    def of(cls, ticket: Ticket) -> Self:
        return cls(number=ticket.number, status=ticket.status, urgent=ticket.urgent)


class Records(Value):
    orders: list[OrderView]
    bookings: list[BookingView]
    refunds: list[RefundView]
    tickets: list[TicketView]


def records_of(connection: Connection, guest_id: str, zone: tzinfo) -> Records:
    return Records(
        orders=[OrderView.of(order) for order in orders.all_of_guest(connection, guest_id)],
        bookings=[BookingView.of(booking, zone) for booking in bookings.of_guest(connection, guest_id)],
        refunds=[RefundView.of(refund) for refund in orders.refunds_of(connection, guest_id)],
        tickets=[TicketView.of(ticket) for ticket in tickets.of_guest(connection, guest_id)],
    )
