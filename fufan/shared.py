"""Redis, which only ever spares the database some work. Every caller has a way to do without it."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

from redis import Redis, RedisError
from redis import asyncio as async_redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from fufan.breakers import Breakers

TIMEOUT_SECONDS = 0.25
RECONNECT_SECONDS = 1
_CHANNEL = "fufan:news"
_TIMEOUTS: dict[str, Any] = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS}

T = TypeVar("T")

log = logging.getLogger(__name__)


class Shared:
    def __init__(self, url: str) -> None:
        self._url = url
        self._redis = Redis.from_url(url, retry=Retry(NoBackoff(), 0), **_TIMEOUTS)
        self._breakers = Breakers()
        self.is_listening = False

    def count(self, key: str, seconds: int, uses: int = 1) -> tuple[int, float] | None:
        """Counts uses. The uses so far and the seconds left of their window, or None without Redis."""

        def add() -> tuple[int, float]:
            name, together = f"fufan:uses:{key}", self._redis.pipeline()
            together.set(name, 0, ex=seconds, nx=True)
            together.incr(name, uses)
            together.pttl(name)
            _, so_far, milliseconds = together.execute()
            return so_far, milliseconds / 1000

        return self._attempt(add)

    def publish(self, guest_ids: Collection[str]) -> None:
        self._attempt(lambda: [self._redis.publish(_CHANNEL, guest_id) for guest_id in guest_ids])

    async def listen(self, hear: Callable[[str], None]) -> None:
        """Passes on each guest that any worker publishes, until it is cancelled."""
        while True:
            try:
                with suppress(RedisError):
                    await self._subscribe(hear)
            finally:
                self.is_listening = False
            await asyncio.sleep(RECONNECT_SECONDS)

    def close(self) -> None:
        self._redis.close()

    async def _subscribe(self, hear: Callable[[str], None]) -> None:
        client = async_redis.Redis.from_url(self._url, decode_responses=True, **_TIMEOUTS)
        async with client, client.pubsub() as news:
            await news.subscribe(_CHANNEL)
            while True:
                if message := await news.get_message(timeout=60):
                    self.is_listening = True
                    if message["type"] == "message":
                        hear(message["data"])

    def _attempt(self, command: Callable[[], T]) -> T | None:
        if self._breakers.is_resting(self):
            return None
        try:
            result = command()
        except RedisError as error:
            self._breakers.failed(self)
            log.warning("Redis failed, so the database stands in: %r", error)
            return None
        self._breakers.worked(self)
        return result
