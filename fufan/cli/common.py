"""What the commands share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from fufan.storage.database import Database

DataFolder = Annotated[Path, typer.Option("--data", envvar="FUFAN_DATA", help="Where the databases are kept.")]
DEFAULT_DATA = Path("fufan-data")


def fail(message: object) -> NoReturn:
    typer.secho(str(message), err=True, fg="red")
    raise typer.Exit(1)


@contextmanager
def plain_errors(*expected: type[Exception]) -> Iterator[None]:
    """Faults in what the user gave are a message, not a traceback."""
    try:
        yield
    except expected as error:
        fail(error)


@contextmanager
def existing_database(data: Path) -> Iterator["Database"]:
    from sqlalchemy.exc import OperationalError

    from fufan.extras import MissingExtra
    from fufan.settings import Settings
    from fufan.staff.changes import Refused
    from fufan.storage.database import Database
    from fufan.storage.setup import migrate

    with (
        plain_errors(FileNotFoundError, Refused, OperationalError, MissingExtra),
        closing(Database(Settings(data=data).existing_location().database_url)) as database,
    ):
        migrate(database)
        yield database
