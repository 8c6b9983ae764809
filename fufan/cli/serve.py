"""`fufan serve`."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from fufan import extras
from fufan.cli.common import DEFAULT_DATA, DataFolder, plain_errors


def serve(
    restaurant: Annotated[
        Path | None, typer.Option(envvar="FUFAN_RESTAURANT", help="A restaurant folder. Without it, the demo.")
    ] = None,
    data: DataFolder = DEFAULT_DATA,
    host: str = "127.0.0.1",
    port: int = 8000,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Serve the API and the pages."""
    import uvicorn
    from alembic.util import CommandError
    from pydantic import ValidationError
    from sqlalchemy.exc import OperationalError

    from fufan.folder import FolderError
    from fufan.settings import Settings
    from fufan.staff.accounts import LOCK
    from fufan.storage.accounts import new_setup_token
    from fufan.storage.setup import open_database

    # Workers are separate processes, and find their settings in the environment.
    os.environ["FUFAN_DATA"] = str(data)
    if restaurant:
        os.environ["FUFAN_RESTAURANT"] = str(restaurant)
    with (
        plain_errors(FolderError, ValidationError, OperationalError, OSError, CommandError, extras.MissingExtra),
        closing(open_database(settings := Settings())) as database,
        database.write(LOCK) as connection,
    ):
        if settings.redis_url:
            extras.require("redis", "FUFAN_REDIS_URL", "redis")
        setup_token = new_setup_token(connection)
    if settings.database_url and not settings.restaurant:
        typer.echo("FUFAN_DATABASE_URL is not used: the demo stays on SQLite. Name a folder with --restaurant.")
    typer.echo(f"Fufan is at http://{host}:{port}")
    if setup_token:
        typer.echo(f"Create the owner's account (one-time link): http://{host}:{port}/admin/setup/{setup_token}")
    else:
        typer.echo(f"The staff console is at http://{host}:{port}/admin")
    uvicorn.run(
        "fufan.server:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=False,
        timeout_graceful_shutdown=15,
    )
