"""One turn's use of the chat models: within the store's quota and the turn's deadline, and on the tape."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

from pydantic_core import to_json

from fufan.answer import Usage
from fufan.llm.model import Json, Reply, Request
from fufan.llm.models import Attempt, Models
from fufan.llm.placeholders import Placeholders
from fufan.llm.size import fits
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

    def seconds_left(self) -> float:
        """Of the whole turn, but never less than the reserve."""
        return max(self._deadline - time.monotonic(), 0) + RESERVED_SECONDS

    def usage(self) -> Usage:
        return Usage(
            model_calls=len(self.attempts),
            input_tokens=sum(attempt.spent.input_tokens for attempt in self.attempts),
            output_tokens=sum(attempt.spent.output_tokens for attempt in self.attempts),
        )

    async def is_available(self) -> bool:
        async def check() -> bool:
            return self._models is not None and await asyncio.to_thread(self._has_quota)

        return await self._tape.take_awaited("model available", bool, check)

    async def ask(self, request: Request, *, cheap: bool = False) -> Reply | None:
        """None if no model answers in time, or the request is too large: half a message could mean its opposite."""
        is_small_enough = fits(request)
        hidden = replace(request, messages=[_as_sent(each) for each in self._placeholders.hide(request.messages)])

        async def ask_models() -> list[Reply]:
            reply = (
                is_small_enough
                and self._models
                and await self._models.ask(hidden, self._deadline, self.attempts, cheap)
            )
            return [reply] if reply else []

        self._asked += 1
        for reply in await self._tape.take_awaited(f"model reply {self._asked}", list[Reply], ask_models):
            calls = (call.but(arguments=self._placeholders.restore(call.arguments)) for call in reply.calls)
            return reply.but(calls=tuple(calls))
        return None


def _as_sent(message: Json) -> Json:
    """Structures become JSON text only after phones are hidden, so that escapes cannot disguise one."""
    sent = {**message, "content": _as_text(message["content"])}
    for call in sent.get("tool_calls", ()):
        call["function"]["arguments"] = _as_text(call["function"]["arguments"])
    return sent


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else to_json(value).decode()
