"""What a developer would build instead: `create_agent` over Fufan's tools and database, behind FastAPI.

It is spared what it can be: a turn's calls come in one round, and it keeps no trace, session lock or request ids.
"""

import asyncio
import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from fastapi import FastAPI, HTTPException
from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import ModelRequest, dynamic_prompt
from langchain.tools import ToolRuntime
from langchain_core.messages import ToolMessage
from langchain_core.tools import StructuredTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.types import Command
from pydantic import BaseModel

from fufan.answer import CartView
from fufan.api.deps import Token
from fufan.dialogue import Call, Cart, Focus, Proposal, Slots
from fufan.settings import Settings
from fufan.storage import sessions
from fufan.storage.catalogues import Catalogues
from fufan.storage.ledger import Ledger
from fufan.storage.setup import open_database
from fufan.tools.billing import bill_of
from fufan.tools.registry import all_tools
from fufan.tools.result import Result
from fufan.tools.tool import Tool, tool
from fufan.tools.turn import Turn

PROMPT = """You serve the guests of {turn.catalogue.name}. Use the tools for every fact and change, and answer briefly
in the guest's language. Call `confirm` only after the guest has agreed to a proposal.
Store: {turn.store.id}
Now: {turn.now:%a %Y-%m-%d %H:%M}"""
KEPT = {"cart": Cart, "slots": Slots, "focus": Focus, "proposal": Proposal}


def _latest(_old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return new


class State(AgentState[None]):
    kept: Annotated[dict[str, Any], _latest]


@dataclass
class Visit:
    """The calls of one round run side by side, so they take turns on this."""

    turn: Turn
    is_loaded: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def load(self, kept: dict[str, Any]) -> None:
        if not self.is_loaded:
            values: dict[str, Any] = {name: KEPT[name].model_validate(value) for name, value in kept.items()}
            self.turn, self.is_loaded = replace(self.turn, **values), True

    def dump(self) -> dict[str, Any]:
        return {name: value.model_dump(mode="json") for name in KEPT if (value := getattr(self.turn, name))}


class ChatRequest(BaseModel):
    session_id: str
    message: str


@tool("record", "support")
def confirm(turn: Turn) -> Result:
    """Carry out the standing proposal, once the guest has said yes to it."""
    if not turn.proposal:
        return Result("refused", "Nothing is proposed.")
    fresh = all_tools()[turn.proposal.kind](replace(turn, proposal=None), **turn.proposal.call.arguments)
    return replace(fresh.offer.carry_out(), drops_proposal=True) if fresh.offer else fresh


def run_tool(wrapped: Tool, turn: Turn, arguments: dict[str, Any]) -> tuple[Turn, Result]:
    with turn.ledger.transaction() if wrapped.effect == "record" else nullcontext():
        result = wrapped(turn, **arguments)
    done = turn.proposal.call if wrapped is confirm and turn.proposal else Call(tool=wrapped.name)
    turn = turn.after(done, result)
    if offer := result.offer:
        call = Call(tool=offer.tool or wrapped.name, arguments=offer.arguments)
        about = {"terms": offer.terms, "question": offer.question, "card": offer.card}
        return replace(turn, proposal=Proposal(id="", call=call, made_at=turn.now, **about)), result
    return replace(turn, proposal=None) if result.drops_proposal or wrapped.effect == "propose" else turn, result


def for_langchain(wrapped: Tool) -> StructuredTool:
    async def run(runtime: ToolRuntime[Visit], **arguments: Any) -> Command[Any]:
        visit = runtime.context
        async with visit.lock:
            visit.load(runtime.state.get("kept", {}))
            visit.turn, result = await asyncio.to_thread(run_tool, wrapped, visit.turn, arguments)
        question = result.offer.question if result.offer else result.question
        said = json.dumps({"status": result.status, "text": result.text + question}, ensure_ascii=False)
        return Command(
            update={"kept": visit.dump(), "messages": [ToolMessage(said, tool_call_id=runtime.tool_call_id)]}
        )

    schema = convert_to_openai_tool(wrapped.schema)["function"]
    return StructuredTool(
        name=wrapped.name, description=schema["description"], args_schema=schema["parameters"], coroutine=run
    )


@dynamic_prompt
def prompt(request: ModelRequest[Visit]) -> str:
    return PROMPT.format(turn=request.runtime.context.turn)


def create_app() -> FastAPI:
    settings = Settings()
    database = open_database(settings)
    catalogues = Catalogues(database)
    durability = os.environ.get("BASELINE_DURABILITY")

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with AsyncSqliteSaver.from_conn_string(str(settings.data / "checkpoints.sqlite")) as saver:
            app.state.agent = create_agent(
                ChatOpenAI(model="baseline", base_url=settings.llm.base_url, api_key="none"),
                [for_langchain(each) for each in (*all_tools().values(), confirm)],
                middleware=[prompt],
                state_schema=State,
                context_schema=Visit,
                checkpointer=saver,
            )
            yield

    def begin(body: ChatRequest, token: str) -> Visit:
        with database.read() as connection:
            guest = sessions.guest_with_token(connection, body.session_id, token)
        if not guest:
            raise HTTPException(401)
        chain = catalogues.current()
        store, now = chain.stores[guest.store_id], settings.clock().astimezone(chain.catalogue.zone)
        return Visit(Turn(chain.catalogue, store, chain.menu(store), now, Ledger(database, guest), body.message))

    app = FastAPI(lifespan=lifespan)
    app.add_api_route("/healthz", lambda: "ok")

    @app.post("/agent/chat")
    async def chat(body: ChatRequest, token: Token) -> dict[str, Any]:
        visit = await asyncio.to_thread(begin, body, token)
        given, config = {"messages": [("user", body.message)]}, {"configurable": {"thread_id": body.session_id}}
        state = await app.state.agent.ainvoke(given, config, context=visit, durability=durability)
        visit.load(state.get("kept", {}))
        return {
            "reply_text": state["messages"][-1].text,
            "cart": CartView.of(await asyncio.to_thread(bill_of, visit.turn)),
            "pending": visit.turn.proposal and {"kind": visit.turn.proposal.kind},
        }

    return app
