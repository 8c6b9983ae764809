"""Flood limits. They are counted in the database, so they hold across workers."""

import math
import time
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

from fufan.storage.database import Database
from fufan.storage.rows import upsert_statement
from fufan.storage.schema import counters, turns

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
    def __init__(self, database: Database) -> None:
        self._database = database

    def allow(self, name: Name, key: str) -> int | None:
        """Counts one use. If it is one too many, the seconds to wait."""
        rate, now = RATES[name], time.time()
        with self._database.write() as connection:
            connection.execute(counters.delete().where(counters.c.expires <= now))
            insert = upsert_statement(connection, counters).values(
                key=f"{name} {key}", uses=1, expires=now + rate.seconds
            )
            counting = insert.on_conflict_do_update(index_elements=["key"], set_={"uses": counters.c.uses + 1})
            uses, expires = connection.execute(counting.returning(counters.c.uses, counters.c.expires)).one()
        return math.ceil(expires - now) if uses > rate.most else None


def check_turn_rate(connection: Connection, session_id: str, turns_so_far: int) -> None:
    """The transcript is its own counter, so an ordinary session pays nothing for this limit."""
    if turns_so_far >= TURNS.most:
        first = select(turns.c.stored_at).filter_by(session_id=session_id, number=turns_so_far - TURNS.most + 1)
        began = connection.scalar(first)
        if began and (wait := TURNS.seconds - (datetime.now(UTC) - began).total_seconds()) > 0:
            raise TooMany(math.ceil(wait))
