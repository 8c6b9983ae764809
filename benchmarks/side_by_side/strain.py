"""Starting up, a very long session, and a crowd that waits on a slow model. All are on the demo restaurant."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.side_by_side.driver import Figures, Played, arriving, check_endings, flat_out, serving_chats
from benchmarks.side_by_side.model import ScriptedModel
from benchmarks.side_by_side.rehearsal import rehearse
from benchmarks.side_by_side.seeding import Chat, seed
from benchmarks.side_by_side.servers import SYSTEMS, Server
from fufan.evals.reading import Reader, Script

OTHER_GUESTS = 8
ARRIVALS_A_SECOND = 100


def meal_and_riddles() -> list[Script]:
    file = Path(__file__).with_suffix(".yaml")
    return Reader().read(file.read_bytes(), file)


async def measure(model: ScriptedModel, turns: int, crowd: int) -> dict[str, Figures]:
    meal, *riddles = meal_and_riddles()
    repeated = replace(meal, case=meal.case.but(turns=meal.case.turns * (turns // len(meal.case.turns))))
    short, long = await rehearse([meal, repeated], model, strict=True)
    hard, *_ = (riddle for riddle in await rehearse(riddles, model) if riddle.exchanges[0].is_hard)
    figures = {}
    with TemporaryDirectory() as seeded:
        warm_up, session, *chats = seed(Path(seeded), [short, long, *[short] * OTHER_GUESTS, *[hard] * crowd], model)
        for system in SYSTEMS:
            async with serving_chats(system, Path(seeded), session, model) as server:
                figures[system] = {"ready_seconds": server.seconds_to_ready, "start_mb": server.peak_megabytes()}
                await flat_out(server, [warm_up])
                figures[system] |= await _crowded(server, chats[OTHER_GUESTS:], chats[:OTHER_GUESTS], model)
                figures[system] |= await _long_session(server, session, len(warm_up.messages))
    return figures


async def _long_session(server: Server, chat: Chat, cycle: int) -> Figures:
    played, half, before = Played(chat), len(chat.messages) // 2, server.stored_bytes()
    await played.go_on(server, half)
    stored = server.stored_bytes() - before
    check_endings(server, [await played.go_on(server)])
    pairs = zip(played.seconds[:cycle], played.seconds[-cycle:], strict=True)
    return {"bytes": stored / half, "slowdown": median(late / early for early, late in pairs)}


async def _crowded(server: Server, crowd: Sequence[Chat], others: Sequence[Chat], model: ScriptedModel) -> Figures:
    model.stalls_on, model.stalled = crowd[0].messages[0], 0
    model.released.clear()
    waiting = asyncio.create_task(arriving(server, crowd, ARRIVALS_A_SECOND))
    while model.stalled < len(crowd):
        if (await asyncio.wait([waiting], timeout=0.1))[0]:
            raise RuntimeError("The crowd did not wait for the model.") from waiting.exception()
    served = await flat_out(server, others, guests=2)
    model.released.set()
    check_endings(server, [*served, *await waiting])
    waits = [seconds for each in served for seconds in each.seconds]
    return {"others_p95_ms": quantiles(waits, n=20)[-1] * 1000, "crowd_mb": server.peak_megabytes()}
