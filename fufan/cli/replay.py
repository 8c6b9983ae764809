"""`fufan replay`: a stored session, run again."""

import asyncio
import gc
from typing import TYPE_CHECKING, Annotated

import typer

from fufan.cli.common import DEFAULT_DATA, DataFolder, fail, plain_errors
from fufan.cli.sessions import Session, echo, print_turn, recording_of

if TYPE_CHECKING:
    from fufan.replay.player import LiveModel
    from fufan.replay.runs import Rerun


def replay(
    session: Session,
    start: Annotated[int, typer.Option("--from", min=1, help="Start at this turn, from its checkpoint.")] = 1,
    say: Annotated[str | None, typer.Option(help="Fork: send this message at that turn instead.")] = None,
    live_model: Annotated[bool, typer.Option("--live-model", help="Ask the configured model afresh.")] = False,
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Run a stored session again, apart from live data, and print where it differs (exit 1 if it does)."""
    # Most of the command's time is start-up, whose objects all stay, so looking for garbage among them is wasted.
    gc.set_threshold(100_000)
    from fufan.replay import runs
    from fufan.replay.recording import ReplayError

    recording, live = recording_of(session, data), _live_model() if live_model else None
    is_fork = say is not None or live_model
    with plain_errors(ReplayError):
        reruns = asyncio.run(runs.fork(recording, start, say, live) if is_fork else runs.replay(recording, start))
    if is_fork:
        for rerun in reruns:
            print_turn(rerun.replayed)
        typer.echo()
    if differing := next((rerun for rerun in reruns if rerun.difference), None):
        _print_difference(differing)
        raise typer.Exit(1)
    typer.secho(f"No difference in turns {start} to {len(recording.turns)}.", fg="green")


def _live_model() -> "LiveModel":
    from fufan.llm.models import Models
    from fufan.replay.player import LiveModel
    from fufan.settings import Settings

    settings = Settings()
    if not (models := Models.configured(settings)):
        fail("No model is configured. Set FUFAN_LLM_BASE_URL, FUFAN_LLM_MODEL and FUFAN_LLM_API_KEY.")
    return LiveModel(models, settings.turn_seconds)


def _print_difference(rerun: "Rerun") -> None:
    from fufan.replay.reading import said_in, shown

    difference = rerun.difference
    assert difference
    typer.secho(f"Turn {rerun.recorded.number} differs at step {difference.step}, {difference.node}.", fg="red")
    echo(f"  > {said_in(rerun.replayed)}")
    for change in difference.changes:
        echo(f"  {change.path}")
        echo(f"    recorded: {shown(change.recorded)}")
        echo(f"    replayed: {shown(change.replayed)}")
