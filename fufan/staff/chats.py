"""Taking a chat over from the agent, speaking in it, and handing it back."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, tzinfo

from sqlalchemy import Connection

from fufan import outcomes
from fufan.staff.changes import Actor, NotFound, Refused
from fufan.storage import audit, chats, notices, sessions
from fufan.storage.chats import Chat
from fufan.storage.ledger import Guest
from fufan.storage.notices import Notice

WAIT_SECONDS = 10
POLL_SECONDS = 0.1


def find(actor: Actor, session_id: str) -> tuple[Guest, Chat]:
    with actor.database.read() as connection:
        guest, chat = sessions.guest_of(connection, session_id), chats.with_id(connection, session_id)
    if not (guest and chat and actor.covers(chat.store_id)):
        raise NotFound(session_id)
    return guest, chat


def take_over(actor: Actor, session_id: str, name: str, zone: tzinfo = UTC) -> None:
    """Waits for a running turn to end, so that the agent neither speaks nor commits once this has returned."""
    for _ in range(int(WAIT_SECONDS / POLL_SECONDS)):
        with _changing(actor, session_id) as (connection, guest, chat):
            if chat.taken_by == name:
                return
            if chats.take(connection, session_id, name):
                _announce(connection, actor, guest, "taken_over", name)
                outcomes.reach(connection, guest, "handed_over", zone)
                return
        time.sleep(POLL_SECONDS)
    raise Refused("refusals.chat_busy")


def reply(actor: Actor, session_id: str, name: str, text: str) -> None:
    with _changing(actor, session_id) as (connection, guest, chat):
        if not chat.taken_by:
            raise Refused("refusals.chat_not_taken")
        notices.post(connection, Notice(guest_id=guest.id, session_id=session_id, kind="staff", author=name, text=text))


def hand_back(actor: Actor, session_id: str) -> None:
    with _changing(actor, session_id) as (connection, guest, chat):
        if chat.taken_by:
            chats.release(connection, session_id)
            _announce(connection, actor, guest, "handed_back", chat.taken_by)


@contextmanager
def _changing(actor: Actor, session_id: str) -> Iterator[tuple[Connection, Guest, Chat]]:
    guest, _ = find(actor, session_id)
    with actor.database.write(f"guest {guest.id}") as connection:
        yield connection, *find(actor, session_id)


def _announce(connection: Connection, actor: Actor, guest: Guest, event: str, name: str) -> None:
    audit.record(connection, actor.name, f"audit.{event}", guest.session_id, guest.store_id)
    notices.post(connection, Notice(guest_id=guest.id, session_id=guest.session_id, kind=event, author=name))
