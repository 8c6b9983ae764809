"""`fufan check` and `fufan init`."""

import json
import os
import re
import shlex
from pathlib import Path
from typing import Annotated, Literal, NoReturn

import typer

LanguageName = Literal["zh", "en"]


def check(
    folder: Annotated[Path, typer.Argument(help="A restaurant folder, or a menu file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print each dish's name and lowest price as JSON.")] = False,
    language: Annotated[LanguageName | None, typer.Option(help="The restaurant's own by default.")] = None,
) -> None:
    """Read a restaurant folder and print its menu, or every fault with its file and row."""
    from fufan.folder import FolderError
    from fufan.folder.faults import phrase
    from fufan.folder.review import review

    try:
        found = review(folder)
    except FolderError as error:
        language = language or error.language
        _fail([*error.messages(language), phrase(language, "faults_found", count=len(error.faults))])
    if as_json:
        typer.echo(json.dumps(found.prices(), ensure_ascii=False, indent=2))
    else:
        typer.echo("\n".join(found.lines(language or found.language)))


def init(
    folder: Annotated[Path, typer.Argument(help="Where to write it.")],
    language: Annotated[LanguageName, typer.Option(help="The language of the examples and comments.")] = "zh",
) -> None:
    """Write a starter restaurant folder. Nothing is overwritten."""
    from fufan.folder.faults import Problem, phrase
    from fufan.folder.starter import write_starter

    try:
        written = write_starter(folder, language)
    except Problem as problem:
        _fail([problem.say(language)])
    except OSError as error:
        _fail([phrase(language, "not_written", folder=folder, detail=error.strerror)])
    typer.echo(phrase(language, "started", folder=folder, files=", ".join(written)))
    # These are to be pasted. Under `uv run` there is no bare `fufan`, and Windows' prompt knows no single quotes.
    program = "uv run fufan" if "UV" in os.environ else "fufan"
    name = folder if re.fullmatch(r"[\w./-]+", str(folder)) else shlex.quote(str(folder))
    typer.echo(f"  {program} check {name}\n  {program} serve --restaurant {name}")


def _fail(lines: list[str]) -> NoReturn:
    typer.echo("\n".join(lines))
    raise typer.Exit(1)
