"""The database's clock. Leases go by it, because hosts' clocks may disagree."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Float, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement


class _EpochSeconds(FunctionElement[float]):
    type = Float()
    inherit_cache = True


@compiles(_EpochSeconds, "sqlite")
def _on_sqlite(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(_EpochSeconds, "postgresql")
def _on_postgres(*_: Any, **__: Any) -> str:
    return "date_part('epoch', clock_timestamp())"


SECONDS = _EpochSeconds()
"""Since 1970, as an SQL expression."""


def now(connection: Connection) -> datetime:
    return datetime.fromtimestamp(connection.execute(select(SECONDS)).scalar_one(), UTC)
