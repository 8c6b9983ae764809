"""What the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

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
