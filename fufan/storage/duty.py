"""Whether anyone has a store's console open."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, select

from fufan.storage.rows import upsert_statement
from fufan.storage.schema import duty

ABSENT_AFTER = timedelta(minutes=3)
"""Browsers let a background tab call in only once a minute."""


def is_staffed(connection: Connection, store_id: str, within: timedelta = ABSENT_AFTER) -> bool:
    seen_at = connection.scalar(select(duty.c.seen_at).filter_by(store_id=store_id))
    return seen_at is not None and datetime.now(UTC) - seen_at < within


def report(connection: Connection, store_id: str) -> None:
    seen = {"seen_at": datetime.now(UTC)}
    insert = upsert_statement(connection.dialect.name, duty).values(store_id=store_id, **seen)
    connection.execute(insert.on_conflict_do_update(index_elements=["store_id"], set_=seen))
