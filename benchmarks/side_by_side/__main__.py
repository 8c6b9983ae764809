"""Prints the side-by-side table as Markdown: `python -m benchmarks.side_by_side [--quick] [CASES...]`."""

import asyncio
import json
import os
import platform
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from benchmarks.side_by_side import conversations, prompt_size, strain
from benchmarks.side_by_side.driver import Figures
from benchmarks.side_by_side.model import ScriptedModel
from benchmarks.side_by_side.servers import BASELINE, DRIVER_CORES, FUFAN, SYSTEMS
from fufan.dialogue import Call
from fufan.evals.reading import Reader, Script

HELD_OUT = Path(__file__).parent / "held_out" / "cases"
QUICK_CONVERSATIONS = 20


class Row(NamedTuple):
    figure: str
    title: str
    digits: int = 0
    goal: str = ""
    is_met: Callable[[float, float], bool] | None = None
    """Given Fufan's figure and the baseline's."""


def rows(turns: int, crowd: int) -> list[Row]:
    fifth = "at most 1/5", lambda ours, theirs: ours <= theirs / 5
    tenth = "at most 1/10", lambda ours, theirs: ours <= theirs / 10

    def under(limit: float) -> tuple[str, Callable[[float, float], bool]]:
        return f"under {limit:,}", lambda ours, _: ours < limit

    return [
        Row(
            "turns_a_second", "Turns a second, instant model", 1, "at least 2×", lambda ours, theirs: ours >= 2 * theirs
        ),
        Row("cpu_ms", "CPU a turn, ms", 1),
        Row("mean_ms", "Mean time to a reply, realistic model, ms", 0, *fifth),
        Row("median_ms", "Median, ms", 0, *fifth),
        Row("p95_ms", "95th percentile, ms"),
        Row("tokens", "Tokens a conversation", 0, *tenth),
        Row("model_calls", "Model calls a turn", 2),
        Row("bytes", f"Bytes stored a turn, over {turns // 2} turns", 0, *tenth),
        Row("slowdown", f"Turn {turns} against turn 10", 2, *under(1.2)),
        Row("others_p95_ms", f"Others' 95th percentile while {crowd} guests wait, ms", 0, *under(100)),
        Row("crowd_mb", "Peak memory with that crowd, MB", 0, *under(500)),
        Row("ready_seconds", "Time to ready, s", 1, *under(5)),
        Row("start_mb", "Memory at start, MB", 0, *under(300)),
        Row("prompt", "Largest prompt: 1,000 dishes, full cart, turn 100, tokens", 0, *under(2500)),
    ]


def table(figures: dict[str, Figures], layout: Sequence[Row]) -> Iterator[str]:
    yield f"| Measure | {' | '.join(SYSTEMS)} | Goal |"
    yield "| --- | ---: | ---: | ---: | --- |"
    for row in layout:
        values = {system: figures[system][row.figure] for system in SYSTEMS if row.figure in figures[system]}
        cells = (f"{values[system]:,.{row.digits}f}" if system in values else "" for system in SYSTEMS)
        verdict = row.is_met and (": met" if row.is_met(values[FUFAN], values.get(BASELINE, 0)) else ": **missed**")
        yield f"| {row.title} | {' | '.join(cells)} | {row.goal}{verdict or ''} |"


def hardware() -> str:
    processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or [platform.machine()]
    return f"{processor[0]}, {os.cpu_count()} cores, Python {platform.python_version()}"


def taught(paths: Sequence[Path]) -> ScriptedModel:
    model = ScriptedModel()
    for folder in {path if path.is_dir() else path.parent for path in paths}:
        for file in (*folder.glob("hard_turns.json"), *folder.parent.glob("hard_turns.json")):
            for message, calls in json.loads(file.read_bytes()).items():
                model.teach(message, [Call.model_validate(call) for call in calls])
    return model


async def report(scripts: Sequence[Script], model: ScriptedModel, turns: int, crowd: int) -> None:
    started = time.perf_counter()
    async with model.serving():
        figures, account = await conversations.measure(scripts, model)
        for system, more in (await strain.measure(model, turns, crowd)).items():
            figures[system] |= more
        figures[FUFAN]["prompt"] = await prompt_size.measure(model)
    print(*table(figures, rows(turns, crowd)), sep="\n")
    print(f"\n{account}\nThe model is scripted. {hardware()}. The run took {time.perf_counter() - started:.0f} s.")


def main(
    cases: Annotated[list[Path] | None, typer.Argument(help="Case files or folders; else the held-out set.")] = None,
    quick: Annotated[bool, typer.Option(help="A small run, to see that it works.")] = False,
) -> None:
    paths = cases or [HELD_OUT]
    scripts, mistakes = Reader().read_all(paths)
    if mistakes or not scripts:
        sys.exit("\n".join(mistakes) or "No cases were found.")
    os.sched_setaffinity(0, DRIVER_CORES)
    if quick:
        asyncio.run(report(scripts[:QUICK_CONVERSATIONS], taught(paths), turns=40, crowd=50))
    else:
        asyncio.run(report(scripts, taught(paths), turns=200, crowd=500))


if __name__ == "__main__":
    typer.run(main)
