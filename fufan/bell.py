"""Wakes the listeners of a guest who has a new notice. The notices themselves stay in the database."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

from sqlalchemy.exc import SQLAlchemyError

from fufan.storage import notices
from fufan.storage.database import Database

if TYPE_CHECKING:
    from fufan.shared import Shared

POLL_SECONDS = 0.5
POLL_BESIDE_REDIS = timedelta(seconds=5)
"""Redis keeps nothing for a listener that was away, and a writer may not have reached it."""
OVERLAP = timedelta(seconds=30)
"""A notice is dated before it commits, and by another machine's clock."""

log = logging.getLogger(__name__)


class Bell:
    """One query serves all of a process's listeners, and none is made while nobody listens."""

    def __init__(self, database: Database, shared: "Shared | None" = None) -> None:
        self._database = database
        self._shared = shared
        if shared:
            database.on_news = shared.publish
        self._listeners: dict[asyncio.Event, str] = {}
        self._watching: asyncio.Task[None] | None = None

    @contextmanager
    def listening(self, guest_id: str) -> Iterator[asyncio.Event]:
        """The event is set whenever there may be news. Clear it, then read."""
        rung = asyncio.Event()
        self._listeners[rung] = guest_id
        self._watching = self._watching or asyncio.create_task(self._watch())
        try:
            yield rung
        finally:
            del self._listeners[rung]
            if not self._listeners:
                self._watching.cancel()
                self._watching = None

    async def _watch(self) -> None:
        async with asyncio.TaskGroup() as watchers:
            watchers.create_task(self._poll())
            if self._shared:
                watchers.create_task(self._shared.listen(lambda guest_id: self._ring({guest_id})))

    async def _poll(self) -> None:
        known: set[tuple[str, int]] = set()
        looked_at = datetime.now(UTC)
        while True:
            await asyncio.sleep(POLL_SECONDS)
            now = datetime.now(UTC)
            if self._shared and self._shared.is_listening and now - looked_at < POLL_BESIDE_REDIS:
                continue
            try:
                recent = await asyncio.to_thread(self._posted_since, looked_at - OVERLAP)
            except SQLAlchemyError as error:
                log.warning("Could not look for notices: %r", error)
                continue
            self._ring({guest_id for guest_id, _ in recent - known})
            known, looked_at = recent, now

    def _ring(self, guest_ids: set[str]) -> None:
        for rung, guest_id in self._listeners.items():
            if guest_id in guest_ids:
                rung.set()

    def _posted_since(self, moment: datetime) -> set[tuple[str, int]]:
        with self._database.read() as connection:
            return notices.posted_since(connection, moment)
