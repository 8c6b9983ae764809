"""Sessions as staff see them: listed, searched and taken over."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, or_, select, union

from fufan.restaurant.value import Value
from fufan.storage import schema
from fufan.storage.rows import load
from fufan.storage.schema import sessions
from fufan.storage.sessions import IS_IDLE

SEARCHED_AT_ONCE = 50_000
"""Chats that one request reads. Chinese has no spaces to index words by, so a search is a scan and needs a bound."""


class Chat(Value):
    id: str
    store_id: str
    customer_id: str | None
    table: str
    active_at: datetime
    turns: int
    taken_by: str | None
    was_taken: bool
    said: str


class Page(NamedTuple):
    chats: list[Chat]
    older: datetime | None
    """Where to go on from, if there is more."""


_c = sessions.c
_CHATS = select(*(_c[name] for name in Chat.model_fields))
_TABLES = select(_c.id, _c.table)


def with_id(connection: Connection, session_id: str) -> Chat | None:
    return next(iter(load(connection, Chat, _CHATS.where(_c.id == session_id))), None)


def tables_of(connection: Connection, session_ids: list[str]) -> dict[str, str]:
    return {row.id: row.table for row in connection.execute(_TABLES.where(_c.id.in_(session_ids)))}


def with_staff(connection: Connection, store_id: str) -> list[Chat]:
    # Asked without the store, SQLite reads the few taken chats instead of all the store's.
    taken = load(connection, Chat, _CHATS.where(_c.taken_by > ""))
    return sorted((chat for chat in taken if chat.store_id == store_id), key=lambda chat: chat.active_at, reverse=True)


def search(connection: Connection, store_id: str, text: str, until: datetime | None, limit: int) -> Page:
    """Newest first. Without `text`, all chats."""
    scope = [_c.store_id == store_id, *([_c.active_at <= until] if until else [])]
    newest_first, beyond = _c.active_at.desc(), None
    if text:
        beyond = connection.scalar(
            select(_c.active_at).where(*scope).order_by(newest_first).offset(SEARCHED_AT_ONCE).limit(1)
        )
        scope += [_matches(connection, text), *([_c.active_at >= beyond] if beyond else [])]
    found = load(connection, Chat, _CHATS.where(*scope, _c.turns > 0).order_by(newest_first).limit(limit + 1))
    return Page(found[:limit], found[limit].active_at if len(found) > limit else beyond)


def _matches(connection: Connection, text: str) -> ColumnElement[bool]:
    """All the words, or a table, a member, or the number of one of the guest's records."""
    # SQLite's LIKE ignores case already, and lowering every row first would double the time.
    has = _c.said.contains if connection.dialect.name == "sqlite" else _c.said.icontains
    has_words = and_(*(has(word, autoescape=True) for word in text.split()))
    records = (schema.orders, schema.bookings, schema.refunds, schema.tickets)
    owners = connection.scalars(union(*(select(each.c.guest_id).filter_by(number=text.upper()) for each in records)))
    ids = [text, *(owner.removeprefix("guest:") for owner in owners)]
    return or_(has_words, _c.table == text, _c.id.in_(ids), _c.customer_id.in_(ids))


def take(connection: Connection, session_id: str, name: str) -> bool:
    """False while a turn is running. One that has outlived its lease loses it."""
    between_turns = sessions.update().where(_c.id == session_id, IS_IDLE)
    return connection.execute(between_turns.values(taken_by=name, was_taken=True, locked_by=None)).rowcount == 1


def release(connection: Connection, session_id: str) -> None:
    connection.execute(sessions.update().filter_by(id=session_id).values(taken_by=None))
