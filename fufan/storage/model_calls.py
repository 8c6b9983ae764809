"""Every request to a chat model, with its answer and cost. Quotas are counted from these rows."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from fufan.restaurant.value import Value
from fufan.storage import tallies
from fufan.storage.prepared import Prepared
from fufan.storage.rows import load, upsert
from fufan.storage.schema import model_calls, prompt_prefixes


class Prefix(Value):
    """A system prompt with its tools. Thousands of requests share one, so it is stored once."""

    hash: str
    system: str
    tools: list[dict[str, Any]]


class ModelCall(Value):
    session_id: str
    turn: int
    store_id: str
    day: date
    made_at: datetime
    model: str
    prefix: str
    messages: list[dict[str, Any]]
    reply: dict[str, Any] | None
    fault: str
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost: float
    milliseconds: float


_c = model_calls.c
_IN_STORE = _c.store_id == bindparam("store")
_COST_OF_DAY = Prepared(select(func.sum(_c.cost).label("cost")).where(_IN_STORE, _c.day == bindparam("day")))
_SESSIONS_SINCE = Prepared(select(_c.session_id).distinct().where(_IN_STORE, _c.made_at > bindparam("since")))
_KNOWN_PREFIX = Prepared(select(prompt_prefixes.c.hash).where(prompt_prefixes.c.hash == bindparam("hash")))
_INSERT = Prepared(model_calls.insert())


def save(connection: Connection, prefix: Prefix, call: ModelCall) -> None:
    if not _KNOWN_PREFIX.run(connection, hash=prefix.hash):
        upsert(connection, prompt_prefixes, [prefix])
    _INSERT.run(connection, **dict(call))
    spent = tallies.Tally(
        model_calls=1, input_tokens=call.input_tokens, output_tokens=call.output_tokens, cost=call.cost
    )
    tallies.add(connection, call.store_id, call.day, spent)


def of_session(connection: Connection, session_id: str) -> list[ModelCall]:
    columns = (_c[name] for name in ModelCall.model_fields)
    return load(connection, ModelCall, select(*columns).filter_by(session_id=session_id).order_by(_c.id))


def cost_of_day(connection: Connection, store_id: str, day: date) -> float:
    return _COST_OF_DAY.scalar(connection, store=store_id, day=day) or 0


def sessions_of_last_hour(connection: Connection, store_id: str) -> set[str]:
    since = datetime.now(UTC) - timedelta(hours=1)
    return set(_SESSIONS_SINCE.scalars(connection, store=store_id, since=since))
