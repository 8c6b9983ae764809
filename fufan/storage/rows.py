"""Moves values in and out of the tables whose columns are their fields."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite

from fufan.restaurant.value import Value
from fufan.storage.prepared import Prepared, execute

V = TypeVar("V", bound=Value)


def load(connection: Connection, shape: type[V], query: Executable | Prepared, **parameters: Any) -> list[V]:
    if isinstance(query, Prepared):
        return list(map(shape.model_validate, query.run(connection, **parameters)))
    return list(map(shape.model_validate, execute(connection, query, parameters)))


def upsert_statement(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def upsert(connection: Connection, table: Table, values: Iterable[Value]) -> None:
    if rows := [value.model_dump() for value in values]:
        connection.execute(_replacing(connection.dialect.name, table, *rows[0]), rows)


@cache
def _replacing(dialect: str, table: Table, *columns: str) -> Executable:
    """Building a statement costs more than running it."""
    insert = upsert_statement(dialect, table)
    replacing = {name: insert.excluded[name] for name in columns}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=replacing)
