"""Runs and comparisons for the terminal."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fufan.evals.history import Comparison
from fufan.evals.metrics import measure
from fufan.evals.reports.figures import RESILIENCE, figures
from fufan.evals.results import Run

_STYLES = {">": "bold", " ": "dim", "<": "", "!": "red"}


def show_runs(console: Console, runs: Sequence[Run], most_failures: int) -> None:
    for run in runs:
        _show_failures(console, run, most_failures)
    measured, titles = [measure(run) for run in runs], [run.title for run in runs]
    behaviours = ((name, *(each.behaviours[name] for each in measured)) for name in measured[0].behaviours)
    console.print(_table(["Behaviour", *titles], behaviours))
    columns = [figures(metrics) for metrics in measured]
    console.print(_table(["Metric", *titles], ((label, *(each[label] for each in columns)) for label in columns[0])))
    for title, metrics in zip(titles, measured, strict=True):
        if metrics.faults:
            rows = ((fault, *dict(scores).values()) for fault, scores in metrics.faults.items())
            console.print(_table([title, *RESILIENCE], rows))


def show_comparison(console: Console, comparison: Comparison) -> None:
    for name in comparison.fixed:
        console.print(Text(f"fixed   {name}", "green"))
    for name, finding in comparison.broken.items():
        console.print(Text(f"broken  {name}", "red"), Text(f"        {finding}"), sep="\n")
    console.print(
        f"Run {comparison.before} → run {comparison.after}: {len(comparison.fixed)} fixed and {len(comparison.broken)} "
        f"broken of {comparison.shared} shared cases; {len(comparison.added)} added, {len(comparison.removed)} removed."
    )


def _show_failures(console: Console, run: Run, most: int) -> None:
    new = [conversation for conversation in run.failures if conversation.is_new_failure]
    for conversation in run.failures[:most]:
        mark = f" (known: {conversation.known_failure})" if conversation.known_failure else ""
        console.print(Text(f"\n{conversation.title}{mark}", "bold yellow" if mark else "bold red"))
        for line in conversation.transcript():
            console.print(Text(f"  {line}", _STYLES[line[0]]))
    if new[most:]:
        console.print(Text(f"\nAlso failed: {', '.join(conversation.title for conversation in new[most:])}", "red"))
    if run.mended:
        console.print(Text(f"\nMarked `known_failure`, but passing: {', '.join(run.mended)}", "green"))


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for index, header in enumerate(headers):
        table.add_column(Text(header), justify="right" if index else "left")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    return table
