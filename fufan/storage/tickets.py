"""Matters that wait for a person."""

from sqlalchemy import Connection, bindparam, select

from fufan.restaurant.records import Ticket
from fufan.storage.outbox import save_with_event
from fufan.storage.prepared import Prepared
from fufan.storage.rows import load
from fufan.storage.schema import tickets

_OF_GUEST = Prepared(
    select(tickets).where(tickets.c.guest_id == bindparam("guest")).order_by(tickets.c.opened_at.desc())
)


def of_guest(connection: Connection, guest_id: str) -> list[Ticket]:
    return load(connection, Ticket, _OF_GUEST, guest=guest_id)


def save(connection: Connection, ticket: Ticket) -> None:
    save_with_event(connection, tickets, ticket)
