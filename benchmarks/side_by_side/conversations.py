"""Throughput, time to a reply and tokens, on the conversations of the case files."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.side_by_side.driver import Figures, arriving, check_endings, ending_wrongly, flat_out, serving_chats
from benchmarks.side_by_side.model import INSTANT, REALISTIC, Meter, ScriptedModel
from benchmarks.side_by_side.rehearsal import Rehearsed, rehearse
from benchmarks.side_by_side.seeding import Chat, seed
from benchmarks.side_by_side.servers import FUFAN, SYSTEMS, Server
from fufan.evals.reading import Restaurant, Script

ARRIVALS_A_SECOND = 6


@dataclass
class Totals:
    conversations: int = 0
    turns: int = 0
    seconds: float = 0
    cpu_seconds: float = 0
    meter: Meter = field(default_factory=Meter)
    waits: list[float] = field(default_factory=list)

    def figures(self) -> Figures:
        return {
            "turns_a_second": self.turns / self.seconds,
            "cpu_ms": self.cpu_seconds / self.turns * 1000,
            "mean_ms": mean(self.waits) * 1000,
            "median_ms": median(self.waits) * 1000,
            "p95_ms": quantiles(self.waits, n=20)[-1] * 1000,
            "tokens": self.meter.tokens / self.conversations,
            "model_calls": self.meter.calls / self.turns,
        }


async def measure(scripts: Sequence[Script], model: ScriptedModel) -> tuple[dict[str, Figures], str]:
    """Each system's figures, and a sentence on what was counted."""
    totals = {system: Totals() for system in SYSTEMS}
    groups = _playable(scripts)
    passed: list[Rehearsed] = []
    counted: list[Rehearsed] = []
    for group in groups:
        if rehearsed := await rehearse(group, model):
            passed += rehearsed
            counted += await _measure_restaurant(rehearsed, model, totals)
    exchanges = [exchange for each in counted for exchange in each.exchanges]
    account = (
        f"Of {len(scripts)} conversations, {sum(map(len, groups))} are typed and on their file's clock, "
        f"{len(passed)} of those pass their checks, and {len(counted)} of those end the same in all three systems. "
        f"These {len(counted)} are counted: {len(exchanges)} turns, of which the embedded planner was unsure of "
        f"{sum(exchange.is_hard for exchange in exchanges)}."
    )
    return {system: total.figures() for system, total in totals.items()}, account


def _playable(scripts: Sequence[Script]) -> list[list[Script]]:
    """By restaurant. A server has one clock, and the baseline has no buttons."""
    groups: defaultdict[Restaurant, list[Script]] = defaultdict(list)
    for script in scripts:
        if not any(step.after_minutes or step.control or step.approve is not None for step in script.case.turns):
            groups[script.restaurant].append(script)
    return [_on_the_usual_clock(group) for group in groups.values()]


def _on_the_usual_clock(scripts: Sequence[Script]) -> list[Script]:
    ((usual, _),) = Counter(script.scene.now for script in scripts).most_common(1)
    return [script for script in scripts if script.scene.now == usual]


async def _measure_restaurant(
    rehearsed: Sequence[Rehearsed], model: ScriptedModel, totals: dict[str, Totals]
) -> list[Rehearsed]:
    """A first round warms each server up, and finds the conversations that end right in all of them."""
    async with AsyncExitStack() as stack:
        seeded = Path(stack.enter_context(TemporaryDirectory()))
        (spare, *chats), size = seed(seeded, [rehearsed[0], *[*rehearsed] * 3], model), len(rehearsed)
        servers, wrong = {}, set[str]()
        for system in SYSTEMS:
            servers[system] = server = await stack.enter_async_context(serving_chats(system, seeded, chats[0], model))
            for name in ending_wrongly(server, await flat_out(server, chats[:size])):
                print(f"{name} ends differently in {system}", file=sys.stderr)
                wrong.add(name)
        right = [chat for chat in chats[size:] if chat.rehearsed.script.name not in wrong]
        second, third = right[: len(right) // 2], right[len(right) // 2 :]
        await _forget_messages(servers[FUFAN], spare)
        for system, server in servers.items():
            await _time_flat_out(server, second, model, totals[system])
        await _forget_messages(servers[FUFAN], spare)
        for system, server in servers.items():
            await _time_waits(server, third, model, totals[system])
    return [chat.rehearsed for chat in second]


async def _forget_messages(server: Server, spare: Chat) -> None:
    """The embedded planner keeps its last 64 readings, which would flatter a round that repeats them."""
    for number in range(64):
        await server.post("/agent/chat", {"session_id": spare.guest.session_id, "message": f"hi {number}"}, spare.token)


async def _time_flat_out(server: Server, chats: Sequence[Chat], model: ScriptedModel, totals: Totals) -> None:
    model.meter = totals.meter
    started, cpu_before = time.perf_counter(), server.cpu_seconds()
    played = await flat_out(server, chats)
    totals.seconds += time.perf_counter() - started
    totals.cpu_seconds += server.cpu_seconds() - cpu_before
    totals.conversations += len(chats)
    totals.turns += sum(len(chat.messages) for chat in chats)
    model.meter = Meter()
    check_endings(server, played)


async def _time_waits(server: Server, chats: Sequence[Chat], model: ScriptedModel, totals: Totals) -> None:
    model.pace = REALISTIC
    played = await arriving(server, chats, ARRIVALS_A_SECOND)
    model.pace = INSTANT
    totals.waits += [seconds for each in played for seconds in each.seconds]
    check_endings(server, played)
