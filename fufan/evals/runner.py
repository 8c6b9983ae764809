"""Shares conversations out among workers, each of which has an agent and a database of its own."""

import asyncio
import logging
import math
import multiprocessing
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import get_args

from fufan.evals.play import Player
from fufan.evals.reading import Restaurant, Script
from fufan.evals.results import Conversation, FaultName, Planner, Run
from fufan.evals.stage import Stage
from fufan.llm.providers import provider
from fufan.settings import Settings

BATCH_SIZES: dict[Planner, int] = {"embedded": 30, "both": 10, "model": 3}
"""Enough to pay for setting up an agent, and few enough to keep the progress bar moving."""


@dataclass(frozen=True)
class Trial:
    script: Script
    repeat: int = 1
    fault: FaultName | None = None


def trials_of(scripts: Sequence[Script], repeats: int = 1, faults: bool = False) -> list[Trial]:
    """A known failure meets no faults: it would fail without them."""
    trials = [Trial(script, repeat) for script in scripts for repeat in range(1, repeats + 1)]
    sound = [script for script in scripts if faults and not script.case.known_failure]
    return trials + [Trial(script, fault=fault) for script in sound for fault in get_args(FaultName)]


def model_of(settings: Settings) -> str:
    """The name of the first model configured, if any is."""
    return next((found.model for name in settings.model_order if (found := provider(settings, name))), "")


def run(
    trials: Sequence[Trial],
    settings: Settings,
    planner: Planner = "embedded",
    processes: int = 0,
    advance: Callable[[int], object] = int,
) -> Run:
    """With no `processes`, it plays in this one. `advance` hears how many more conversations are over."""
    started_at, started = datetime.now(UTC), time.perf_counter()
    size = min(BATCH_SIZES[planner], math.ceil(len(trials) / max(processes, 1)))
    workers = _workers(processes)
    try:
        batches = [workers.submit(_play_batch, batch, planner, settings) for batch in _batches(trials, size)]
        for batch in as_completed(batches):
            advance(len(batch.result()))
    finally:
        workers.shutdown(cancel_futures=True)
    played = (conversation for batch in batches for conversation in batch.result())
    return Run(
        started_at=started_at,
        seconds=round(time.perf_counter() - started, 2),
        planner=planner,
        model="" if planner == "embedded" else model_of(settings),
        conversations=tuple(sorted(played, key=lambda conversation: conversation.behaviour)),
    )


def _workers(processes: int) -> Executor:
    if not processes:
        return ThreadPoolExecutor(1)
    # A forked worker would inherit the caller's open connections to live data.
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"))


def _batches(trials: Sequence[Trial], size: int) -> Iterator[list[Trial]]:
    by_restaurant: defaultdict[Restaurant, list[Trial]] = defaultdict(list)
    for trial in trials:
        by_restaurant[trial.script.restaurant].append(trial)
    for group in by_restaurant.values():
        yield from (group[start : start + size] for start in range(0, len(group), size))


def _play_batch(batch: Sequence[Trial], planner: Planner, settings: Settings) -> list[Conversation]:
    async def play_all() -> list[Conversation]:
        async with Stage.set_up(batch[0].script.restaurant.catalogue, planner, settings) as stage:
            return [await _play(stage, trial) for trial in batch]

    return asyncio.run(play_all())


async def _play(stage: Stage, trial: Trial) -> Conversation:
    script = trial.script
    # An injected fault would otherwise bury the report in tracebacks.
    logging.disable(logging.ERROR if trial.fault else logging.NOTSET)
    try:
        turns = await Player(stage, script).play(trial.fault)
    finally:
        logging.disable(logging.NOTSET)
    return Conversation(
        name=script.name,
        behaviour=script.behaviour,
        known_failure=script.case.known_failure,
        repeat=trial.repeat,
        fault=trial.fault,
        turns=turns,
    )
