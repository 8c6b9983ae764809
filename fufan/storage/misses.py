"""What guests said that the agent could not serve. Each row goes when its session does."""

from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection, func, select

from fufan.restaurant.value import Value
from fufan.storage.rows import load
from fufan.storage.schema import misses

Kind = Literal["unclear", "dish", "question"]


class Miss(Value):
    """Every time that one thing was said."""

    key: str
    times: int
    kind: Kind
    text: str
    at: datetime


def add(connection: Connection, session_id: str, store_id: str, kind: Kind, key: str, text: str) -> None:
    row = {"session_id": session_id, "store_id": store_id, "kind": kind, "key": key, "text": text}
    connection.execute(misses.insert(), {**row, "at": datetime.now(UTC)})


def most_frequent(connection: Connection, store_id: str, limit: int, offset: int) -> list[Miss]:
    times, latest = func.count().label("times"), func.max(misses.c.id).label("latest")
    counting = select(times, latest).where(misses.c.store_id == store_id).group_by(misses.c.key)
    top = counting.order_by(times.desc(), latest.desc()).limit(limit).offset(offset).subquery()
    query = select(misses.c.key, top.c.times, misses.c.kind, misses.c.text, misses.c.at)
    return load(connection, Miss, query.join(top, top.c.latest == misses.c.id).order_by(-top.c.times, -top.c.latest))


def forget(connection: Connection, store_ids: list[str], key: str) -> None:
    connection.execute(misses.delete().where(misses.c.store_id.in_(store_ids), misses.c.key == key))
