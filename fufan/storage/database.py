"""Connections and transactions, alike on SQLite and PostgreSQL."""

import asyncio
import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, NullPool, bindparam, create_engine, event, func, make_url, select
from sqlalchemy.exc import InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as DatabaseBusy

from fufan import extras
from fufan.storage.prepared import run_on_sqlite

BUSY_SECONDS = 5

OUTAGES = (OperationalError, InternalError, DatabaseBusy)
"""PostgreSQL reports some failed writes, and a server that has turned read-only, as internal errors."""

_LOCK = select(func.pg_advisory_xact_lock(func.hashtextextended(bindparam("name"), 0)))
_ENGINE_OPTIONS: dict[str, Any] = {
    "json_serializer": lambda value: to_json(value).decode(),
    "json_deserializer": from_json,
    # Otherwise a logged error would show guests' phones and messages.
    "hide_parameters": True,
}

T = TypeVar("T")


class Database:
    def __init__(self, url: str, *, read_only: bool = False) -> None:
        address = make_url(url)
        self.is_sqlite = address.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(address, read_only) if self.is_sqlite else _postgres_engine(address, read_only)
        self.on_news: Callable[[set[str]], None] = lambda guest_ids: None
        """Called once a transaction has committed, with the guests that it gave to `note_news`."""
        self.receivers: tuple[str, ...] = ()
        """Those for whom each change to a record leaves an event in the outbox."""
        self._reading: ContextVar[Connection | None] = ContextVar("reading", default=None)
        self._transaction: ContextVar[Connection | None] = ContextVar("transaction", default=None)
        self._sqlite_writer = threading.Lock()
        self._sqlite_idle: deque[Connection] = deque()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """The connection that the caller already holds, if any: waiting for a second could drain the pool."""
        if connection := self._transaction.get() or self._reading.get():
            yield connection
            return
        with self._lend_sqlite() if self.is_sqlite else self.engine.connect() as connection:
            token = self._reading.set(connection)
            try:
                yield connection
            finally:
                self._reading.reset(token)

    @contextmanager
    def write(self, *locks: str, durable: bool = True) -> Iterator[Connection]:
        """A transaction that runs after every other one that names one of the same `locks`.

        On SQLite, one that is not `durable` does not wait for the disk. It survives a kill, but perhaps no power cut.
        """
        with self._begin_sqlite(durable) if self.is_sqlite else self._begin_postgres(locks) as connection:
            token = self._transaction.set(connection)
            news = connection.info["news"] = set[str]()
            connection.info["receivers"] = self.receivers
            try:
                yield connection
            finally:
                self._transaction.reset(token)
        if news:
            self.on_news(news)

    async def reading(self, query: Callable[[Connection], T]) -> T:
        """Reads off the event loop."""

        def run() -> T:
            with self.read() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def looking_up(self, query: Callable[[Connection], T]) -> T:
        """For a row by its key. SQLite's readers wait for nobody, and have it sooner than a thread could be woken."""
        if not self.is_sqlite:
            return await self.reading(query)
        with self.read() as connection:
            return query(connection)

    async def writing(self, change: Callable[[Connection], T], *locks: str, durable: bool = True) -> T:
        """Runs a transaction off the event loop."""

        def run() -> T:
            with self.write(*locks, durable=durable) as connection:
                return change(connection)

        return await asyncio.to_thread(run)

    def open_transaction(self) -> Connection:
        if connection := self._transaction.get():
            return connection
        raise RuntimeError("Only a `record` tool or a confirmed offer may write.")

    def empty_log(self) -> None:
        """SQLite zeroes what is deleted, but its write-ahead log still holds the pages as they were."""
        if self.is_sqlite:
            with self.read() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()

    def close(self) -> None:
        """Closes the idle connections. Any later use opens new ones."""
        while self._sqlite_idle:
            self._sqlite_idle.pop().close()
        self.engine.dispose()

    @contextmanager
    def _lend_sqlite(self) -> Iterator[Connection]:
        """In place of the engine's pool, whose every loan costs as much as a query. A file's connections never drop."""
        try:
            connection = self._sqlite_idle.pop()
        except IndexError:
            connection = self.engine.connect()
        try:
            yield connection
        except BaseException:
            connection.close()
            raise
        self._sqlite_idle.append(connection)

    @contextmanager
    def _begin_sqlite(self, durable: bool) -> Iterator[Connection]:
        # SQLite's own writers wait by sleeping, so this process's threads queue here instead.
        if not self._sqlite_writer.acquire(timeout=BUSY_SECONDS):
            raise DatabaseBusy("The database is busy.")
        try:
            with (
                self._lend_sqlite() as connection,
                nullcontext() if durable else _without_syncing(connection),
                connection.get_transaction() or connection.begin(),
            ):
                # A deferred transaction that reads first fails at once if another has written since.
                run_on_sqlite(connection, "BEGIN IMMEDIATE")
                yield connection
        finally:
            self._sqlite_writer.release()

    @contextmanager
    def _begin_postgres(self, locks: tuple[str, ...]) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            for name in sorted(locks):
                lock(connection, name)
            yield connection


def lock(connection: Connection, name: str) -> None:
    """Takes one more lock until the transaction ends. A SQLite transaction already excludes all others."""
    if connection.dialect.name != "sqlite":
        connection.execute(_LOCK, {"name": name})


def note_news(connection: Connection, guest_id: str) -> None:
    connection.info["news"].add(guest_id)


def _sqlite_engine(address: URL, read_only: bool) -> Engine:
    if read_only:
        file = Path(str(address.database)).absolute()
        address = address.set(database=file.as_uri(), query={"mode": "ro", "uri": "true"})
    arguments = {"isolation_level": None, "timeout": BUSY_SECONDS}
    engine = create_engine(address, connect_args=arguments, poolclass=NullPool, **_ENGINE_OPTIONS)
    if not read_only:
        event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _postgres_engine(address: URL, read_only: bool) -> Engine:
    extras.require("postgres", "FUFAN_DATABASE_URL", "psycopg", "langgraph.checkpoint.postgres")
    from fufan.storage.postgres import engine_for

    return engine_for(address, read_only=read_only, busy_seconds=BUSY_SECONDS, **_ENGINE_OPTIONS)


@contextmanager
def _without_syncing(connection: Connection) -> Iterator[None]:
    [(usual,)] = run_on_sqlite(connection, "PRAGMA synchronous")
    run_on_sqlite(connection, "PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        if not connection.invalidated:
            run_on_sqlite(connection, f"PRAGMA synchronous = {usual}")


def _prepare_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
