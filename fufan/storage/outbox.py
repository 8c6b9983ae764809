"""Events for the chain's other systems. Each is written in its record's transaction, and kept until it is delivered."""

import secrets
from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from typing import Any, Literal, get_args

from sqlalchemy import Connection, Select, Table, exists, func, select

from fufan.restaurant.records import Booking, Order, Refund, Ticket
from fufan.restaurant.value import Value
from fufan.storage import clock, schema
from fufan.storage.database import Database
from fufan.storage.rows import load, upsert
from fufan.storage.schema import outbox

Receiver = Literal["webhook", "wecom"]
Record = Order | Refund | Booking | Ticket

RECORDS: dict[str, tuple[type[Record], Table]] = {
    "order": (Order, schema.orders),
    "refund": (Refund, schema.refunds),
    "booking": (Booking, schema.bookings),
    "ticket": (Ticket, schema.tickets),
}
LOCK = "outbox"
_c = outbox.c


class Event(Value):
    id: int
    message_id: str
    receiver: Receiver
    kind: str
    number: str
    record: dict[str, Any]
    """As the change left it."""
    changed: tuple[str, ...]
    """Empty for a new record."""
    created_at: datetime
    attempts: int
    due_at: datetime
    leased_until: datetime
    fault: str

    @property
    def type(self) -> str:
        return f"{self.kind}.{'updated' if self.changed else 'created'}"

    def subject(self) -> Record:
        return RECORDS[self.kind][0].model_validate(self.record)


def collect_for(database: Database, receivers: Collection[Receiver]) -> None:
    """Only the server calls this, so replays, evaluations and commands leave no events."""
    database.receivers = tuple(receivers)


def save_with_event(connection: Connection, table: Table, record: Record) -> None:
    """Hold the guest's lock, so that a record's events commit in the order of their ids."""
    if receivers := connection.info.get("receivers"):
        stored = load(connection, type(record), select(table).filter_by(number=record.number))
        if record not in stored:
            _post(connection, receivers, record, next(iter(stored), None))
    upsert(connection, table, [record])


def _post(connection: Connection, receivers: Collection[Receiver], record: Record, before: Record | None) -> None:
    now = clock.now(connection)
    changed = [name for name, value in record if before and value != getattr(before, name)]
    became_urgent = isinstance(record, Ticket) and record.urgent and (not before or "urgent" in changed)
    about = {"kind": type(record).__name__.lower(), "number": record.number}
    fresh = {"created_at": now, "due_at": now, "leased_until": now, "attempts": 0, "fault": ""}
    row = {**about, **fresh, "record": record, "changed": changed}
    for receiver in receivers:
        if receiver == "webhook" or became_urgent:
            connection.execute(
                outbox.insert(), {**row, "receiver": receiver, "message_id": f"msg_{secrets.token_hex(12)}"}
            )


def has_due(connection: Connection, receiver: Receiver) -> bool:
    return connection.scalar(_due(connection, receiver).limit(1)) is not None


def claim(connection: Connection, receiver: Receiver, most: int, lease: timedelta) -> list[Event]:
    """Hold `LOCK`. No other worker gets these events, or their records' later ones, until the lease ends."""
    taking = outbox.update().where(_c.id.in_(connection.scalars(_due(connection, receiver).limit(most)).all()))
    leased = taking.values(leased_until=clock.now(connection) + lease, attempts=_c.attempts + 1)
    return load(connection, Event, leased.returning(outbox))


def _due(connection: Connection, receiver: Receiver) -> Select[Any]:
    now, earlier = clock.now(connection), outbox.alias()
    same_record = (earlier.c[name] == _c[name] for name in ("receiver", "kind", "number"))
    is_first = ~exists().where(*same_record, earlier.c.id < _c.id)
    ready = (_c.receiver == receiver, _c.due_at <= now, _c.leased_until <= now)
    return select(_c.id).where(*ready, is_first).order_by(_c.due_at)


def postpone(connection: Connection, event: Event, fault: str, wait: timedelta) -> None:
    now = clock.now(connection)
    still_ours = outbox.update().filter_by(id=event.id, attempts=event.attempts)
    connection.execute(still_ours.values(fault=fault, due_at=now + wait, leased_until=now))


def remove(connection: Connection, message_id: str) -> bool:
    return connection.execute(outbox.delete().filter_by(message_id=message_id)).rowcount == 1


def hurry(connection: Connection, message_id: str = "") -> None:
    """Ends the wait of one failed event, or of all."""
    which = _c.message_id == message_id if message_id else _c.fault != ""
    connection.execute(outbox.update().where(which).values(due_at=clock.now(connection)))


def rewrite(connection: Connection, kind: str, number: str, change: Callable[[Record], Record]) -> None:
    """Changes a record in each of its events that still waits."""
    of_record = select(outbox).where(_c.receiver.in_(get_args(Receiver))).filter_by(kind=kind, number=number)
    for event in load(connection, Event, of_record):
        connection.execute(outbox.update().filter_by(id=event.id).values(record=change(event.subject())))


def failed(connection: Connection, limit: int, offset: int) -> list[Event]:
    return load(connection, Event, select(outbox).where(_c.fault != "").order_by(_c.id).limit(limit).offset(offset))


def waiting(connection: Connection) -> dict[str, int]:
    """How many events each receiver has yet to get."""
    return dict(connection.execute(select(_c.receiver, func.count()).group_by(_c.receiver)).all())
