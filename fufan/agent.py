"""Takes a guest's message through the graph, and stores the turn before answering it."""

import asyncio
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from cachetools import LRUCache
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.types import Command
from sqlalchemy import Connection

from fufan import extras, outcomes, planner
from fufan.bell import Bell
from fufan.breakers import Breakers
from fufan.checkpoints.head import Head, HeadSaver, address
from fufan.checkpoints.lease import Leases
from fufan.checkpoints.savers import saver_on, set_up_saver
from fufan.dialogue import Utterance
from fufan.graph.main import Graph, build_graph
from fufan.limits import Limits, check_turn_rate
from fufan.llm import accounts
from fufan.llm.counsel import Counsel
from fufan.llm.models import Models
from fufan.restaurant.menu import Chain
from fufan.restaurant.profiles import profiles
from fufan.settings import Settings
from fufan.state import Context, InputState, Notify, State, as_message, ignore
from fufan.storage import sessions, turns
from fufan.storage.catalogues import Catalogues
from fufan.storage.database import Database
from fufan.storage.ledger import Guest, Ledger
from fufan.storage.setup import open_database
from fufan.storage.turns import StoredTurn
from fufan.tools.cache import AnswerCache
from fufan.tools.once import turn_key
from fufan.tools.registry import all_tools

if TYPE_CHECKING:
    from fufan.shared import Shared

Json = dict[str, Any]


THREADS = 32
HEADS_KEPT = 1000
"""Sessions whose latest checkpoint stays in memory, which spares most turns from loading it."""
_WARM_UP_MESSAGES = ("明晚七点订四个人的位子，有停车场吗", "a table for four at 7 pm tomorrow, and is there parking?")


async def run_turn(graph: Graph, context: Context, utterance: Utterance, head: Head) -> Json:
    """Runs one message on the head, which it moves once, at the end."""
    given: Command[Any] | InputState
    given = Command(resume=utterance.model_dump(mode="json")) if head.is_paused else InputState([as_message(utterance)])
    state = await graph.ainvoke(given, head.config, context=context, durability="exit", output_keys=["answer"])
    answer: Json = state["answer"]
    return answer


def _shared_by(settings: Settings) -> "Shared | None":
    if not settings.redis_url:
        return None
    extras.require("redis", "FUFAN_REDIS_URL", "redis")
    from fufan.shared import Shared

    return Shared(settings.redis_url.get_secret_value())


class Agent:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.is_demo = settings.served_location().is_demo
        self.database = database
        self.catalogues = Catalogues(database)
        self.tools = all_tools()
        self.graph = build_graph(HeadSaver())
        self.models = Models.configured(settings)
        self._shared = _shared_by(settings)
        self.limits = Limits(database, self._shared)
        self._tool_breakers = Breakers()
        self.bell = Bell(database, self._shared)
        self._answers = AnswerCache()
        self._heads: LRUCache[str, CheckpointTuple | None] = LRUCache(HEADS_KEPT)
        self._leases = Leases(database)
        self._running: set[asyncio.Task[Json]] = set()

    @classmethod
    @asynccontextmanager
    async def open(cls, settings: Settings) -> AsyncIterator[Self]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        with closing(open_database(settings)) as database:
            set_up_saver(database)
            agent = cls(settings, database)
            agent._warm_up()
            try:
                yield agent
            finally:
                await asyncio.gather(*agent._running, return_exceptions=True)
                if agent._shared:
                    agent._shared.close()

    def now(self, chain: Chain) -> datetime:
        return self.settings.clock().astimezone(chain.catalogue.zone)

    def take_turn(
        self, guest: Guest, utterance: Utterance, request_id: str | None = None, notify: Notify = ignore
    ) -> asyncio.Future[Json]:
        """The turn runs to its end even if whoever waits for it goes away."""
        task = asyncio.create_task(self._take_turn(guest, utterance, request_id, notify))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return asyncio.shield(task)

    async def _take_turn(self, guest: Guest, utterance: Utterance, request_id: str | None, notify: Notify) -> Json:
        session_id, digest = guest.session_id, sessions.hashed(utterance.model_dump_json())[:16]
        arrived_at = datetime.now(UTC)

        def begin(connection: Connection, owner: str) -> Json | tuple[sessions.Position, Chain] | None:
            if position := sessions.lock(connection, session_id, owner, digest, request_id):
                check_turn_rate(connection, session_id, position.turns)
                return position, self.catalogues.version(position.catalogue_version)
            return turns.answer_to(connection, session_id, request_id) if request_id else None

        async with self._leases.hold(session_id, begin) as (owner, begun):
            if isinstance(begun, dict):
                return begun
            position, chain = begun
            utterance = utterance.but(takeover=position.takeover)
            notify("status", {"stage": "received"})
            context = replace(
                self._context(guest, chain),
                turn_key=turn_key(session_id, position.turns + 1, utterance),
                crossed=position.unanswered != digest or arrived_at < position.active_at,
                notify=notify,
            )
            async with outcomes.counting_aborts(self.database, guest, chain.catalogue.zone, context.counsel.attempts):
                return await self._answer_and_store(context, utterance, request_id, position, owner)

    async def _answer_and_store(
        self, context: Context, utterance: Utterance, request_id: str | None, position: sessions.Position, owner: str
    ) -> Json:
        guest, chain, started = context.ledger.guest, context.chain, time.perf_counter()
        head = await self._head_at(guest.session_id, position.checkpoint_id)
        answer = await self._run(context, utterance, head)
        turn = StoredTurn(
            session_id=guest.session_id,
            number=position.turns + 1,
            request_id=request_id,
            stored_at=datetime.now(UTC),
            milliseconds=(time.perf_counter() - started) * 1000,
            utterance=utterance,
            answer=answer,
            steps=context.trace.steps,
            checkpoint_id=head.id,
            clock=context.now,
            catalogue_version=chain.version,
            crossed=context.crossed,
            facts=context.ledger.tape.recording(),
        )

        def store(connection: Connection) -> None:
            said = position.said_with(utterance.message)
            sessions.advance(connection, guest.session_id, owner, turn.number, head.id, said)
            head.store(connection)
            turns.save(connection, turn)
            outcomes.record(connection, guest, turn, chain.catalogue.zone)
            accounts.record(connection, context.counsel.attempts, guest, turn.number, chain.catalogue.zone)

        await self.database.writing(store, sessions.gate(guest.session_id))
        self._heads[guest.session_id] = head.saved
        return answer

    def _context(self, guest: Guest, chain: Chain) -> Context:
        ledger = Ledger(self.database, guest)
        has_quota = partial(accounts.has_quota, self.database, self.settings, guest, chain.catalogue.zone)
        counsel = Counsel(ledger.tape, self.models, self.settings.turn_seconds, has_quota)
        return Context(
            chain,
            self.settings.clock(),
            ledger,
            self.tools,
            counsel,
            breakers=self._tool_breakers,
            answers=self._answers,
        )

    async def _run(self, context: Context, utterance: Utterance, head: Head) -> Json:
        return await run_turn(self.graph, context, utterance, head)

    async def _head_at(self, session_id: str, checkpoint_id: str | None) -> Head:
        saved = self._heads.pop(session_id, None)
        if not checkpoint_id or (saved and saved.checkpoint["id"] == checkpoint_id):
            return Head(session_id, saved if checkpoint_id else None)
        wanted = address(session_id, checkpoint_id)
        return Head(session_id, await self.database.reading(lambda connection: saver_on(connection).get_tuple(wanted)))

    def _warm_up(self) -> None:
        """Loads the planner's weights, its grammars and the menu's indexes, so that no guest waits for them."""
        chain = self.catalogues.current()
        context = self._context(Guest(session_id="", store_id=chain.catalogue.stores[0].id), chain)
        profiles(context.turn(State()).menu)
        for message in (chain.catalogue.dishes[0].name, *_WARM_UP_MESSAGES):
            planner.plan(context.turn(State([as_message(Utterance(message=message))])))
