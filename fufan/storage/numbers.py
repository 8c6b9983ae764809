"""Record numbers that a guest can read out."""

import secrets
from datetime import date

from sqlalchemy import Connection, bindparam, select

from fufan.storage import schema
from fufan.storage.database import lock
from fufan.storage.prepared import Prepared

_KINDS = {
    "order": ("", schema.orders),
    "booking": ("B", schema.bookings),
    "refund": ("R", schema.refunds),
    "ticket": ("T", schema.tickets),
}
_TAKEN = {table: Prepared(select(table.c.number).filter_by(number=bindparam("number"))) for _, table in _KINDS.values()}


def unused_number(connection: Connection, kind: str, today: date) -> str:
    """Random within the day, so that numbers tell nobody how busy the chain is."""
    prefix, table = _KINDS[kind]
    while True:
        number = f"{prefix}{today:%y%m%d}{secrets.randbelow(10**6):06}"
        # Another store's transaction may have drawn the same number, and not have committed yet.
        lock(connection, f"number {number}")
        if not _TAKEN[table].run(connection, number=number):
            return number
