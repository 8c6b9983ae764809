"""`fufan eval`: play conversation cases, compare runs, and make cases from a restaurant folder."""

import os
import shlex
import sqlite3
from contextlib import closing
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup

from fufan.cli.common import DEFAULT_DATA, DataFolder, fail, plain_errors

if TYPE_CHECKING:
    from fufan.evals.reading import Script
    from fufan.evals.results import Run
    from fufan.evals.runner import Trial
    from fufan.settings import Settings

TRIALS_WORTH_A_PROCESS = 100
JOBS_WITH_A_MODEL = 4


class PlannerName(StrEnum):
    embedded = "embedded"
    model = "model"
    both = "both"


class RunByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        named = args and args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if named else ["run", *args])


app = typer.Typer(cls=RunByDefault, help="Score the agent on conversation cases. `run` may be left out.")


@app.command()
def run(
    files: Annotated[list[Path] | None, typer.Argument(help="Case files or folders. Default: the bundled.")] = None,
    planner: Annotated[
        list[PlannerName] | None,
        typer.Option(help="`model` sends it every turn; `both` is as served. Repeat it to see them side by side."),
    ] = None,
    repeats: Annotated[int, typer.Option(min=1, max=100, help="Play each case this often, for pass^k.")] = 1,
    faults: Annotated[bool, typer.Option("--faults", help="Also play each case under each injected fault.")] = False,
    saved: Annotated[bool, typer.Option("--saved", help="Play the cases saved in --data on its menu.")] = False,
    only: Annotated[str, typer.Option(help="Only the cases whose name holds this text.")] = "",
    jobs: Annotated[int | None, typer.Option(min=1, max=64, help="How many conversations run at once.")] = None,
    show: Annotated[int, typer.Option(min=0, help="How many failed conversations to print.")] = 5,
    html: Annotated[Path | None, typer.Option(dir_okay=False, help="Write an HTML report here.")] = None,
    junit: Annotated[Path | None, typer.Option(dir_okay=False, help="Write JUnit XML here.")] = None,
    label: Annotated[str, typer.Option(help="A note to keep with the run, such as a commit.")] = "",
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Play cases and report. Exits 1 if one fails that is not marked `known_failure`."""
    from pydantic import ValidationError
    from rich.console import Console

    from fufan.evals.history import RUNS, History
    from fufan.evals.reports.html import html_report
    from fufan.evals.reports.junit import junit_report
    from fufan.evals.reports.terminal import show_runs
    from fufan.evals.runner import model_of, trials_of
    from fufan.settings import Settings

    with plain_errors(ValidationError, OSError, sqlite3.DatabaseError):
        settings = Settings(data=data)
        planners = list(dict.fromkeys(planner or [PlannerName.embedded]))
        if planners != [PlannerName.embedded] and not model_of(settings):
            fail("No model is configured. Set FUFAN_LLM_BASE_URL, FUFAN_LLM_MODEL and FUFAN_LLM_API_KEY.")
        scripts = [script for script in _read(files or [], saved, settings) if only in script.name]
        if not scripts:
            fail("There are no cases to play.")
        with closing(History(data / RUNS)) as history:
            runs = [_play(trials_of(scripts, repeats, faults), settings, each, jobs) for each in planners]
            show_runs(Console(highlight=False), runs, show)
            for played in runs:
                typer.echo(f"Run {history.keep(played, label)} took {played.seconds} s and is kept in {data / RUNS}.")
        for path, report in (html, html_report), (junit, junit_report):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(report(runs), encoding="utf-8")
    raise typer.Exit(int(any(each.is_new_failure for played in runs for each in played.conversations)))


@app.command()
def compare(
    before: Annotated[int | None, typer.Argument(min=1, help="Default: the last like run before AFTER.")] = None,
    after: Annotated[int | None, typer.Argument(min=1, help="Default: the latest run.")] = None,
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """List what was fixed and broken between two runs. Exits 1 if anything broke."""
    from rich.console import Console

    from fufan.evals.history import RUNS, History, NoSuchRun
    from fufan.evals.reports.terminal import show_comparison

    if not (data / RUNS).exists():
        fail(f"{data} holds no runs. Run `fufan eval` first.")
    with plain_errors(NoSuchRun, sqlite3.DatabaseError), closing(History(data / RUNS)) as history:
        comparison = history.compare(before, after)
    if not comparison.shared:
        fail(f"Runs {comparison.before} and {comparison.after} share no cases.")
    show_comparison(Console(highlight=False), comparison)
    raise typer.Exit(int(bool(comparison.broken)))


@app.command()
def smoke(
    restaurant: Annotated[Path, typer.Argument(help="A restaurant folder.")],
    out: Annotated[Path, typer.Option(help="A new folder for the cases.")] = Path("smoke-cases"),
    store: Annotated[str | None, typer.Option(help="A store's id. Default: the first.")] = None,
) -> None:
    """Write cases that order each dish by each name, use each coupon and ask each FAQ."""
    from fufan.evals.drafts import as_yaml
    from fufan.evals.smoke import Smoke
    from fufan.folder import FolderError, read_folder

    if out.exists():
        fail(f"{out} already exists. Name a new folder with --out.")
    with plain_errors(FolderError, OSError):
        folder = read_folder(restaurant)
        stores = {each.id: each for each in folder.catalogue.stores}
        if store and store not in stores:
            fail(f"No such store: {store}. The stores are {', '.join(stores)}.")
        maker = Smoke(folder, stores[store or next(iter(stores))], date.today())
        files = maker.files()
        out.mkdir(parents=True)
        place = os.path.relpath(restaurant.resolve(), out.resolve())
        for name, file in files.items():
            (out / f"{name}.yaml").write_text(as_yaml({"restaurant": place, **file}), encoding="utf-8")
    if maker.skipped:
        typer.echo(f"Left out, as no guest could have them at this store: {', '.join(maker.skipped)}")
    typer.echo(f"Wrote {sum(len(file['cases']) for file in files.values())} cases. Play them with:")
    typer.echo(f"  fufan eval {shlex.quote(str(out))}")


def _read(files: list[Path], saved: bool, settings: "Settings") -> list["Script"]:
    from fufan.evals.reading import BUNDLED, Reader
    from fufan.storage.catalogues import Catalogues
    from fufan.storage.database import Database

    reader, default = Reader(), BUNDLED
    if saved:
        location = settings.existing_location()
        with closing(Database(location.database_url)) as database:
            reader, default = Reader(Catalogues(database).current().catalogue), location.cases
    scripts, mistakes = reader.read_all(files or [default])
    if mistakes:
        fail("\n".join(mistakes))
    return scripts


def _play(trials: list["Trial"], settings: "Settings", planner: PlannerName, jobs: int | None) -> "Run":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from fufan.evals import runner

    busy_cores = min(os.cpu_count() or 1, 1 + len(trials) // TRIALS_WORTH_A_PROCESS)
    jobs = jobs or (busy_cores if planner is PlannerName.embedded else JOBS_WITH_A_MODEL)
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(planner, total=len(trials))
        return runner.run(trials, settings, planner.value, jobs if jobs > 1 else 0, lambda n: bar.advance(task, n))
