"""Moves values in and out of the tables whose columns are their fields."""

from collections.abc import Iterable
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite

from fufan.restaurant.value import Value

V = TypeVar("V", bound=Value)


def load(connection: Connection, shape: type[V], query: Executable, **parameters: Any) -> list[V]:
    result = connection.execute(query, parameters)
    names = result.keys()
    return [shape.model_validate(dict(zip(names, row, strict=True))) for row in result.all()]


def upsert_statement(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def upsert(connection: Connection, table: Table, values: Iterable[Value]) -> None:
    if rows := [value.model_dump() for value in values]:
        insert = upsert_statement(connection, table)
        replacing = {name: insert.excluded[name] for name in rows[0]}
        connection.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=replacing), rows)
