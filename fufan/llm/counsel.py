"""One turn's use of the chat models: within the store's quota and the turn's deadline, and on the tape."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

from fufan.llm.model import Reply, Request
from fufan.llm.models import Attempt, Models
from fufan.llm.placeholders import Placeholders
from fufan.storage.tape import Tape

RESERVED_SECONDS = 0.5
"""Kept from the deadline for the tools and the reply."""


class Counsel:
    def __init__(
        self,
        tape: Tape,
        models: Models | None = None,
        seconds: float = 10,
        has_quota: Callable[[], bool] = lambda: True,
    ) -> None:
        self.attempts: list[Attempt] = []
        self._tape = tape
        self._models = models
        self._deadline = time.monotonic() + seconds - RESERVED_SECONDS
        self._has_quota = has_quota
        self._placeholders = Placeholders()
        self._asked = 0

    async def is_available(self) -> bool:
        async def check() -> bool:
            return self._models is not None and await asyncio.to_thread(self._has_quota)

        return await self._tape.take_awaited("model available", bool, check)

    async def ask(self, request: Request, *, cheap: bool = False) -> Reply | None:
        """None if no model answers in time."""
        hidden = replace(request, messages=self._placeholders.hide(request.messages))

        async def ask_models() -> list[Reply]:
            reply = self._models and await self._models.ask(hidden, self._deadline, self.attempts, cheap)
            return [reply] if reply else []

        self._asked += 1
        for reply in await self._tape.take_awaited(f"model reply {self._asked}", list[Reply], ask_models):
            calls = (call.but(arguments=self._placeholders.restore(call.arguments)) for call in reply.calls)
            return reply.but(calls=tuple(calls))
        return None
