"""Each store's totals by day. The dashboard and the metrics read these, never the turns."""

from collections.abc import Collection
from datetime import date
from functools import cache
from typing import Any

from sqlalchemy import Column, Connection, func, select

from fufan.restaurant.value import Value
from fufan.storage.prepared import Prepared
from fufan.storage.rows import upsert_statement
from fufan.storage.schema import milestones, tallies


class Tally(Value):
    chats: int = 0
    ordered: int = 0
    """Chats that led to an order. Like `handed_over`, it counts on the day that the chat began."""
    seconds_to_order: float = 0
    handed_over: int = 0
    turns: int = 0
    aborted: int = 0
    reply_seconds: float = 0
    tool_calls: int = 0
    tool_errors: int = 0
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0


@cache
def _adding(dialect: str) -> Prepared:
    insert = upsert_statement(dialect, tallies)
    sums = {name: tallies.c[name] + insert.excluded[name] for name in Tally.model_fields}
    return Prepared(insert.on_conflict_do_update(index_elements=tallies.primary_key, set_=sums))


@cache
def _reaching(dialect: str) -> Prepared:
    return Prepared(upsert_statement(dialect, milestones).on_conflict_do_nothing().returning(milestones.c.kind))


def add(connection: Connection, store_id: str, day: date, tally: Tally) -> None:
    _adding(connection.dialect.name).run(connection, store_id=store_id, day=day, **dict(tally))


def is_first(connection: Connection, session_id: str, milestone: str) -> bool:
    """True only the first time that it is asked of a session."""
    return bool(_reaching(connection.dialect.name).run(connection, session_id=session_id, kind=milestone))


def by_day(connection: Connection, store_ids: Collection[str], since: date) -> dict[date, Tally]:
    return _summed(connection, tallies.c.day, store_ids, since)


def by_store(connection: Connection, store_ids: Collection[str], since: date = date.min) -> dict[str, Tally]:
    found = _summed(connection, tallies.c.store_id, store_ids, since)
    return {store_id: found.get(store_id, Tally()) for store_id in store_ids}


def total(parts: Collection[Tally]) -> Tally:
    return Tally(**{name: sum(getattr(part, name) for part in parts) for name in Tally.model_fields})


def _summed(connection: Connection, key: Column[Any], store_ids: Collection[str], since: date) -> dict[Any, Tally]:
    sums = (func.sum(tallies.c[name]) for name in Tally.model_fields)
    query = select(key, *sums).where(tallies.c.store_id.in_(store_ids), tallies.c.day >= since).group_by(key)
    return {row[0]: Tally(**dict(zip(Tally.model_fields, row[1:], strict=True))) for row in connection.execute(query)}
