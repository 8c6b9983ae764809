"""Refunds that are owed, and reporting that one has been paid."""

from sqlalchemy import select

from fufan.api.backend import KeyHolder, backend_router
from fufan.api.deps import Identifier
from fufan.api.details import RefundDetail
from fufan.api.till.fields import Limit, Offset
from fufan.language.contact import mask_phones
from fufan.restaurant.records import Refund
from fufan.staff import refunds
from fufan.storage import queues, schema
from fufan.storage.rows import load

router = backend_router("/till/refunds", "till")


@router.get("")
def list_refunds(
    actor: KeyHolder, store_id: Identifier | None = None, owed: bool = False, limit: Limit = 100, offset: Offset = 0
) -> list[RefundDetail]:
    """Oldest first. `owed` keeps those that are approved and not yet paid out."""
    c = schema.refunds.c
    query = select(schema.refunds).order_by(c.requested_at, c.number).limit(limit).offset(offset)
    if store_id:
        query = query.filter_by(store_id=store_id)
    if owed:
        query = query.where(queues.OWED)
    with actor.database.read() as connection:
        return [RefundDetail.of(each.but(reason=mask_phones(each.reason))) for each in load(connection, Refund, query)]


@router.put("/{number}/paid-out")
def mark_paid_out(number: Identifier, actor: KeyHolder) -> RefundDetail:
    """Only now is the guest told that the money has moved."""
    return RefundDetail.of(refunds.mark_paid_out(actor, number))
