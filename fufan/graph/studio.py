"""The graph for `langgraph dev`, talking to the demo restaurant. Studio keeps the checkpoints itself."""

import asyncio
from dataclasses import dataclass
from functools import cache
from typing import Any

from langgraph.config import get_config
from langgraph.runtime import Runtime

from fufan.graph.main import Graph, build_graph
from fufan.llm.counsel import Counsel
from fufan.llm.models import Models
from fufan.settings import Settings
from fufan.state import Context, State
from fufan.storage.catalogues import Catalogues
from fufan.storage.database import Database
from fufan.storage.ledger import Guest, Ledger
from fufan.storage.setup import open_database
from fufan.tools.registry import all_tools


@dataclass
class Visitor:
    """Who is talking. Leave `customer_id` empty for a guest who is no member."""

    store_id: str = "lakeside"
    customer_id: str = "demo"


@cache
def studio_graph() -> Graph:
    return build_graph(context_schema=Visitor, find_context=_find_context)


async def _find_context(state: State, runtime: Runtime[Any]) -> Context:
    visitor: Visitor = runtime.context or Visitor()
    thread_id = str(get_config()["configurable"].get("thread_id"))
    guest = Guest(session_id=thread_id, store_id=visitor.store_id, customer_id=visitor.customer_id or None)
    return await asyncio.to_thread(_demo_context, guest, f"{thread_id} {state.work_in_hand.message_id}")


def _demo_context(guest: Guest, turn_key: str) -> Context:
    settings, database, catalogues, models = _demo()
    if guest.store_id not in (stores := catalogues.current().stores):
        raise ValueError(f"The demo's stores are {', '.join(stores)}.")
    ledger = Ledger(database, guest)
    counsel = Counsel(ledger.tape, models, settings.turn_seconds)
    return Context(catalogues.current(), settings.clock(), ledger, all_tools(), counsel, turn_key)


@cache
def _demo() -> tuple[Settings, Database, Catalogues, Models | None]:
    settings = Settings(restaurant=None)
    database = open_database(settings)
    return settings, database, Catalogues(database), Models.configured(settings)
