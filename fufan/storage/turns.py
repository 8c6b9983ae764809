"""The transcript: each turn with its step trace and what replay needs."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, select

from fufan.dialogue import Utterance
from fufan.restaurant.value import Language, Value
from fufan.storage.prepared import Prepared
from fufan.storage.rows import load
from fufan.storage.schema import turns

CATALOGUE_FACT = "catalogue"


class StoredTurn(Value):
    session_id: str
    number: int
    request_id: str | None
    stored_at: datetime
    milliseconds: float
    utterance: Utterance
    answer: dict[str, Any]
    steps: list[dict[str, Any]]
    checkpoint_id: str | None
    clock: datetime
    catalogue_version: int
    crossed: bool
    facts: dict[str, Any]

    @property
    def catalogue_versions(self) -> set[int]:
        """The one that it began with, and a later one if `commit` met an edit."""
        met = (fact for name, fact in self.facts.items() if name.partition("@")[0] == CATALOGUE_FACT)
        return {self.catalogue_version, *met}


_IN_SESSION = turns.c.session_id == bindparam("session")
ANSWER = select(turns.c.answer).where(_IN_SESSION, turns.c.request_id == bindparam("request"))
_FIRST_STORED_AT = Prepared(select(turns.c.stored_at).where(_IN_SESSION, turns.c.number == 1))
_INSERT = Prepared(turns.insert())


def save(connection: Connection, turn: StoredTurn) -> None:
    _INSERT.run(connection, **dict(turn))


def answer_to(connection: Connection, session_id: str, request_id: str) -> dict[str, Any] | None:
    answer: dict[str, Any] | None = connection.scalar(ANSWER, {"session": session_id, "request": request_id})
    return answer


def last_language(connection: Connection, session_id: str) -> Language | None:
    latest = select(turns.c.answer).where(_IN_SESSION).order_by(turns.c.number.desc()).limit(1)
    answer = connection.scalar(latest, {"session": session_id})
    return answer["language"] if answer else None


def of_session(connection: Connection, session_id: str) -> list[StoredTurn]:
    return load(connection, StoredTurn, select(turns).where(_IN_SESSION).order_by(turns.c.number), session=session_id)


def first_stored_at(connection: Connection, session_id: str) -> datetime | None:
    moment: datetime | None = _FIRST_STORED_AT.scalar(connection, session=session_id)
    return moment
