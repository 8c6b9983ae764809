"""Closing a matter that staff have dealt with."""

from fufan.restaurant.records import Ticket
from fufan.staff.changes import Actor
from fufan.storage import tickets


def close(actor: Actor, number: str) -> Ticket:
    with actor.changing(Ticket, number) as (connection, ticket):
        closed = ticket.but(status="closed")
        if ticket.status == "open":
            tickets.save(connection, closed)
            actor.log(connection, "ticket_closed", ticket)
        return closed
