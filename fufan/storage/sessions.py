"""Chat sessions, and the lease that lets one turn run at a time in each."""

import hashlib
import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from fufan.dialogue import Takeover
from fufan.storage import clock
from fufan.storage.catalogues import LATEST
from fufan.storage.ledger import Guest
from fufan.storage.prepared import Prepared
from fufan.storage.rows import load
from fufan.storage.schema import sessions
from fufan.storage.turns import ANSWER

LEASE_SECONDS = 4
SEARCHABLE_CHARACTERS = 4000


class LostLease(RuntimeError):
    """The turn stalled for so long that another took the session over."""


class Position(NamedTuple):
    """Where a session stands as a turn begins."""

    turns: int
    checkpoint_id: str | None
    unanswered: str
    active_at: datetime
    taken_by: str | None
    was_taken: bool
    said: str
    catalogue_version: int

    @property
    def takeover(self) -> Takeover | None:
        return "during" if self.taken_by else "after" if self.was_taken else None

    def said_with(self, message: str) -> str:
        return f"{' '.join(message.split())}\n{self.said}".strip()[:SEARCHABLE_CHARACTERS]


_c = sessions.c
IS_IDLE = _c.locked_until < clock.SECONDS
_LEASE_END = clock.SECONDS + LEASE_SECONDS
_GUEST = select(_c.id.label("session_id"), _c.store_id, _c.customer_id, _c.table, _c.language, _c.client).where(
    _c.id == bindparam("session")
)
_BY_TOKEN = Prepared(_GUEST.where(_c.token_hash == bindparam("hash")))
_LOCK = Prepared(
    sessions.update()
    .where(_c.id == bindparam("session"), IS_IDLE, ~ANSWER.exists())
    .values(
        unanswered=func.coalesce(_c.unanswered, bindparam("digest")),
        locked_by=bindparam("owner"),
        locked_until=_LEASE_END,
    )
    .returning(*(_c[name] for name in Position._fields if name in _c), LATEST.label("catalogue_version"))
)
_WHILE_LOCKED = Prepared(
    sessions.update().where(_c.id == bindparam("session"), _c.locked_by == bindparam("owner")).returning(_c.id)
)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def create(connection: Connection, guest: Guest) -> str:
    """The new session's token."""
    token, now = secrets.token_urlsafe(32), datetime.now(UTC)
    row = {"id": guest.session_id, "token_hash": hashed(token), "opened_at": now, "active_at": now}
    connection.execute(sessions.insert(), {**row, **guest.model_dump(exclude={"session_id"})})
    return token


def guest_of(connection: Connection, session_id: str) -> Guest | None:
    """For staff and evaluators. A guest's request goes through `guest_with_token`."""
    return next(iter(load(connection, Guest, _GUEST, session=session_id)), None)


def guest_with_token(connection: Connection, session_id: str, token: str) -> Guest | None:
    return next(iter(load(connection, Guest, _BY_TOKEN, session=session_id, hash=hashed(token))), None)


def gate(session_id: str) -> str:
    """A lock for a turn's first and last transactions. Without it, a retry could miss the answer yet get the lease."""
    return f"session {session_id}"


def lock(
    connection: Connection, session_id: str, owner: str, digest: str, request_id: str | None = None
) -> Position | None:
    """None while another turn holds the lease, or if the request has been answered."""
    rows = _LOCK.run(connection, session=session_id, owner=owner, digest=digest, request=request_id)
    return Position(**rows[0]) if rows else None


def renew(connection: Connection, owners: Mapping[str, str]) -> None:
    """`owners` is by session. No owner ever holds two."""
    held = _c.id.in_(owners.keys()), _c.locked_by.in_(owners.values())
    connection.execute(sessions.update().where(*held).values(locked_until=_LEASE_END))


def unlock(connection: Connection, session_id: str, owner: str) -> None:
    _update_while_locked(connection, session_id, owner, locked_by=None, locked_until=0)


def advance(
    connection: Connection, session_id: str, owner: str, turns: int, checkpoint_id: str | None, said: str
) -> None:
    """Moves the session past an answered turn, and unlocks it."""
    position = {"turns": turns, "checkpoint_id": checkpoint_id, "active_at": datetime.now(UTC)}
    idle = {"unanswered": None, "locked_by": None, "locked_until": 0}
    if not _update_while_locked(connection, session_id, owner, **position, **idle, was_taken=False, said=said):
        raise LostLease(session_id)


def _update_while_locked(connection: Connection, session_id: str, owner: str, **values: object) -> bool:
    return bool(_WHILE_LOCKED.run(connection, session=session_id, owner=owner, **values))
