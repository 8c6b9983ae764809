"""The real agent on a scratch database, and what can be seen of a turn from outside it."""

import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager, closing, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from sqlalchemy import Connection, event, select

from fufan.agent import Agent
from fufan.answer import Answer
from fufan.breakers import Breakers
from fufan.checkpoints.head import Head
from fufan.dialogue import Utterance
from fufan.evals.cases import Change, Json
from fufan.evals.results import MadeCall, Planner
from fufan.evals.scene import Scene
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.menu import Chain
from fufan.restaurant.records import Booking, Order, Refund, Ticket
from fufan.settings import ModelSettings, Settings
from fufan.state import Context
from fufan.storage import catalogues, schema, sessions
from fufan.storage.database import Database
from fufan.storage.ledger import Guest
from fufan.storage.rows import load
from fufan.storage.setup import migrate
from fufan.tools.cache import AnswerCache
from fufan.wording import decimal

BUSY_MILLISECONDS = 20
"""Only an injected fault ever locks a scratch database, so there is no point in waiting for it."""

Records = dict[str, tuple[str, Change]]
"""Every guest's records by number, each with its owner."""


@dataclass(frozen=True)
class Seen:
    """One answered turn."""

    utterance: Utterance
    answer: Answer
    context: Context
    milliseconds: float
    before: Records
    after: Records

    @property
    def calls(self) -> list[MadeCall]:
        return [MadeCall(**call) for step in self.context.trace.steps for call in step.get("calls", ())]

    @property
    def changes(self) -> list[Change]:
        return [record for number, (owner, record) in self.after.items() if self.before.get(number) != (owner, record)]

    @property
    def own_records(self) -> list[Change]:
        return [record for owner, record in self.after.values() if owner == self.context.ledger.guest.id]

    def noted(self, fact: str) -> object:
        """The last thing that a node noted under this name."""
        return next((step[fact] for step in reversed(self.context.trace.steps) if fact in step), None)


class Stage(Agent):
    """Plays one conversation at a time, and empties the database between them."""

    trusts_planner = True
    around_graph: Callable[[], AbstractContextManager[object]] = nullcontext
    guest: Guest
    _last_context: Context
    _stored: Records

    @classmethod
    @asynccontextmanager
    async def set_up(cls, catalogue: Catalogue, planner: Planner, live: Settings) -> AsyncIterator[Self]:
        with TemporaryDirectory(prefix="fufan-eval-") as scratch:
            settings = _apart_from(live, planner, Path(scratch))
            with closing(Database(settings.served_location().database_url)) as database:
                migrate(database)
                with database.write() as connection:
                    catalogues.save(connection, catalogue)
            async with cls.open(settings) as stage:
                stage.trusts_planner = planner != "model"
                pragmas = f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}; PRAGMA synchronous = OFF;"
                stage.database.close()
                event.listen(stage.database.engine, "connect", lambda connection, _: connection.executescript(pragmas))
                yield stage

    def begin(self, scene: Scene) -> None:
        self.guest = scene.guest.but(session_id=f"s_{secrets.token_hex(10)}")
        self.set_clock(scene.now)
        self._answers = AnswerCache()
        self.forget_failures()
        with self.database.write() as connection:
            for table in reversed(schema.metadata.sorted_tables):
                if table is not schema.catalogues:
                    connection.execute(table.delete())
            scene.write(connection)
            sessions.create(connection, self.guest)
        self._stored = self._records()

    def set_clock(self, now: datetime) -> None:
        self.settings = self.settings.model_copy(update={"now": now})

    def forget_failures(self) -> None:
        """As if every tool and model had had its rest."""
        self._tool_breakers = Breakers()
        if self.models:
            self.models.breakers = Breakers()

    async def hear(self, utterance: Utterance) -> Seen:
        started = time.perf_counter()
        answer = await self.take_turn(self.guest, utterance)
        milliseconds = (time.perf_counter() - started) * 1000
        before, self._stored = self._stored, self._records()
        return Seen(utterance, Answer.model_validate(answer), self._last_context, milliseconds, before, self._stored)

    def _context(self, guest: Guest, chain: Chain) -> Context:
        return replace(super()._context(guest, chain), trusts_planner=self.trusts_planner)

    async def _run(self, context: Context, utterance: Utterance, head: Head) -> Json:
        self._last_context = context
        with self.around_graph():
            return await super()._run(context, utterance, head)

    def _records(self) -> Records:
        with self.database.read() as connection:
            return records_in(connection, self.catalogues.current().catalogue)


def _apart_from(live: Settings, planner: Planner, scratch: Path) -> Settings:
    """Built without reading the environment. Only the models' settings carry over, so nothing live can be reached."""
    models: Json = {name: value for name, value in live if isinstance(value, ModelSettings) and planner != "embedded"}
    return Settings.model_construct(
        None, restaurant=scratch, data=scratch, model_order=live.model_order, turn_seconds=live.turn_seconds, **models
    )


def records_in(connection: Connection, catalogue: Catalogue) -> Records:
    found: list[tuple[Order | Booking | Refund | Ticket, Change]] = []
    for order in load(connection, Order, select(schema.orders)):
        found.append((order, Change(order=order.status, total=Decimal(decimal(order.total)))))
    for refund in load(connection, Refund, select(schema.refunds)):
        found.append((refund, Change(refund=refund.status, amount=Decimal(decimal(refund.amount)))))
    for ticket in load(connection, Ticket, select(schema.tickets)):
        found.append((ticket, Change(ticket=ticket.status, urgent=ticket.urgent)))
    for booking in load(connection, Booking, select(schema.bookings)):
        date, time = f"{booking.starts_at.astimezone(catalogue.zone):%F %H:%M}".split()
        table = Change(booking=booking.status, date=date, time=time, party_size=booking.party_size, kind=booking.kind)
        found.append((booking, table))
    return {record.number: (record.guest_id, change.but(number=record.number)) for record, change in found}
