"""Every request to a chat model, with its answer and cost. Quotas are counted from these rows."""

from datetime import UTC, date, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, func, select

from fufan.restaurant.value import Value
from fufan.storage import tallies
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


def save(connection: Connection, prefix: Prefix, call: ModelCall) -> None:
    if not connection.scalar(select(prompt_prefixes.c.hash).filter_by(hash=prefix.hash)):
        upsert(connection, prompt_prefixes, [prefix])
    connection.execute(model_calls.insert(), dict(call))
    spent = tallies.Tally(
        model_calls=1, input_tokens=call.input_tokens, output_tokens=call.output_tokens, cost=call.cost
    )
    tallies.add(connection, call.store_id, call.day, spent)


def of_session(connection: Connection, session_id: str) -> list[ModelCall]:
    columns = (model_calls.c[name] for name in ModelCall.model_fields)
    return load(connection, ModelCall, select(*columns).filter_by(session_id=session_id).order_by(model_calls.c.id))


def cost_of_day(connection: Connection, store_id: str, day: date) -> float:
    return connection.scalar(select(func.sum(model_calls.c.cost)).filter_by(store_id=store_id, day=day)) or 0


def sessions_of_last_hour(connection: Connection, store_id: str) -> set[str]:
    recent = model_calls.c.made_at > datetime.now(UTC) - timedelta(hours=1)
    return set(
        connection.scalars(select(model_calls.c.session_id).distinct().filter_by(store_id=store_id).where(recent))
    )
