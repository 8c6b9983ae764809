"""Plays seeded chats against a server, as their guests."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.side_by_side.model import ScriptedModel
from benchmarks.side_by_side.rehearsal import Ending
from benchmarks.side_by_side.seeding import Chat
from benchmarks.side_by_side.servers import Server, serving
from fufan.evals.stage import records_in
from fufan.settings import Location
from fufan.storage.database import Database

Figures = dict[str, float]


@dataclass
class Played:
    chat: Chat
    seconds: list[float] = field(default_factory=list)
    last_answer: dict[str, Any] = field(default_factory=dict)

    async def go_on(self, server: Server, turns: int | None = None) -> "Played":
        """To the end, or until it has had this many turns."""
        for message in self.chat.messages[len(self.seconds) : turns]:
            body = {"session_id": self.chat.guest.session_id, "message": message, "request_id": f"r{len(self.seconds)}"}
            started = time.perf_counter()
            self.last_answer = await server.post("/agent/chat", body, self.chat.token)
            self.seconds.append(time.perf_counter() - started)
        return self


def serving_chats(system: str, seeded: Path, chat: Chat, model: ScriptedModel) -> AbstractAsyncContextManager[Server]:
    """On that chat's clock, with no quota or deadline in the way."""
    now = chat.rehearsed.script.scene.now.isoformat()
    limits = {"turn_seconds": 600, "daily_budget": 10**6, "model_sessions_per_hour": 10**6}
    return serving(system, seeded, now=now, llm_base_url=model.url, llm_model="fufan", **limits)


async def flat_out(server: Server, chats: Sequence[Chat], guests: int = 8) -> list[Played]:
    seats = asyncio.Semaphore(guests)

    async def play(chat: Chat) -> Played:
        async with seats:
            return await Played(chat).go_on(server)

    return await asyncio.gather(*map(play, chats))


async def arriving(server: Server, chats: Sequence[Chat], a_second: float) -> list[Played]:
    async def play(position: int, chat: Chat) -> Played:
        await asyncio.sleep(position / a_second)
        return await Played(chat).go_on(server)

    return await asyncio.gather(*(play(position, chat) for position, chat in enumerate(chats)))


def ending_wrongly(server: Server, played: Sequence[Played]) -> set[str]:
    """The names of those whose cart, proposal or stored records are not the rehearsal's."""
    catalogue = played[0].chat.rehearsed.script.restaurant.catalogue
    with closing(Database(Location(server.folder).database_url)) as database, database.read() as connection:
        records = records_in(connection, catalogue).values()

    def ending(each: Played) -> Ending:
        return Ending.of(each.last_answer, (record for owner, record in records if owner == each.chat.guest.id))

    return {each.chat.rehearsed.script.name for each in played if ending(each) != each.chat.rehearsed.ending}


def check_endings(server: Server, played: Sequence[Played]) -> None:
    if wrong := ending_wrongly(server, played):
        raise RuntimeError(f"A timed conversation ended wrongly: {sorted(wrong)}")
