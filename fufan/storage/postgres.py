"""How PostgreSQL is connected to. Its driver is part of an extra."""

from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Engine, create_engine, event

CONNECTIONS = 10
"""For each worker. A thread holds one at most, so threads can queue for them but never block each other for good."""
STALLED_SECONDS = 30
"""After this, a worker that froze inside a transaction loses its locks."""


class _WithoutNul(StrDumperUnknown):
    """PostgreSQL's text cannot hold a NUL."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def engine_for(address: URL, *, read_only: bool, busy_seconds: int, **options: Any) -> Engine:
    # Without these, a server that vanishes would hold its callers until the kernel gives up, minutes later.
    patience = {"connect_timeout": str(busy_seconds), "tcp_user_timeout": "10000", "keepalives_idle": "10"}
    engine = create_engine(
        address.set(drivername="postgresql+psycopg", query={**patience, **address.query}),
        # Writers say BEGIN themselves, which spares each read two round trips.
        isolation_level="AUTOCOMMIT",
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=busy_seconds,
        pool_pre_ping=True,
        pool_use_lifo=True,
        **options,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: psycopg.Connection[Any], _record: Any) -> None:
        connection.adapters.register_dumper(str, _WithoutNul)
        connection.execute(
            f"SET lock_timeout = '{busy_seconds}s';"
            f"SET idle_in_transaction_session_timeout = '{STALLED_SECONDS}s';"
            f"SET default_transaction_read_only = {read_only};"
            # Whatever the server's default, a read after a lock must see what the lock's last holder wrote.
            "SET default_transaction_isolation = 'read committed'"
        )

    return engine
