"""Whose data a member id, a session or a phone stands for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, Table, Text, cast, func, or_, select

from fufan.language.contact import find_phones, valid_phone
from fufan.language.text import normalise
from fufan.privacy.cases import GuestCases
from fufan.settings import Location
from fufan.staff.changes import NotFound, Refused
from fufan.storage import members, schema, sessions
from fufan.storage.catalogues import Catalogues
from fufan.storage.database import Database
from fufan.storage.outbox import RECORDS

Key = Literal["member", "session", "phone"]
Borrowed = frozenset[tuple[str, str]]

_VISITOR = "guest:"
_TELLING_DIGITS = 7
"""The end of a number, which is the same with and without its country and area codes."""


@dataclass(frozen=True)
class Subject:
    location: Location
    guest_ids: frozenset[str]
    borrowed: Borrowed = frozenset()
    """The kind and number of other members' records that carry the phone, as when one books for a friend."""

    def sessions(self) -> ColumnElement[bool]:
        return or_(schema.sessions.c.customer_id.in_(self.guest_ids), schema.sessions.c.id.in_(self._visits))

    def cases(self, connection: Connection) -> GuestCases:
        stored = connection.scalars(select(schema.sessions.c.id).where(self.sessions()))
        return GuestCases.of(self.location, self.guest_ids, {*stored, *self._visits})

    def owns(self, table: Table) -> ColumnElement[bool]:
        return table.c["id" if table is schema.members else "guest_id"].in_(self.guest_ids)

    @property
    def _visits(self) -> list[str]:
        return [each.removeprefix(_VISITOR) for each in self.guest_ids if each.startswith(_VISITOR)]


def find_subject(database: Database, location: Location, key: Key, value: str) -> Subject:
    """A member's session stands for the member."""
    with database.read() as connection:
        if key == "phone":
            country = Catalogues(database).current().catalogue.country
            subject = Subject(location, *_with_phone(connection, value, country))
        elif key == "member":
            subject = Subject(location, frozenset(member.id for member in members.with_id(connection, value)))
        else:
            guest = sessions.guest_of(connection, value)
            # A visitor's records outlive the session.
            subject = Subject(location, frozenset({guest.id if guest else _VISITOR + value}))
    if not any(tally(database, subject).values()):
        raise NotFound(f"data for this {key}")
    return subject


def tally(database: Database, subject: Subject) -> dict[str, int]:
    """How much is held, by table."""
    tables = (schema.members, schema.held_coupons, *(table for _, table in RECORDS.values()))
    held = {schema.sessions: subject.sessions(), **{table: subject.owns(table) for table in tables}}
    with database.read() as connection:
        counts = {
            table.name: connection.execute(select(func.count()).select_from(table).where(which)).scalar_one()
            for table, which in held.items()
        }
        saved_cases = subject.cases(connection).find()
    return {**counts, "contacts": len(subject.borrowed), "saved_cases": len(saved_cases)}


def _with_phone(connection: Connection, typed: str, country: str) -> tuple[frozenset[str], Borrowed]:
    if not (phone := valid_phone(typed, country)):
        raise Refused("privacy.not_a_phone")

    def carrying(table: Table) -> Iterator[dict[str, str]]:
        rows = connection.execute(select(table).where(_may_hold(table.c.phone, phone))).mappings()
        return (dict(row) for row in rows if valid_phone(row["phone"], country) == phone)

    guests = {member["id"] for member in carrying(schema.members)} | set(_who_typed(connection, phone, country))
    borrowed = set()
    for kind, table in (("order", schema.orders), ("booking", schema.bookings)):
        for record in carrying(table):
            if not members.with_id(connection, record["guest_id"]):
                guests.add(record["guest_id"])
            elif record["guest_id"] not in guests:
                borrowed.add((kind, record["number"]))
    return frozenset(guests), frozenset(borrowed)


def _who_typed(connection: Connection, phone: str, country: str) -> Iterator[str]:
    """No members: one who types a number is not thereby its owner."""

    def holds_it(texts: Iterable[str]) -> bool:
        found = (each.value for text in texts for each in find_phones(normalise(text)))
        return any(valid_phone(number, country) == phone for number in found)

    turns, tickets = schema.turns.c, schema.tickets.c
    said = select(turns.session_id, turns.utterance).join(schema.sessions)
    of_visitors = said.where(schema.sessions.c.customer_id.is_(None), _may_hold(turns.utterance, phone))
    for session_id, utterance in connection.execute(of_visitors).all():
        if holds_it([utterance["message"]]):
            yield _VISITOR + session_id
    noted = select(tickets.guest_id, tickets.notes).where(tickets.guest_id.not_in(select(schema.members.c.id)))
    for guest_id, notes in connection.execute(noted.where(_may_hold(tickets.notes, phone))).all():
        if holds_it(notes):
            yield guest_id


def _may_hold(column: ColumnElement[object], phone: str) -> ColumnElement[bool]:
    text: ColumnElement[str] = cast(column, Text)
    for separator in " -.":
        text = func.replace(text, separator, "", type_=Text)
    return text.contains(phone[-_TELLING_DIGITS:])
