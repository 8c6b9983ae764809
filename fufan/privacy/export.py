"""All that is held about one guest, in a form that can be handed to them."""

from datetime import datetime
from typing import TypeVar

from sqlalchemy import Connection, Table, select

from fufan.api.details import OrderDetail, RefundDetail
from fufan.privacy.subjects import Subject
from fufan.restaurant.records import Booking, HeldCoupon, Member, Order, Refund, Ticket
from fufan.restaurant.value import Value
from fufan.storage import audit, schema, turns
from fufan.storage.database import Database
from fufan.storage.notices import Notice
from fufan.storage.outbox import RECORDS
from fufan.storage.rows import load

V = TypeVar("V", bound=Value)


class Said(Value):
    at: datetime
    message: str
    reply: str


class Conversation(Value):
    session_id: str
    store_id: str
    table: str
    opened_at: datetime
    stars: int | None
    turns: list[Said]


class BorrowedContact(Value):
    """The guest's details on a record that is another member's."""

    kind: str
    number: str
    phone: str
    name: str = ""
    address: str = ""


class GuestData(Value):
    members: list[Member]
    held_coupons: list[HeldCoupon]
    orders: list[OrderDetail]
    refunds: list[RefundDetail]
    bookings: list[Booking]
    tickets: list[Ticket]
    conversations: list[Conversation]
    notices: list[Notice]
    contacts: list[BorrowedContact]
    saved_cases: list[str]


def export(database: Database, subject: Subject, by: str) -> GuestData:
    with database.write() as connection:
        audit.record(connection, by, "audit.guest_exported")
    with database.read() as connection:

        def owned(shape: type[V], table: Table) -> list[V]:
            return load(connection, shape, select(table).where(subject.owns(table)).order_by(*table.primary_key))

        return GuestData(
            members=owned(Member, schema.members),
            held_coupons=owned(HeldCoupon, schema.held_coupons),
            orders=[OrderDetail.of(order) for order in owned(Order, schema.orders)],
            refunds=[RefundDetail.of(refund) for refund in owned(Refund, schema.refunds)],
            bookings=owned(Booking, schema.bookings),
            tickets=owned(Ticket, schema.tickets),
            conversations=_conversations(connection, subject),
            notices=owned(Notice, schema.notices),
            contacts=[_contact(connection, kind, number) for kind, number in sorted(subject.borrowed)],
            saved_cases=[case.text for case in subject.cases(connection).find()],
        )


def _conversations(connection: Connection, subject: Subject) -> list[Conversation]:
    c = schema.sessions.c
    facts = select(c.id.label("session_id"), c.store_id, c.table, c.opened_at, schema.ratings.c.stars)
    query = facts.outerjoin(schema.ratings).where(subject.sessions()).order_by(c.opened_at)
    return [
        Conversation(**session, turns=_transcript(connection, session["session_id"]))
        for session in connection.execute(query).mappings().all()
    ]


def _transcript(connection: Connection, session_id: str) -> list[Said]:
    stored = turns.of_session(connection, session_id)
    return [Said(at=turn.stored_at, message=turn.utterance.message, reply=turn.answer["reply_text"]) for turn in stored]


def _contact(connection: Connection, kind: str, number: str) -> BorrowedContact:
    shape, table = RECORDS[kind]
    (record,) = load(connection, shape, select(table).filter_by(number=number))
    return BorrowedContact(kind=kind, **record.model_dump(include={"number", "phone", "name", "address"}))
