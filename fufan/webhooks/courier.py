"""Takes one receiver's events out of the outbox. Every worker runs one; leases keep them apart."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import timedelta

import httpx
from sqlalchemy import Connection

from fufan.restaurant.menu import Chain
from fufan.storage import outbox
from fufan.storage.catalogues import Catalogues
from fufan.storage.database import Database
from fufan.storage.outbox import Event, Receiver
from fufan.webhooks.receivers import NotAccepted, Send

TIMEOUT_SECONDS = 10
LEASE = timedelta(seconds=2 * TIMEOUT_SECONDS)
AT_ONCE = 16
LONGEST_WAIT_SECONDS = 600

log = logging.getLogger(__name__)


def backoff(attempts: int) -> timedelta:
    return timedelta(seconds=min(2 ** min(attempts - 1, 30), LONGEST_WAIT_SECONDS))


@dataclass(frozen=True)
class Courier:
    database: Database
    catalogues: Catalogues
    client: httpx.AsyncClient
    receiver: Receiver
    send: Send

    async def deliver_due(self) -> None:
        while events := await asyncio.to_thread(self._claim):
            chain = await asyncio.to_thread(self.catalogues.current)
            await asyncio.gather(*(self._deliver(event, chain) for event in events))

    def _claim(self) -> list[Event]:
        # Looking first keeps an idle courier out of the queue for the write lock.
        with self.database.read() as connection:
            if not outbox.has_due(connection, self.receiver):
                return []
        with self.database.write(outbox.LOCK) as connection:
            return outbox.claim(connection, self.receiver, AT_ONCE, LEASE)

    async def _deliver(self, event: Event, chain: Chain) -> None:
        fault = await self._fault_in_sending(event, chain)

        def settle(connection: Connection) -> None:
            if fault:
                outbox.postpone(connection, event, fault, backoff(event.attempts))
            else:
                outbox.remove(connection, event.message_id)

        await self.database.writing(settle)

    async def _fault_in_sending(self, event: Event, chain: Chain) -> str:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self.send(self.client, event, chain)
        except NotAccepted as refusal:
            return str(refusal)
        except Exception as error:
            if not isinstance(error, httpx.HTTPError | TimeoutError):
                log.exception("Could not send event %s", event.message_id)
            return type(error).__name__
        return ""
