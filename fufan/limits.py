"""Flood limits. They are counted in Redis or the database, so they hold across workers."""

import math
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal, NamedTuple

from sqlalchemy import Connection, select

from fufan.storage import clock
from fufan.storage.database import Database
from fufan.storage.rows import upsert_statement
from fufan.storage.schema import counters, turns
from fufan.storage.sessions import hashed

if TYPE_CHECKING:
    from fufan.shared import Shared

Name = Literal["sessions", "sign_in", "sign_in_client"]


class Rate(NamedTuple):
    most: int
    seconds: int


TURNS = Rate(300, 600)
RATES: dict[Name, Rate] = {
    # A whole dining room, or a shopping centre's wifi, may share one address.
    "sessions": Rate(2000, 3600),
    "sign_in": Rate(10, 600),
    "sign_in_client": Rate(100, 600),
}


class TooMany(Exception):
    def __init__(self, retry_after: int) -> None:
        super().__init__(f"Try again in {retry_after} s.")
        self.retry_after = retry_after


class Limits:
    def __init__(self, database: Database, shared: "Shared | None" = None) -> None:
        self._database = database
        self._shared = shared

    def allow(self, name: Name, key: str) -> int | None:
        """Counts one use. If it is one too many, the seconds to wait."""
        uses, seconds_left = self._count(name, key, 1)
        return max(1, math.ceil(seconds_left)) if uses > RATES[name].most else None

    def give_back(self, name: Name, key: str) -> None:
        """Takes back a use that turned out not to count."""
        self._count(name, key, -1)

    def _count(self, name: Name, key: str, more: int) -> tuple[int, float]:
        counter, seconds = f"{name} {hashed(key)}", RATES[name].seconds
        in_redis = self._shared.count(counter, seconds, more) if self._shared else None
        return in_redis or self._count_in_database(counter, seconds, more)

    def _count_in_database(self, counter: str, seconds: int, more: int) -> tuple[int, float]:
        c = counters.c
        with self._database.write() as connection:
            now = clock.now(connection).timestamp()
            connection.execute(counters.delete().where(c.expires <= now))
            first_use = {"key": counter, "uses": more, "expires": now + seconds}
            insert = upsert_statement(connection.dialect.name, counters).values(first_use)
            counting = insert.on_conflict_do_update(index_elements=["key"], set_={"uses": c.uses + more})
            uses, expires = connection.execute(counting.returning(c.uses, c.expires)).one()
        return uses, expires - now


def check_turn_rate(connection: Connection, session_id: str, turns_so_far: int) -> None:
    """The transcript is its own counter, so an ordinary session pays nothing for this limit."""
    if turns_so_far >= TURNS.most:
        first = select(turns.c.stored_at).filter_by(session_id=session_id, number=turns_so_far - TURNS.most + 1)
        began = connection.scalar(first)
        if began and (wait := TURNS.seconds - (datetime.now(UTC) - began).total_seconds()) > 0:
            raise TooMany(math.ceil(wait))
