"""Statements that most turns run. On SQLite, SQLAlchemy takes longer to execute one than the database to answer it."""

import sqlite3
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Dialect, Executable
from sqlalchemy.exc import OperationalError

Row = dict[str, Any]


class Prepared:
    """Goes straight to SQLite's driver. SQLAlchemy still writes the SQL and converts the values.

    It must need none of the steps that SQLAlchemy adds at execution: no column default, and no `in_` with a list.
    """

    def __init__(self, statement: Executable) -> None:
        self._statement = statement

    def run(self, connection: Connection, /, **parameters: Any) -> list[Row]:
        if connection.dialect.name != "sqlite":
            return execute(connection, self._statement, parameters)
        return _compiled(connection.dialect, self._statement, *parameters).run(connection, parameters)

    def scalars(self, connection: Connection, /, **parameters: Any) -> list[Any]:
        return [value for row in self.run(connection, **parameters) for value in row.values()]

    def scalar(self, connection: Connection, /, **parameters: Any) -> Any:
        return next(iter(self.scalars(connection, **parameters)), None)


def execute(connection: Connection, statement: Executable, parameters: Row) -> list[Row]:
    result = connection.execute(statement, parameters)
    return [dict(row) for row in result.mappings()] if result.returns_rows else []


def run_on_sqlite(connection: Connection, sql: str, values: Sequence[Any] = ()) -> list[Any]:
    driver: Any = connection.connection.driver_connection
    try:
        return list(driver.execute(sql, values))
    except sqlite3.OperationalError as error:
        raise OperationalError(sql, None, error) from error


class _Compiled:
    def __init__(self, dialect: Dialect, statement: Any, *given: str) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=given)
        binds = [(name, compiled.binds[name]) for name in compiled.positiontup]
        self._sql = str(compiled)
        self._constants = {name: bind.value for name, bind in binds if bind.value is not None}
        self._inputs = [(name, bind.type.dialect_impl(dialect).bind_processor(dialect)) for name, bind in binds]
        self._outputs = [
            (name, column.type.dialect_impl(dialect).result_processor(dialect, None))
            for name, column in statement.exported_columns.items()
        ]

    def run(self, connection: Connection, parameters: Row) -> list[Row]:
        known = self._constants | parameters
        values = [convert(known[name]) if convert else known[name] for name, convert in self._inputs]
        return [
            {name: convert(cell) if convert else cell for (name, convert), cell in zip(self._outputs, row, strict=True)}
            for row in run_on_sqlite(connection, self._sql, values)
        ]


_compiled = lru_cache(maxsize=128)(_Compiled)
