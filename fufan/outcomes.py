"""Counts how turns and chats went, and keeps what was not understood. An ordinary turn costs one statement."""

import logging
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime, tzinfo
from typing import Any, Literal

from sqlalchemy import Connection

from fufan.language.contact import mask_phones
from fufan.language.text import letters
from fufan.llm import accounts
from fufan.llm.models import Attempt
from fufan.storage import misses, tallies, turns
from fufan.storage.database import Database
from fufan.storage.ledger import Guest
from fufan.storage.tallies import Tally
from fufan.storage.turns import StoredTurn

LONGEST_MISS = 200
_MOST_MISSES_A_TURN = 5
_GAVE_UP = ("apologise", "hand_over")

log = logging.getLogger(__name__)


def record(connection: Connection, guest: Guest, turn: StoredTurn, zone: tzinfo) -> None:
    """Runs in the transaction that has just stored the turn."""
    calls = [call for step in turn.steps for call in step.get("calls", ())]
    tally = Tally(
        chats=int(turn.number == 1),
        turns=1,
        aborted=int(any(step.get("decision") in _GAVE_UP for step in turn.steps)),
        reply_seconds=turn.milliseconds / 1000,
        tool_calls=len(calls),
        tool_errors=sum(call["result"]["status"] == "error" for call in calls),
    )
    tallies.add(connection, guest.store_id, turn.stored_at.astimezone(zone).date(), tally)
    if any(call["tool"] == "place_order" and "order" in _data(call) for call in calls):
        reach(connection, guest, "ordered", zone)
    if turn.utterance.takeover or any(call["tool"] == "open_ticket" and "ticket" in _data(call) for call in calls):
        reach(connection, guest, "handed_over", zone)
    for key, (kind, text) in list(_misses(turn, calls).items())[:_MOST_MISSES_A_TURN]:
        misses.add(connection, guest.session_id, guest.store_id, kind, key, text)


def reach(connection: Connection, guest: Guest, milestone: Literal["ordered", "handed_over"], zone: tzinfo) -> None:
    """Counts once for a chat, on the day that it began, so that no day's share can pass 100%."""
    began = turns.first_stored_at(connection, guest.session_id)
    if began and tallies.is_first(connection, guest.session_id, milestone):
        seconds = (datetime.now(UTC) - began).total_seconds()
        tally = Tally(ordered=1, seconds_to_order=seconds) if milestone == "ordered" else Tally(handed_over=1)
        tallies.add(connection, guest.store_id, began.astimezone(zone).date(), tally)


@asynccontextmanager
async def counting_aborts(
    database: Database, guest: Guest, zone: tzinfo, attempts: Sequence[Attempt]
) -> AsyncIterator[None]:
    """Counts a turn that raises, and so is never stored, with what it had spent on models by then."""
    started = time.perf_counter()

    def count(connection: Connection) -> None:
        tally = Tally(turns=1, aborted=1, reply_seconds=time.perf_counter() - started)
        tallies.add(connection, guest.store_id, datetime.now(zone).date(), tally)
        accounts.record_spend(connection, attempts, guest, zone)

    try:
        yield
    except Exception:
        try:
            await database.writing(count)
        except Exception as error:
            log.warning("Could not count an aborted turn: %r", error)
        raise


def _data(call: dict[str, Any]) -> dict[str, Any]:
    data: dict[str, Any] = call["result"].get("data", {})
    return data


def _misses(turn: StoredTurn, calls: list[dict[str, Any]]) -> dict[str, tuple[misses.Kind, str]]:
    """By a key under which repeats are counted together."""
    found = {}
    for kind, words in _not_understood(turn.utterance.message, calls):
        text = mask_phones(" ".join(words.replace("\x00", "").split()))[:LONGEST_MISS]
        if key := letters(text)[:LONGEST_MISS]:
            found[key] = kind, text
    return found


def _not_understood(message: str, calls: list[dict[str, Any]]) -> Iterator[tuple[misses.Kind, str]]:
    for call in calls:
        if call["tool"] == "ask_to_clarify" and call["result"].get("code") not in ("asked_again", "what_to_change"):
            yield "unclear", message
        if call["result"].get("code") == "unanswered":
            yield "question", call["arguments"].get("question") or message
        for name in _data(call).get("not_on_menu", ()):
            yield "dish", name
