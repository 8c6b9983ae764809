"""`fufan triage`."""

from pathlib import Path
from typing import Annotated

import typer

from fufan.cli.common import fail, plain_errors
from fufan.cli.folder import LanguageName


def triage(
    file: Annotated[Path, typer.Argument(help="A CSV or Excel file.", exists=True, dir_okay=False)],
    output: Annotated[Path | None, typer.Option(help="A new .xlsx or .csv file; NAME.triaged.xlsx by default.")] = None,
    column: Annotated[str, typer.Option(help="The header of the reviews' column, if it is an unusual one.")] = "",
    language: Annotated[LanguageName, typer.Option(help="The language of the added columns.")] = "en",
) -> None:
    """Sort a spreadsheet of reviews, and draft a reply to each. Nothing is overwritten or sent."""
    from fufan.folder import FolderError
    from fufan.folder.sheets import MAX_BYTES, write_csv, write_xlsx
    from fufan.triage.batch import BatchError, as_cells, tally, triage_file
    from fufan.wording import Voice

    output = output or file.with_suffix(".triaged.xlsx")
    write = {".csv": write_csv, ".xlsx": write_xlsx}.get(output.suffix.lower())
    if write is None:
        fail("--output must end in .xlsx or .csv.")
    if output.exists():
        fail(f"{output} exists. Remove it, or name another file with --output.")
    say = Voice(language, "")
    with plain_errors(OSError, FolderError, BatchError), file.open("rb") as source:
        tables = triage_file(source.read(MAX_BYTES + 1), file.name, say, column)
        output.write_bytes(write(as_cells(tables, say)))
    typer.echo(f"{tally(tables, say)}\n{output}")
