"""Connections and transactions, alike on SQLite and PostgreSQL."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, create_engine, event, func, make_url, select
from sqlalchemy.exc import TimeoutError as DatabaseBusy

BUSY_SECONDS = 5
THREADS = 32
"""How many threads may use the database at once."""

T = TypeVar("T")


class Database:
    def __init__(self, url: str, *, read_only: bool = False) -> None:
        address = make_url(url)
        self.is_sqlite = address.get_backend_name() == "sqlite"
        if self.is_sqlite and read_only:
            file = Path(str(address.database)).absolute()
            address = address.set(database=file.as_uri(), query={"mode": "ro", "uri": "true"})
        self.engine = create_engine(
            address if self.is_sqlite else address.set(drivername="postgresql+psycopg"),
            connect_args={"isolation_level": None, "timeout": BUSY_SECONDS} if self.is_sqlite else {},
            pool_size=THREADS if self.is_sqlite else 10,
            pool_use_lifo=True,
            pool_pre_ping=not self.is_sqlite,
            json_serializer=lambda value: to_json(value).decode(),
            json_deserializer=from_json,
            # Otherwise a logged error would show guests' phones and messages.
            hide_parameters=True,
        )
        if self.is_sqlite and not read_only:
            event.listen(self.engine, "connect", _prepare_sqlite)
        self._transaction: ContextVar[Connection | None] = ContextVar("transaction", default=None)
        self._sqlite_writer = threading.Lock()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """The open transaction's connection, if there is one."""
        if connection := self._transaction.get():
            yield connection
        else:
            with self.engine.connect() as connection:
                yield connection

    @contextmanager
    def write(self, *locks: str) -> Iterator[Connection]:
        """A transaction that runs after every other one that names one of the same `locks`."""
        with self._begin_sqlite() if self.is_sqlite else self._begin_postgres(locks) as connection:
            token = self._transaction.set(connection)
            try:
                yield connection
            finally:
                self._transaction.reset(token)

    async def reading(self, query: Callable[[Connection], T]) -> T:
        """Reads off the event loop."""

        def run() -> T:
            with self.read() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def writing(self, change: Callable[[Connection], T], *locks: str) -> T:
        """Runs a transaction off the event loop."""

        def run() -> T:
            with self.write(*locks) as connection:
                return change(connection)

        return await asyncio.to_thread(run)

    def open_transaction(self) -> Connection:
        if connection := self._transaction.get():
            return connection
        raise RuntimeError("Only a `record` tool or a confirmed offer may write.")

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _begin_sqlite(self) -> Iterator[Connection]:
        # SQLite's own writers wait by sleeping, so this process's threads queue here instead.
        if not self._sqlite_writer.acquire(timeout=BUSY_SECONDS):
            raise DatabaseBusy("The database is busy.")
        try:
            with self.engine.begin() as connection:
                # A deferred transaction that reads first fails at once if another has written since.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._sqlite_writer.release()

    @contextmanager
    def _begin_postgres(self, locks: tuple[str, ...]) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            for name in sorted(locks):
                connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(name, 0))))
            yield connection


def _prepare_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;")
