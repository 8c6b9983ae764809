"""Reading orders, moving them along, and reporting those placed elsewhere."""

from typing import Annotated

from fastapi import Path
from pydantic import Field
from sqlalchemy import select

from fufan.api.backend import Body, KeyHolder, backend_router
from fufan.api.deps import Identifier, TheAgent
from fufan.api.details import OrderDetail
from fufan.api.till.fields import Limit, MemberId, Moment, Money, Offset, Text, cents
from fufan.language.contact import mask_phones
from fufan.restaurant.catalogue import Service
from fufan.restaurant.records import Order, OrderStatus, PricedLine
from fufan.staff import external, orders
from fufan.staff.changes import NotFound, Refused
from fufan.storage import queues, schema
from fufan.storage.rows import load
from fufan.wording import decimal

router = backend_router("/till/orders", "till")


class Status(Body):
    status: OrderStatus


class Payment(Body):
    amount: Money


class Progress(Body):
    progress: Text = Field(description="Shown to the guest as written.")


class ExternalLine(Body):
    item: Text = Field(min_length=1)
    quantity: int = Field(1, ge=1, le=999)
    unit_price: Money = Field(description="Options included.")
    options: tuple[Text, ...] = ()
    without: tuple[Text, ...] = ()
    note: Text = ""

    def priced(self) -> PricedLine:
        return PricedLine.model_validate({**dict(self), "unit_price": cents(self.unit_price)})


class ExternalOrder(Body):
    customer_id: MemberId
    store_id: Identifier
    placed_at: Moment
    status: OrderStatus
    lines: list[ExternalLine] = Field(min_length=1, max_length=200)
    total: Money = Field(description="What the guest pays, after discounts and with any fees.")
    paid: bool
    service: Service = "dine_in"
    table: Text = ""
    phone: Text = ""
    address: Text = ""


@router.get("")
def list_orders(
    actor: KeyHolder,
    store_id: Identifier | None = None,
    status: OrderStatus | None = None,
    since: Moment | None = None,
    owed: bool = False,
    limit: Limit = 100,
    offset: Offset = 0,
) -> list[OrderDetail]:
    """Oldest first, with phones masked. `owed` keeps the cancelled orders whose payment has not gone back."""
    c = schema.orders.c
    wanted = {name: value for name, value in (("store_id", store_id), ("status", status)) if value}
    query = select(schema.orders).filter_by(**wanted).order_by(c.placed_at, c.number).limit(limit).offset(offset)
    if since:
        query = query.where(c.placed_at >= since)
    if owed:
        query = query.where(queues.OWED_BACK)
    with actor.database.read() as connection:
        return [OrderDetail.of(_masked(order)) for order in load(connection, Order, query)]


@router.get("/{number}")
def read_order(number: Identifier, actor: KeyHolder) -> OrderDetail:
    return OrderDetail.of(actor.find(Order, number))


@router.put("/{number}")
def report_order(
    number: Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,40}$")],
    body: ExternalOrder,
    actor: KeyHolder,
    agent: TheAgent,
) -> OrderDetail:
    """Adds or updates a member's order that was placed elsewhere, so that they can track, cancel or refund it."""
    if body.store_id not in agent.catalogues.current().stores:
        raise NotFound(f"store {body.store_id}")
    order = Order(
        number=number,
        guest_id=body.customer_id,
        lines=tuple(line.priced() for line in body.lines),
        total=cents(body.total),
        external=True,
        **body.model_dump(exclude={"customer_id", "lines", "total"}),
    )
    return OrderDetail.of(external.report_order(actor, order))


@router.put("/{number}/status")
def set_status(number: Identifier, body: Status, actor: KeyHolder) -> OrderDetail:
    """Only forwards, though steps may be skipped."""
    return OrderDetail.of(orders.move(actor, number, body.status))


@router.put("/{number}/payment")
def report_payment(number: Identifier, body: Payment, actor: KeyHolder) -> OrderDetail:
    """`amount` must be the order's total, because a guest can edit the amount in a pay link."""
    total = actor.find(Order, number).total
    if cents(body.amount) != total:
        raise Refused("refusals.wrong_amount", number=number, total=decimal(total))
    return OrderDetail.of(orders.mark_paid(actor, number, even_if_cancelled=True))


@router.put("/{number}/progress")
def report_progress(number: Identifier, body: Progress, actor: KeyHolder) -> OrderDetail:
    return OrderDetail.of(orders.report_progress(actor, number, body.progress))


@router.put("/{number}/paid-back")
def mark_paid_back(number: Identifier, actor: KeyHolder) -> OrderDetail:
    """A cancelled order's payment has gone back to the guest."""
    return OrderDetail.of(orders.mark_paid_back(actor, number))


def _masked(order: Order) -> Order:
    """Guests and riders also leave phones in addresses, notes and progress reports."""
    texts = {name: mask_phones(getattr(order, name)) for name in ("phone", "address", "progress")}
    return order.but(**texts, lines=tuple(line.but(note=mask_phones(line.note)) for line in order.lines))
