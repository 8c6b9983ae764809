"""Sets the stores and the workers up, plays the scenes, and checks the outcome."""

import asyncio
from contextlib import AsyncExitStack, aclosing, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.soak import checker
from benchmarks.soak.guests import Room, Stuck
from benchmarks.soak.outages import OUTAGES
from benchmarks.soak.races import RACES
from benchmarks.soak.workers import Worker
from fufan.folder import DEMO
from fufan.settings import Location
from fufan.storage.database import Database
from tests.chat import API_KEY
from tests.diner import NOW
from tests.servers import Postgres, Redis


class Size(NamedTuple):
    rounds: int
    kills: int
    outages: int


class Stores(NamedTuple):
    file: Path
    postgres: Postgres | None = None
    redis: Redis | None = None


FULL = Size(rounds=20, kills=200, outages=3)
SHORT = Size(rounds=2, kills=4, outages=1)
STORES = "sqlite", "postgres"
SCENES = {scene.__name__: scene for scene in (*RACES, *OUTAGES)}
LONGEST_SECONDS = 1800


async def soak(store, size, scenes=SCENES, without=None, seed=1):
    async with AsyncExitStack() as stack:
        location = Location(Path(stack.enter_context(TemporaryDirectory(prefix="fufan-soak-"))))
        settings = {"restaurant": DEMO, "data": location.folder, "api_key": API_KEY, "now": NOW.isoformat()}
        stores = Stores(location.database_file)
        if store == "postgres":
            stores = stores._replace(postgres=stack.enter_context(Postgres()), redis=stack.enter_context(Redis()))
            location = location._replace(postgres_url=stores.postgres.create("soak"))
            settings |= {"database_url": location.postgres_url, "redis_url": stores.redis.url}
        else:
            # As `fufan serve` does before its workers start: SQLite turns its log on only for a lone connection.
            with closing(Database(location.database_url)) as database, database.write():
                pass
        environment = {f"FUFAN_{name.upper()}": str(value) for name, value in settings.items()}
        workers = [await stack.enter_async_context(aclosing(Worker(environment, without))) for _ in range(2)]
        # Together, on an empty database, so that they race to migrate it.
        await asyncio.gather(*(worker.start() for worker in workers))
        room = Room(workers, Random(seed))
        try:
            async with asyncio.timeout(LONGEST_SECONDS):
                await _play(room, stores, size, scenes)
        except* (Stuck, TimeoutError) as stuck:
            room.expect(False, repr(stuck.exceptions[0]))
        else:
            with closing(Database(location.database_url)) as database, database.read() as connection:
                checker.check_records(room, connection)
        return room.report


async def _play(room, stores, size, scenes):
    for name in scenes:
        room.scene, scene = name, SCENES[name]
        if scene in RACES:
            for round_number in range(size.rounds):
                await scene(room, round_number)
            room.count("races", size.rounds)
        else:
            await scene(room, stores, size)
        room.may_cut_off = False
    room.scene = "asking again"
    await checker.ask_again(room)
