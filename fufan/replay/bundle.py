"""A recording as one SQLite file, which Datasette can also open."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sqlite_utils import Database

from fufan.replay.recording import Recording, ReplayError
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.menu import Chain

FORMAT = 1
_JSON_COLUMNS = {"backdrop", "document", "messages", "reply", "tools"}
_JSON_COLUMNS |= {"utterance", "answer", "steps", "facts", "snapshot"}

Row = dict[str, Any]


def write_bundle(recording: Recording, path: Path) -> None:
    """Raises `FileExistsError` rather than overwrite."""
    whole = recording.model_dump(mode="json", exclude={"chains"})
    turns = [turn | {"snapshot": snapshot} for turn, snapshot in zip(whole["turns"], whole["snapshots"], strict=True)]
    tables = {
        "session": [{"format": FORMAT, **whole["guest"], "backdrop": whole["backdrop"]}],
        "turns": turns,
        "catalogues": [
            {"version": each.version, "document": each.catalogue.model_dump_json()}
            for each in recording.chains.values()
        ],
        "model_calls": whole["model_calls"],
        "prompt_prefixes": whole["prefixes"],
    }
    path.touch(exist_ok=False)
    with closing(Database(path)) as bundle:
        for name, rows in tables.items():
            bundle.table(name).insert_all(rows)
        said = "number, clock, utterance ->> 'message' as message, answer ->> 'reply_text' as reply"
        bundle.create_view("transcript", f"select {said} from turns")


def read_bundle(path: Path) -> Recording:
    try:
        with closing(Database(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))) as bundle:
            return _recording_in(bundle)
    except (sqlite3.Error, ValidationError, ValueError, KeyError, TypeError) as error:
        raise ReplayError(f"{path} is not a session bundle that this version can read.") from error


def _recording_in(bundle: Database) -> Recording:
    (session,) = _rows(bundle, "session")
    if session.pop("format") != FORMAT:
        raise ValueError("Another format.")
    turns = _rows(bundle, "turns")
    snapshots, backdrop = [turn.pop("snapshot") for turn in turns], session.pop("backdrop")
    chains = {
        row["version"]: Chain(Catalogue(**row["document"]), row["version"]) for row in _rows(bundle, "catalogues")
    }
    recording = Recording(
        guest=session,
        turns=turns,
        snapshots=snapshots,
        backdrop=backdrop,
        chains=chains,
        model_calls=_rows(bundle, "model_calls"),
        prefixes=_rows(bundle, "prompt_prefixes"),
    )
    if not turns or any(turn.catalogue_versions - chains.keys() for turn in recording.turns):
        raise ValueError("Parts are missing.")
    return recording


def _rows(bundle: Database, table: str) -> list[Row]:
    return [
        {name: json.loads(cell) if name in _JSON_COLUMNS and cell else cell for name, cell in row.items()}
        for row in bundle.table(table).rows_where(order_by="rowid")
    ]
