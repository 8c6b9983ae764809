"""`fufan sessions`: what guests said, and bundles of it to take elsewhere. Live data is only read."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fufan.cli.common import DEFAULT_DATA, DataFolder, plain_errors

if TYPE_CHECKING:
    from fufan.replay.recording import Recording
    from fufan.storage.database import Database
    from fufan.storage.turns import StoredTurn

Session = Annotated[str, typer.Argument(metavar="SESSION_ID", help="A stored session, or a bundle file.")]
Store = Annotated[str | None, typer.Option(help="Only this store's.")]
Limit = Annotated[int, typer.Option(min=1, max=10_000, help="The most to list.")]

app = typer.Typer(help="List, search, show and export stored sessions.", no_args_is_help=True)


@app.command("list")
def list_sessions(store: Store = None, limit: Limit = 20, data: DataFolder = DEFAULT_DATA) -> None:
    """List the latest sessions: id, last activity, store, turns and last message."""
    search("", store, limit, data)


@app.command()
def search(words: str, store: Store = None, limit: Limit = 20, data: DataFolder = DEFAULT_DATA) -> None:
    """Find sessions by the guest's words, a table, a member's id or a record's number."""
    from fufan.console.filters import line_with
    from fufan.language.contact import mask_phones
    from fufan.storage import chats
    from fufan.storage.catalogues import Catalogues

    with _live_data(data) as database, database.read() as connection:
        chain = Catalogues(database).current()
        pages = [
            chats.search(connection, each, words.strip(), None, limit) for each in ([store] if store else chain.stores)
        ]
    found = sorted((chat for page in pages for chat in page.chats), key=lambda chat: chat.active_at, reverse=True)
    for chat in found[:limit]:
        when, said = chat.active_at.astimezone(chain.catalogue.zone), mask_phones(line_with(chat.said, words))
        echo(f"{chat.id}  {when:%F %H:%M}  {chat.store_id}  {chat.turns:>3}  {said[:60]}")
    if not found:
        typer.echo("No sessions found.", err=True)


@app.command()
def show(session: Session, data: DataFolder = DEFAULT_DATA) -> None:
    """Print each turn: the message, the path through the graph, the calls and the reply."""
    for turn in recording_of(session, data, to_replay=False).turns:
        print_turn(turn)


@app.command()
def export(
    session: Session,
    file: Annotated[Path | None, typer.Argument(help="By default, session-SESSION_ID.sqlite.")] = None,
    data: DataFolder = DEFAULT_DATA,
) -> None:
    """Write a session as one SQLite file that replays anywhere, with pseudonyms for names, phones and addresses."""
    from fufan.replay.bundle import write_bundle
    from fufan.replay.export import exported

    recording, is_faithful = asyncio.run(exported(recording_of(session, data)))
    file = file or Path(f"session-{recording.guest.session_id}.sqlite")
    with plain_errors(OSError):
        write_bundle(recording, file)
    typer.echo(f"Wrote {file}. Read it with `fufan sessions show` before you pass it on.")
    if not is_faithful:
        typer.secho(
            "The pseudonyms change how a message is read, so it replays with a difference.", err=True, fg="yellow"
        )


def recording_of(session: str, data: Path, *, to_replay: bool = True) -> "Recording":
    from fufan.replay.bundle import read_bundle
    from fufan.replay.recording import ReplayError, read_transcript, with_snapshots
    from fufan.storage.catalogues import Catalogues

    with plain_errors(ReplayError):
        if Path(session).suffix or Path(session).is_file():
            return read_bundle(Path(session))
        with _live_data(data) as database:
            transcript = read_transcript(database, Catalogues(database), session)
            return with_snapshots(transcript, database) if to_replay else transcript


def print_turn(turn: "StoredTurn") -> None:
    from fufan.language.contact import mask_phones
    from fufan.replay.reading import calls_of, planning_of, said_in, shown

    planning = planning_of(turn)
    planner = " ({planner} planner, confidence {confidence})".format(**planning) if planning else ""
    echo(f"{turn.number:>3} > {said_in(turn)}")
    echo(f"      {' → '.join(step['node'] for step in turn.steps)}{planner}", dim=True)
    for call in calls_of(turn):
        echo(f"      {call['tool']} {shown(call['arguments'])}: {call['result']['status']}", dim=True)
    echo(f"    < {mask_phones(turn.answer['reply_text']) or '(with staff)'}")


def echo(line: str, *, dim: bool = False) -> None:
    """A guest's text must not be able to steer the terminal."""
    typer.secho(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line), dim=dim or None)


@contextmanager
def _live_data(data: Path) -> Iterator["Database"]:
    from fufan.settings import Settings
    from fufan.storage.database import Database

    with plain_errors(FileNotFoundError):
        location = Settings(data=data).existing_location()
    with closing(Database(location.database_url, read_only=True)) as database:
        yield database
