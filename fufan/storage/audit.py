"""Who changed what."""

from collections.abc import Collection
from datetime import UTC, datetime

from sqlalchemy import Connection, select

from fufan.restaurant.value import Value
from fufan.storage.rows import load
from fufan.storage.schema import audit_log


class Entry(Value):
    id: int
    at: datetime
    actor: str
    store_id: str
    """Empty for a change to the whole chain."""
    action: str
    """A wording key."""
    subject: str


def record(connection: Connection, actor: str, action: str, subject: str = "", store_id: str = "") -> None:
    row = {"at": datetime.now(UTC), "actor": actor, "store_id": store_id, "action": action, "subject": subject}
    connection.execute(audit_log.insert(), row)


def latest(connection: Connection, store_ids: Collection[str], limit: int, offset: int) -> list[Entry]:
    query = select(audit_log).where(audit_log.c.store_id.in_(store_ids)).order_by(audit_log.c.id.desc())
    return load(connection, Entry, query.limit(limit).offset(offset))
