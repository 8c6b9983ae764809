"""`fufan backup`."""

from pathlib import Path
from typing import Annotated

import typer

from fufan.cli.common import DEFAULT_DATA, DataFolder, fail, plain_errors


def backup(
    destination: Annotated[Path, typer.Argument(help="A new folder. To restore, serve it with --data.")],
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Copy a SQLite installation, even while it runs."""
    import sqlite3

    from fufan.settings import Settings
    from fufan.storage.backup import back_up

    with plain_errors(OSError, sqlite3.Error):
        location = Settings(data=data).existing_location()
        if location.postgres_url:
            fail("This installation is on PostgreSQL. Back it up with pg_dump.")
        back_up(location, destination)
    typer.echo(f"Copied {location.folder} to {destination}.")
