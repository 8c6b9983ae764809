"""Expires whole conversations, so that a live one never loses a part of itself.

Checkpoints and transcripts share no transaction. So a session is first closed, which shuts its guest out, and only
then purged. A purge that is cut short is finished by the next sweep.
"""

import asyncio
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from sqlalchemy import ColumnElement, Connection, Select, Table, exists, select

from fufan.storage.database import Database
from fufan.storage.schema import bookings, model_calls, notices, receipts, sessions

QUIET = timedelta(days=2)
"""A conversation is live until it has been quiet for this long."""
BATCH = 50
"""Rows in one transaction, so that guests' turns do not wait long behind a sweep."""

_CLOSED = {"token_hash": "", "locked_by": None, "locked_until": float("inf")}
_IS_CLOSED = sessions.c.token_hash == ""
_WITHOUT_WORDS: dict[str, Any] = {"prefix": "", "messages": [], "reply": None}


async def sweep(database: Database, saver: BaseCheckpointSaver[Any], keep: timedelta) -> None:
    now = datetime.now(UTC)
    cutoff = now - keep
    # A guest who is no member can reach their booking only through its session.
    awaited = exists().where(
        bookings.c.guest_id == "guest:" + sessions.c.id, bookings.c.status == "booked", bookings.c.ends_at > now
    )
    # Counted from its start, because a regular's browser would keep one session going for years.
    is_over = (sessions.c.opened_at < cutoff) & (sessions.c.active_at < now - min(keep, QUIET)) & ~awaited
    for batch in await _batches(database, select(sessions.c.id).where(is_over)):
        await database.writing(partial(close_sessions, which=sessions.c.id.in_(batch) & is_over))
    await purge_closed(database, saver)
    # These belong to no session: news of a record, and requests such as a review's triage.
    old_news = select(notices.c.id).where(notices.c.at < cutoff, notices.c.session_id.is_(None))
    for batch in await _batches(database, old_news):
        await database.writing(partial(_delete, table=notices, ids=batch))
    in_session = exists().where(sessions.c.id == model_calls.c.session_id)
    strays = select(model_calls.c.id).where(model_calls.c.made_at < cutoff, model_calls.c.prefix != "", ~in_session)
    for batch in await _batches(database, strays):
        await database.writing(partial(_blank_requests, which=model_calls.c.id.in_(batch)))


def close_sessions(connection: Connection, which: ColumnElement[bool]) -> bool:
    """Whether all of them are closed now. One in the middle of a turn is left open."""
    connection.execute(sessions.update().where(which, sessions.c.locked_until < time.time()).values(_CLOSED))
    return connection.scalar(select(sessions.c.id).where(which, ~_IS_CLOSED).limit(1)) is None


async def purge_closed(database: Database, saver: BaseCheckpointSaver[Any]) -> None:
    for batch in await _batches(database, select(sessions.c.id).where(_IS_CLOSED)):
        for session_id in batch:
            await saver.adelete_thread(session_id)
        await database.writing(partial(_delete_sessions, ids=batch))


def _delete_sessions(connection: Connection, ids: Sequence[str]) -> None:
    """Turns, and whatever else holds a conversation's words, cascade from its session."""
    _blank_requests(connection, model_calls.c.session_id.in_(ids))
    connection.execute(receipts.delete().where(receipts.c.session_id.in_(ids)))
    _delete(connection, sessions, ids)


def _delete(connection: Connection, table: Table, ids: Sequence[Any]) -> None:
    connection.execute(table.delete().where(table.c.id.in_(ids)))


def _blank_requests(connection: Connection, which: ColumnElement[bool]) -> None:
    """The rows stay, because token and cost totals are summed from them."""
    connection.execute(model_calls.update().where(which).values(_WITHOUT_WORDS))


async def _batches(database: Database, query: Select[Any]) -> list[Sequence[Any]]:
    def read() -> list[Sequence[Any]]:
        with database.read() as connection:
            return list(connection.scalars(query).partitions(BATCH))

    return await asyncio.to_thread(read)
