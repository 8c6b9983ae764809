"""Expires whole conversations, so that a live one never loses a part of itself."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, exists, select

from fufan.checkpoints.savers import saver_on
from fufan.storage.database import Database
from fufan.storage.schema import bookings, model_calls, notices, receipts, sessions, tickets
from fufan.storage.sessions import IS_IDLE

QUIET = timedelta(days=2)
"""A conversation is live until it has been quiet for this long."""
BATCH = 50
"""Rows in one transaction, so that guests' turns do not wait long behind a sweep."""

_WITHOUT_WORDS: dict[str, Any] = {"prefix": "", "messages": [], "reply": None}


async def sweep(database: Database, keep: timedelta) -> None:
    now = datetime.now(UTC)
    cutoff = now - keep
    # A guest who is no member can reach their booking only through its session.
    awaited = exists().where(
        bookings.c.guest_id == "guest:" + sessions.c.id, bookings.c.status == "booked", bookings.c.ends_at > now
    )
    # Counted from its start, because a regular's browser would keep one session going for years.
    is_over = (sessions.c.opened_at < cutoff) & (sessions.c.active_at < now - min(keep, QUIET)) & ~awaited
    for batch in await _batches(database, select(sessions.c.id).where(is_over)):
        await database.writing(partial(delete_sessions, which=sessions.c.id.in_(batch) & is_over))
    # These belong to no session: news of a record, and requests such as a review's triage.
    old_news = select(notices.c.id).where(notices.c.at < cutoff, notices.c.session_id.is_(None))
    for batch in await _batches(database, old_news):
        await database.writing(partial(_delete, table=notices, ids=batch))
    in_session = exists().where(sessions.c.id == model_calls.c.session_id)
    strays = select(model_calls.c.id).where(model_calls.c.made_at < cutoff, model_calls.c.prefix != "", ~in_session)
    for batch in await _batches(database, strays):
        await database.writing(partial(_blank_requests, which=model_calls.c.id.in_(batch)))
    # A review's author has no session or membership through which to be erased.
    of_review = tickets.c.guest_id.startswith("review:") & (tickets.c.status == "closed")
    old_reviews = select(tickets.c.number).where(of_review, tickets.c.opened_at < cutoff, tickets.c.summary != "")
    for batch in await _batches(database, old_reviews):
        await database.writing(partial(_blank_tickets, numbers=batch))


def delete_sessions(connection: Connection, which: ColumnElement[bool]) -> bool:
    """Whether all of them are gone now. One in the middle of a turn is left."""
    # Turns, and whatever else holds a conversation's words, cascade from its session.
    idle = sessions.delete().where(which, IS_IDLE)
    ids, saver = connection.scalars(idle.returning(sessions.c.id)).all(), saver_on(connection)
    for session_id in ids:
        saver.delete_thread(session_id)
    _blank_requests(connection, model_calls.c.session_id.in_(ids))
    connection.execute(receipts.delete().where(receipts.c.session_id.in_(ids)))
    return connection.scalar(select(sessions.c.id).where(which).limit(1)) is None


def _delete(connection: Connection, table: Table, ids: Sequence[Any]) -> None:
    connection.execute(table.delete().where(table.c.id.in_(ids)))


def _blank_requests(connection: Connection, which: ColumnElement[bool]) -> None:
    """The rows stay, because token and cost totals are summed from them."""
    connection.execute(model_calls.update().where(which).values(_WITHOUT_WORDS))


def _blank_tickets(connection: Connection, numbers: Sequence[str]) -> None:
    connection.execute(tickets.update().where(tickets.c.number.in_(numbers)).values(notes=[], summary=""))


async def _batches(database: Database, query: Select[Any]) -> list[Sequence[Any]]:
    return await database.reading(lambda connection: list(connection.scalars(query).partitions(BATCH)))
