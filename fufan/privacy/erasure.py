"""Erases a guest. Their orders, refunds, bookings and tickets stay for the books, with nothing that says whose."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, select

from fufan.checkpoints.retention import delete_sessions
from fufan.privacy.subjects import Subject, tally
from fufan.restaurant.records import Order
from fufan.staff.changes import Refused
from fufan.storage import audit, outbox, schema
from fufan.storage.database import Database
from fufan.storage.outbox import RECORDS, Record
from fufan.storage.rows import load, upsert

WAIT_SECONDS = 15
POLL_SECONDS = 0.1

_CONTACT = {"name": "", "phone": "", "address": "", "note": "", "progress": "", "allergies": ()}
_PERSONAL = {**_CONTACT, "reason": "", "notes": (), "summary": "", "session_id": "", "held_coupons": ()}


class _MidTurn(Exception):
    pass


async def erase(database: Database, subject: Subject, by: str) -> dict[str, int]:
    """Returns what there was. Waits for a turn in progress, which would otherwise store the guest's words again."""
    for _ in range(int(WAIT_SECONDS / POLL_SECONDS)):
        try:
            return await asyncio.to_thread(_erase_rows, database, subject, by)
        except _MidTurn:
            await asyncio.sleep(POLL_SECONDS)
    raise Refused("privacy.busy")


def _erase_rows(database: Database, subject: Subject, by: str) -> dict[str, int]:
    with database.read() as connection:
        lenders = {_stored(connection, kind, number).guest_id for kind, number in subject.borrowed}
    with database.write(*(f"guest {each}" for each in subject.guest_ids | lenders)) as connection:
        held, cases = tally(database, subject), subject.cases(connection)
        if not delete_sessions(connection, subject.sessions()):
            raise _MidTurn
        nobody = f"erased:{secrets.token_hex(8)}"
        for kind, (_, table) in RECORDS.items():
            for number in connection.scalars(select(table.c.number).where(subject.owns(table))).all():
                _rewrite(connection, kind, number, lambda record: _anonymous(record).but(guest_id=nobody))
        for kind, number in subject.borrowed:
            _rewrite(connection, kind, number, lambda record: _without(record, _CONTACT))
        for table in (schema.members, schema.held_coupons, schema.notices):
            connection.execute(table.delete().where(subject.owns(table)))
        audit.record(connection, by, "audit.guest_erased")
        # Before the rows go for good: if a file cannot be changed, the guest can still be found and erased again.
        cases.delete()
    database.empty_log()
    return held


def _stored(connection: Connection, kind: str, number: str) -> Record:
    shape, table = RECORDS[kind]
    return load(connection, shape, select(table).filter_by(number=number))[0]


def _rewrite(connection: Connection, kind: str, number: str, change: Callable[[Record], Record]) -> None:
    """Posts no event, and changes the events that still wait."""
    upsert(connection, RECORDS[kind][1], [change(_stored(connection, kind, number))])
    outbox.rewrite(connection, kind, number, change)


def _anonymous(record: Record) -> Record:
    if isinstance(record, Order):
        # A note to the kitchen, or an ingredient left out, can tell of an allergy.
        record = record.but(lines=tuple(line.but(note="", without=()) for line in record.lines))
    return _without(record, _PERSONAL)


def _without(record: Record, blanks: dict[str, Any]) -> Record:
    return record.but(**{name: blank for name, blank in blanks.items() if name in type(record).model_fields})
