"""What a server does between requests: deliveries, expiry, and keeping the demo's history recent."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from functools import partial

import httpx

from fufan.agent import Agent
from fufan.checkpoints.retention import sweep
from fufan.storage import demo, outbox
from fufan.webhooks import receivers
from fufan.webhooks.courier import Courier

POLL_SECONDS = 0.5
HOUR = 3600

log = logging.getLogger(__name__)


@asynccontextmanager
async def background_work(agent: Agent) -> AsyncIterator[None]:
    settings, database = agent.settings, agent.database
    senders = receivers.configured(settings)
    outbox.collect_for(database, senders)
    async with AsyncExitStack() as stack:

        def repeat(chore: Callable[[], Awaitable[object]], seconds: float) -> None:
            stack.push_async_callback(_stop, asyncio.create_task(_repeat(chore, seconds)))

        for receiver, send in senders.items():
            # The courier limits the whole exchange, where httpx would limit only each read.
            client = await stack.enter_async_context(httpx.AsyncClient(timeout=None))
            repeat(Courier(database, agent.catalogues, client, receiver, send).deliver_due, POLL_SECONDS)
        repeat(partial(sweep, database, timedelta(days=settings.retention_days)), HOUR)
        if agent.is_demo:
            repeat(lambda: asyncio.to_thread(demo.refresh, database, settings.clock()), HOUR)
        yield


async def _repeat(chore: Callable[[], Awaitable[object]], seconds: float) -> None:
    while True:
        try:
            await chore()
        except Exception:
            log.exception("Background work failed, and will be tried again")
        await asyncio.sleep(seconds)


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])
