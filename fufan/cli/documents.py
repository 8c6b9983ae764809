"""`fufan documents`: FAQ documents that the agent may quote."""

from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fufan.cli.common import DEFAULT_DATA, DataFolder, existing_database, fail, plain_errors

if TYPE_CHECKING:
    from fufan.restaurant.catalogue import Catalogue, Passage

app = typer.Typer(help="Add FAQ documents. Any guest may be shown any part of one.", no_args_is_help=True)


@app.command()
def add(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)], data: DataFolder = DEFAULT_DATA
) -> None:
    """Add Markdown, Word or PDF files, replacing any of the same name."""
    from fufan.documents import DocumentError, read_passages

    with plain_errors(DocumentError):
        passages = [passage for file in files for passage in read_passages(file)]
    _replace(data, {passage.source for passage in passages}, passages)
    show(data)


@app.command()
def remove(name: str, data: DataFolder = DEFAULT_DATA) -> None:
    """Remove a document, by the name that `list` shows."""
    if name not in _sources(data):
        fail(f"No document is called {name}.")
    _replace(data, {name}, ())


@app.command("list")
def show(data: DataFolder = DEFAULT_DATA) -> None:
    """List the documents."""
    for source, count in _sources(data).items():
        typer.echo(f"{source}: {count} passages")


def _sources(data: Path) -> Counter[str]:
    from fufan.storage.catalogues import Catalogues

    with existing_database(data) as database:
        return Counter(passage.source for passage in Catalogues(database).current().catalogue.passages)


def _replace(data: Path, sources: Collection[str], passages: Sequence["Passage"]) -> None:
    from fufan.storage.catalogues import Catalogues

    def edit(catalogue: "Catalogue") -> "Catalogue":
        return catalogue.but(passages=(*(old for old in catalogue.passages if old.source not in sources), *passages))

    with existing_database(data) as database:
        Catalogues(database).edit(edit)
