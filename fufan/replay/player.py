"""Runs a recording's turns on a checkpoint and a database of their own."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from fufan.agent import run_turn
from fufan.checkpoints.head import Head, HeadSaver
from fufan.checkpoints.history import restore
from fufan.checkpoints.snapshot import Snapshot
from fufan.graph.main import Graph, build_graph
from fufan.llm.counsel import Counsel
from fufan.llm.models import Models
from fufan.replay.recording import Recording
from fufan.replay.scratch import Scratch, scratch_database
from fufan.state import Context
from fufan.storage.ledger import Ledger
from fufan.storage.tape import Tape
from fufan.storage.turns import StoredTurn
from fufan.tools.once import turn_key
from fufan.tools.registry import all_tools


@dataclass(frozen=True)
class LiveModel:
    models: Models
    turn_seconds: float


class Player:
    def __init__(self, recording: Recording, scratch: Scratch) -> None:
        self.scratch = scratch
        self._guest = recording.guest
        self._chains = recording.chains
        self._head = Head(self._guest.session_id)

    @classmethod
    @asynccontextmanager
    async def open(cls, recording: Recording) -> AsyncIterator[Self]:
        with scratch_database() as database:
            scratch = Scratch(database, recording)
            await asyncio.to_thread(scratch.learn, recording.backdrop)
            yield cls(recording, scratch)

    async def go_to(self, snapshot: Snapshot) -> None:
        self._head = await restore(_graph(), self._guest.session_id, snapshot)

    async def play(self, turn: StoredTurn, live: LiveModel | None = None) -> StoredTurn:
        """The turn with its new steps and answer. Whatever its facts do not hold is read from the scratch database."""
        tape = Tape(turn.facts)
        context = Context(
            chain=self._chains[turn.catalogue_version],
            now=turn.clock,
            ledger=Ledger(self.scratch.database, self._guest, tape, self._chains),
            tools=all_tools(),
            counsel=Counsel(tape, live.models, live.turn_seconds) if live else Counsel(tape),
            turn_key=turn_key(turn.session_id, turn.number, turn.utterance),
            crossed=turn.crossed,
        )
        started = time.perf_counter()
        answer = await run_turn(_graph(), context, turn.utterance, self._head)
        outcome: dict[str, Any] = {"answer": answer, "steps": context.trace.steps, "facts": tape.recording()}
        return turn.but(**outcome, milliseconds=(time.perf_counter() - started) * 1000)


@cache
def _graph() -> Graph:
    return build_graph(HeadSaver())
