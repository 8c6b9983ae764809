"""LangGraph's own savers, working inside the product's transactions.

A checkpoint is written together with its turn or not at all. So a turn that fails leaves nothing behind, and
above all no answer that could stick to a pause.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from sqlalchemy import Connection, func, select

from fufan.dialogue import Call, Cart, Focus, Proposal, Slots
from fufan.storage.database import Database

STORED_TYPES = (Call, Cart, Focus, Proposal, Slots)
"""Loading a checkpoint imports nothing else. Stored checkpoints name these, so they cannot move or be renamed."""

_SERIALIZER = JsonPlusSerializer(allowed_msgpack_modules=STORED_TYPES)
_SETUP_LOCK = func.hashtextextended("checkpoint tables", 0)


class _BorrowingSqliteSaver(SqliteSaver):
    """Leaves committing to whoever owns the connection."""

    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        with closing(self.conn.cursor()) as cursor:
            yield cursor


def saver_on(connection: Connection) -> BaseCheckpointSaver[str]:
    """Kept for as long as the driver's connection."""
    if "saver" not in connection.info:
        connection.info["saver"] = _new_saver(connection)
    saver: BaseCheckpointSaver[str] = connection.info["saver"]
    return saver


def _new_saver(connection: Connection) -> BaseCheckpointSaver[str]:
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        return _BorrowingSqliteSaver(driver, serde=_SERIALIZER)
    from langgraph.checkpoint.postgres import PostgresSaver  # Part of an extra.

    return PostgresSaver(driver, serde=_SERIALIZER)


def set_up_saver(database: Database) -> None:
    """The savers make and migrate their own tables, which neither can do inside a transaction."""
    with database.engine.connect() as connection:
        saver: Any = saver_on(connection)
        if database.is_sqlite:
            saver.setup()
            return
        # Polled, because building an index concurrently would wait for ever on a worker that blocks on the lock.
        while not connection.scalar(select(func.pg_try_advisory_lock(_SETUP_LOCK))):
            time.sleep(0.1)
        try:
            saver.setup()
        finally:
            connection.execute(select(func.pg_advisory_unlock(_SETUP_LOCK)))
