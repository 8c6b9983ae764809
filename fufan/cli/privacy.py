"""`fufan privacy`: one guest's data."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fufan.cli.common import DEFAULT_DATA, DataFolder, existing_database, fail

if TYPE_CHECKING:
    from fufan.privacy.subjects import Subject
    from fufan.storage.database import Database

BY = "fufan privacy"

By = Annotated[Literal["member", "session", "phone"], typer.Argument(help="What VALUE is.")]

app = typer.Typer(help="Export or erase one guest's data.", no_args_is_help=True)


@app.command("export")
def export_guest(by: By, value: str, data: DataFolder = DEFAULT_DATA) -> None:
    """Print all that is held about a guest, as JSON."""
    from fufan.privacy.export import export

    with existing_database(data) as database:
        typer.echo(export(database, _subject(database, data, by, value), BY).model_dump_json(indent=2))


@app.command("erase")
def erase_guest(
    by: By,
    value: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Delete a guest's conversations and membership, and take their details off their records."""
    from fufan.privacy.erasure import erase
    from fufan.privacy.subjects import tally

    with existing_database(data) as database:
        subject = _subject(database, data, by, value)
        typer.echo(", ".join(f"{name}: {count}" for name, count in tally(database, subject).items() if count))
        if not yes:
            typer.confirm("Erase this guest? It cannot be undone.", abort=True)
        asyncio.run(erase(database, subject, BY))
    typer.echo("Erased.")


def _subject(database: "Database", data: Path, by: By, value: str) -> "Subject":
    from fufan.privacy.subjects import find_subject
    from fufan.settings import Settings
    from fufan.staff.changes import NotFound

    try:
        return find_subject(database, Settings(data=data).existing_location(), by, value)
    except NotFound:
        fail(f"Nothing is held for this {by}.")
