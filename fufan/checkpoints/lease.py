"""One turn at a time in a session, across processes. LangGraph itself locks nothing."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from fufan.storage import sessions
from fufan.storage.database import Database

WAIT_SECONDS = 30
FIRST_PAUSE_SECONDS = 0.02
LONGEST_PAUSE_SECONDS = 0.5
"""When a worker dies, all its guests wait at once, and their asking must not swamp the others."""
RENEW_SECONDS = sessions.LEASE_SECONDS / 3

T = TypeVar("T")

log = logging.getLogger(__name__)


class SessionBusy(RuntimeError):
    """Earlier turns of the session did not finish in time."""


class Leases:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._owners: dict[str, str] = {}
        self._renewing: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def hold(self, session_id: str, take: Callable[[Connection, str], T | None]) -> AsyncIterator[tuple[str, T]]:
        """Repeats `take(connection, owner)`, which tries `sessions.lock`, until it returns something.

        The lease is renewed until the body ends. A body that succeeds gives it up by storing its turn.
        """
        owner = secrets.token_hex(8)
        # This process's turns wait in order here, so only other processes have to poll.
        async with self._queues.setdefault(session_id, asyncio.Lock()):
            taken = await self._wait_for(session_id, lambda connection: take(connection, owner))
            self._owners[session_id] = owner
            self._renewing = self._renewing or asyncio.create_task(self._renew_all())
            try:
                yield owner, taken
            except Exception:
                await self._quietly(lambda connection: sessions.unlock(connection, session_id, owner))
                raise
            finally:
                del self._owners[session_id]
                if not self._owners:
                    self._renewing.cancel()
                    self._renewing = None

    async def _wait_for(self, session_id: str, take: Callable[[Connection], T | None]) -> T:
        deadline, pause = time.monotonic() + WAIT_SECONDS, FIRST_PAUSE_SECONDS
        while time.monotonic() < deadline:
            if (taken := await self._database.writing(take, sessions.gate(session_id), durable=False)) is not None:
                return taken
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_PAUSE_SECONDS)
        raise SessionBusy

    async def _renew_all(self) -> None:
        """In one transaction, so that a crowd that waits on a model does not keep the database busy."""
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            await self._quietly(partial(sessions.renew, owners=dict(self._owners)))

    async def _quietly(self, change: Callable[[Connection], None]) -> None:
        """At worst the lease runs out, and `sessions.advance` notices if another turn has taken it."""
        try:
            await self._database.writing(change, durable=False)
        except Exception as error:
            log.warning("Could not update a session's lease: %r", error)
