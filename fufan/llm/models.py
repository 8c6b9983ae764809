"""The configured models, tried in order."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from fufan.breakers import Breakers
from fufan.llm.model import ChatModel, Fault, Reply, Request, Spent
from fufan.llm.providers import provider
from fufan.settings import Settings

PAUSE_SECONDS = 0.2
SHARE_OF_TIME = 0.5
"""Of the time left, what a model may use while another waits behind it."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempt:
    model: str
    request: Request
    reply: Reply | None
    fault: str
    spent: Spent
    milliseconds: float


class Models:
    def __init__(self, chain: Sequence[ChatModel], cheap: ChatModel | None = None) -> None:
        self.chain = list(chain)
        self.cheap_first = [cheap, *chain] if cheap else self.chain
        self.breakers = Breakers()

    @classmethod
    def configured(cls, settings: Settings) -> Self | None:
        chain = [ChatModel(found) for name in settings.model_order if (found := provider(settings, name))]
        cheap = provider(settings, "cheap")
        return cls(chain, ChatModel(cheap) if cheap else None) if chain else None

    async def ask(
        self, request: Request, deadline: float, attempts: list[Attempt], cheap: bool = False
    ) -> Reply | None:
        """None if no model has answered by `deadline`, on the monotonic clock. Every try is added to `attempts`."""
        awake = [model for model in (self.cheap_first if cheap else self.chain) if not self.breakers.is_resting(model)]
        for model in awake:
            for is_retry in (False, True):
                seconds = (deadline - time.monotonic()) * (1 if model is awake[-1] else SHARE_OF_TIME)
                if seconds <= 0:
                    return None
                try:
                    return await self._try(model, request, seconds, attempts)
                except Fault as fault:
                    log.warning("%s: %s", model.name, fault)
                    if is_retry or not fault.is_transient or self.breakers.is_resting(model):
                        break
                    await asyncio.sleep(PAUSE_SECONDS)
        return None

    async def _try(self, model: ChatModel, request: Request, seconds: float, attempts: list[Attempt]) -> Reply:
        started = time.monotonic()
        try:
            reply, spent = await model.ask(request, seconds)
        except Fault as fault:
            attempts.append(Attempt(model.name, request, None, fault.cause, fault.spent, _since(started)))
            if fault.is_outage:
                self.breakers.failed(model)
            raise
        attempts.append(Attempt(model.name, request, reply, "", spent, _since(started)))
        self.breakers.worked(model)
        return reply


def _since(started: float) -> float:
    return round((time.monotonic() - started) * 1000, 1)
