"""The `fufan` command. Each command imports what it needs, so that the quick ones start quickly."""

import os

import typer

from fufan.cli import backup, doctor, documents, folder, privacy, replay, serve, sessions, staff, triage
from fufan.cli import eval as evaluation

# Tracebacks must not print local variables: they hold keys and guests' messages.
app = typer.Typer(help="A customer agent for restaurant chains.", no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def _before_any_command() -> None:
    # The planner's matrices are small, and OpenBLAS's spare threads would spin after each, doubling its CPU time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


app.command()(serve.serve)
app.command()(folder.init)
app.command()(folder.check)
app.command()(triage.triage)
app.command()(doctor.doctor)
app.command()(backup.backup)
app.command()(replay.replay)
app.add_typer(sessions.app, name="sessions")
app.add_typer(privacy.app, name="privacy")
app.add_typer(staff.app, name="staff")
app.add_typer(evaluation.app, name="eval")
app.add_typer(documents.app, name="documents")
