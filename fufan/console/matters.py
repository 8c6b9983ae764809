"""Refunds and tickets: what the agent has left for a person to settle."""

from typing import Annotated

from fastapi import Form, Response

from fufan.console.desk import Manager, Staff
from fufan.console.fields import PageNumber, paged, window
from fufan.console.routing import console_router
from fufan.staff import refunds, tickets
from fufan.storage import chats, queues

router = console_router()


@router.get("/refunds")
def show_refunds(desk: Staff, page: PageNumber = 1) -> Response:
    store = desk.store.id
    with desk.database.read() as connection:
        in_review = queues.refunds_in_review(connection, store)
        settled = queues.refunds_settled(connection, store, *window(page))
        return desk.render(
            "refunds.html",
            in_review=in_review,
            orders=queues.orders_of(connection, in_review),
            owed=queues.refunds_owed(connection, store),
            cancelled=queues.cancelled_after_paying(connection, store),
            **paged("settled", settled, page),
        )


@router.post("/refunds/{number}/decision")
def decide(desk: Manager, number: str, approve: Annotated[bool, Form()]) -> Response:
    refund = refunds.decide(desk.actor, number, approve=approve)
    return desk.back(desk.say(f"matters.now_{refund.status}", amount=desk.say.money(refund.amount)))


@router.post("/refunds/{number}/paid-out")
def mark_paid_out(desk: Manager, number: str) -> Response:
    refunds.mark_paid_out(desk.actor, number)
    return desk.back()


@router.get("/tickets")
def show_tickets(desk: Staff, closed: bool = False, page: PageNumber = 1) -> Response:
    with desk.database.read() as connection:
        found = (queues.closed_tickets if closed else queues.open_tickets)(connection, desk.store.id, *window(page))
        tables = chats.tables_of(connection, [ticket.session_id for ticket in found])
    return desk.render("tickets.html", tables=tables, closed=closed, **paged("tickets", found, page))


@router.post("/tickets/{number}/close")
def close_ticket(desk: Staff, number: str) -> Response:
    tickets.close(desk.actor, number)
    return desk.back(desk.say("matters.now_closed", number=number))
