"""Past runs, in a plain SQLite file that Datasette opens, and what changed between two of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlite_utils import Database, Migrations

from fufan.evals.metrics import Share, measure
from fufan.evals.results import Conversation, Run

RUNS = "evals.sqlite"
"""Its name in the data folder."""

migrations = Migrations("fufan-evals")


class NoSuchRun(LookupError):
    """The message says which."""


@migrations()
def create_tables(db: Database) -> None:
    """Each metric and each fact about a turn gets its column when it is first stored."""
    runs = {"id": int, "started_at": str, "seconds": float, "planner": str, "model": str, "label": str}
    db.table("runs").create(runs, pk="id")
    conversations = {"id": int, "run_id": int, "name": str, "fault": str, "passed": bool, "first_finding": str}
    db.table("conversations").create(conversations, pk="id", foreign_keys=[("run_id", "runs", "id")])
    db.table("conversations").create_index(["run_id", "name"])
    turns = {"conversation_id": int, "number": int, "said": str, "reply": str}
    db.table("turns").create(
        turns, pk=("conversation_id", "number"), foreign_keys=[("conversation_id", "conversations", "id")]
    )


@dataclass(frozen=True)
class Comparison:
    before: int
    after: int
    shared: int
    """How many cases both runs played."""
    fixed: list[str]
    broken: dict[str, str]
    """Each with the first thing that went wrong."""
    added: list[str]
    removed: list[str]


class History:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._db = Database(path)
        migrations.apply(self._db)

    def close(self) -> None:
        self._db.close()

    def keep(self, run: Run, label: str = "") -> int:
        """The run's number."""
        metrics = measure(run)
        rates = {name: value.rate for name, value in metrics if isinstance(value, Share)}
        figures = {**metrics.model_dump(mode="json"), **rates}
        row = {**run.model_dump(mode="json", exclude={"conversations"}), "label": label, **figures}
        with self._db.atomic():
            number = self._insert("runs", row)
            turns = [turn for each in run.conversations for turn in self._keep_conversation(number, each)]
            self._db.table("turns").insert_all(turns, alter=True)
        return number

    def forget(self, names: Iterable[str]) -> None:
        """Deletes every run's conversations of these cases, each given by its name or the end of it after a slash."""
        played = "select id from conversations where substr('/' || name, -length(:end)) = :end"
        self._db.execute("pragma secure_delete = on")
        with self._db.atomic():
            for name in names:
                self._db.execute(f"delete from turns where conversation_id in ({played})", {"end": f"/{name}"})
                self._db.execute(f"delete from conversations where id in ({played})", {"end": f"/{name}"})

    def compare(self, before: int | None = None, after: int | None = None) -> Comparison:
        """By default the latest run, against the last one before it with the same planner and some of its cases."""
        after = after or self._latest()
        new = self._findings(after)
        before = before or self._predecessor(after)
        old = self._findings(before)
        shared = [name for name in new if name in old]
        return Comparison(
            before=before,
            after=after,
            shared=len(shared),
            fixed=[name for name in shared if old[name] and not new[name]],
            broken={name: new[name] for name in shared if new[name] and not old[name]},
            added=[name for name in new if name not in old],
            removed=[name for name in old if name not in new],
        )

    def _insert(self, table: str, row: dict[str, Any]) -> int:
        number = self._db.table(table).insert(row, alter=True).last_rowid
        assert number, "SQLite numbers rows from 1"
        return number

    def _keep_conversation(self, run_id: int, conversation: Conversation) -> list[dict[str, Any]]:
        """Returns the rows of its turns."""
        row = conversation.model_dump(mode="json")
        turns = row.pop("turns")
        first_finding = str(next(iter(conversation.findings), ""))
        key = self._insert("conversations", {"run_id": run_id, "first_finding": first_finding, **row})
        return [{"conversation_id": key, "number": number, **turn} for number, turn in enumerate(turns, 1)]

    def _findings(self, run_id: int) -> dict[str, str]:
        """For each case, what went wrong in any of its repeats; empty if all passed."""
        query = """
            select name || coalesce(' [' || fault || ']', '') as title, max(first_finding) from conversations
            where run_id = ? group by title order by title"""
        if not (found := dict(self._db.execute(query, [run_id]).fetchall())):
            raise NoSuchRun(f"There is no run {run_id}.")
        return found

    def _latest(self) -> int:
        return self._one("select max(id) from runs", "No run is kept yet. Run `fufan eval` first.")

    def _predecessor(self, run_id: int) -> int:
        query = """
            select max(run_id) from conversations join runs on runs.id = run_id
            where run_id < :run and planner = (select planner from runs where id = :run)
            and name in (select name from conversations where run_id = :run)"""
        return self._one(query, f"No earlier run played the cases of run {run_id} with its planner.", run=run_id)

    def _one(self, query: str, otherwise: str, **parameters: int) -> int:
        number: int | None = self._db.execute(query, parameters).fetchone()[0]
        if number is None:
            raise NoSuchRun(otherwise)
        return number
