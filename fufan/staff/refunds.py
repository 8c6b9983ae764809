"""Deciding a refund, and recording that its money has moved."""

from fufan.restaurant.records import Refund
from fufan.staff.changes import Actor, Refused
from fufan.storage import orders


def decide(actor: Actor, number: str, *, approve: bool) -> Refund:
    status = "approved" if approve else "refused"
    with actor.changing(Refund, number) as (connection, refund):
        if refund.status == status:
            return refund
        if refund.status != "review":
            raise Refused(f"refusals.refund_is_{refund.status}", number=number)
        decided = refund.but(status=status)
        orders.save_refund(connection, decided)
        actor.announce(connection, f"refund_{status}", refund, amount=refund.amount)
        return decided


def mark_paid_out(actor: Actor, number: str) -> Refund:
    with actor.changing(Refund, number) as (connection, refund):
        if refund.paid_out:
            return refund
        if refund.status != "approved":
            raise Refused(f"refusals.refund_is_{refund.status}", number=number)
        paid = refund.but(paid_out=True)
        orders.save_refund(connection, paid)
        actor.announce(connection, "refund_paid_out", refund, amount=refund.amount)
        return paid
