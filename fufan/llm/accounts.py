"""What a store has spent on models, and whether it may spend more."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, tzinfo

from pydantic_core import to_json
from sqlalchemy import Connection

from fufan.llm.models import Attempt
from fufan.settings import Settings
from fufan.storage import model_calls
from fufan.storage.database import Database
from fufan.storage.ledger import Guest
from fufan.storage.model_calls import ModelCall, Prefix
from fufan.storage.sessions import hashed


def has_quota(database: Database, settings: Settings, guest: Guest, zone: tzinfo) -> bool:
    with database.read() as connection:
        if model_calls.cost_of_day(connection, guest.store_id, datetime.now(zone).date()) >= settings.daily_budget:
            return False
        recent = model_calls.sessions_of_last_hour(connection, guest.store_id)
    return guest.session_id in recent or len(recent) < settings.model_sessions_per_hour


def record(connection: Connection, attempts: Sequence[Attempt], guest: Guest, turn: int, zone: tzinfo) -> None:
    for attempt in attempts:
        system, tools = attempt.request.system, list(attempt.request.tools)
        prefix = Prefix(hash=hashed(system + to_json(tools).decode())[:16], system=system, tools=tools)
        call = ModelCall(
            session_id=guest.session_id,
            turn=turn,
            store_id=guest.store_id,
            day=datetime.now(zone).date(),
            made_at=datetime.now(UTC),
            model=attempt.model,
            prefix=prefix.hash,
            messages=attempt.request.messages,
            reply=attempt.reply.model_dump(mode="json") if attempt.reply else None,
            fault=attempt.fault,
            milliseconds=attempt.milliseconds,
            **dict(attempt.spent),
        )
        model_calls.save(connection, prefix, call)


def record_spend(connection: Connection, attempts: Sequence[Attempt], guest: Guest, zone: tzinfo) -> None:
    """For requests that belong to no stored turn. Their words are not kept."""
    wordless = [replace(each, request=replace(each.request, messages=[]), reply=None) for each in attempts]
    record(connection, wordless, guest, 0, zone)
