"""One HTML file that needs nothing else: its styles and charts are inline, and it has no script."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from jinja2 import Environment, PackageLoader, StrictUndefined

from fufan.evals.metrics import measure
from fufan.evals.reports.figures import RESILIENCE, figures
from fufan.evals.results import Run

EDGES_MS = (0, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


def html_report(runs: Sequence[Run]) -> str:
    loader = PackageLoader("fufan.evals", "reports")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    page = templates.get_template("report.html")
    return page.render(runs=runs, measure=measure, figures=figures, turn_times=_turn_times, resilience=RESILIENCE)


def _turn_times(run: Run) -> dict[str, int]:
    """How many turns took each stretch of time, from the quickest stretch met to the slowest."""
    labels = [*(f"{low}–{high} ms" for low, high in pairwise(EDGES_MS)), f"over {EDGES_MS[-1]} ms"]
    counts = Counter(bisect_right(EDGES_MS, turn.milliseconds) - 1 for each in run.plain for turn in each.turns)
    return {labels[index]: counts[index] for index in range(min(counts), max(counts) + 1)}
