"""One turn of a chat, as JSON or as server-sent events."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from typing import Annotated, Any, Self

from fastapi import APIRouter, Header, HTTPException, Response, status
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event
from pydantic import BaseModel, StringConstraints, model_validator
from pydantic_core import to_json

from fufan.agent import Agent, Json
from fufan.answer import Answer
from fufan.api.deps import Identifier, TheAgent, Token, guest_of_session
from fufan.api.errors import wrong_field
from fufan.dialogue import LONGEST_MESSAGE, Call, Decision, Utterance
from fufan.limits import TooMany
from fufan.restaurant.value import Language
from fufan.storage.ledger import Guest

UNAVAILABLE = "The message could not be handled. Send it again with the same request_id."
DEEPEST_CALL = 10
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")
_PHRASE = re.compile(r".+?(?:[，。！？；,.!?;]\s*|$)", re.DOTALL)

router = APIRouter(tags=["guests"])
log = logging.getLogger(__name__)


class ChatRequest(BaseModel):
    session_id: Identifier
    message: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_MESSAGE)] = ""
    decision: Decision | None = None
    call: Call | None = None
    """An ordering tool's call from a menu or cart control. `message` is then only what the transcript shows."""
    language: Language | None = None
    """Switches the replies, until the guest types in another language."""
    request_id: Identifier | None = None

    @model_validator(mode="after")
    def says_something(self) -> Self:
        if not (self.message or self.decision or self.call):
            raise ValueError("Send a message or a decision.")
        if self.decision and self.call:
            raise ValueError("Send a decision or a call, not both.")
        if not all(_can_be_stored(dict(part)) for part in (self.decision, self.call) if part):
            raise ValueError("A value is nested too deeply, too large, or not Unicode text.")
        return self


def _can_be_stored(value: object, depth: int = DEEPEST_CALL) -> bool:
    """JSON allows more than a checkpoint can hold."""
    match value:
        case dict():
            return _can_be_stored([*value, *value.values()], depth)
        case list():
            return depth > 0 and all(_can_be_stored(each, depth - 1) for each in value)
        case str():
            return not _HALF_A_CHARACTER.search(value)
        case int() | float():
            return abs(value) < 2**63
    return True


@router.post("/agent/chat", response_model=Answer, responses={200: {"content": {"text/event-stream": {}}}})
async def chat(body: ChatRequest, agent: TheAgent, token: Token, accept: Annotated[str, Header()] = "") -> Response:
    """With `Accept: text/event-stream`, the events are `status`, `token`, `tool_error` and a last `done` or `error`."""
    guest = await guest_of_session(body.session_id, agent, token)
    if body.call and not _may_call(agent, body.call):
        raise wrong_field("call", "`call` must name an ordering tool.")
    # PostgreSQL cannot store a NUL.
    message = body.message.replace("\x00", " ")
    utterance = Utterance(message=message, decision=body.decision, call=body.call, language=body.language)
    if "text/event-stream" in accept:
        headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
        events = await _stream(agent, guest, utterance, body.request_id)
        return StreamingResponse(events, headers=headers, media_type="text/event-stream")
    answer = await _answer(agent.take_turn(guest, utterance, body.request_id))
    return Response(to_json(answer), media_type="application/json")


def _may_call(agent: Agent, call: Call) -> bool:
    tool = agent.tools.get(call.tool)
    return tool is not None and tool.area == "ordering" and tool.effect != "record"


async def _stream(agent: Agent, guest: Guest, utterance: Utterance, request_id: str | None) -> AsyncIterator[bytes]:
    queue: asyncio.Queue[bytes | None] = asyncio.Queue()
    turn = agent.take_turn(guest, utterance, request_id, lambda name, data: queue.put_nowait(_event(name, data)))
    turn.add_done_callback(lambda _: queue.put_nowait(None))

    async def events(event: bytes | None) -> AsyncIterator[bytes]:
        while event:
            yield event
            event = await queue.get()
        # The reply streams only now: nothing reaches the guest before it is checked and stored.
        try:
            answer = await _answer(turn)
        except HTTPException as error:
            yield _event("error", {"detail": error.detail})
        else:
            phrases = (_event("token", {"text": phrase}) for phrase in _PHRASE.findall(answer["reply_text"]))
            yield b"".join((*phrases, _event("done", answer)))

    # A turn's first event comes as it is let in. Until then, a refusal can still be an HTTP status.
    if not (first := await queue.get()):
        await _answer(turn)
    return events(first)


async def _answer(turn: asyncio.Future[Json]) -> Json:
    try:
        return await turn
    except TooMany:
        raise
    except Exception:
        log.exception("A turn failed")
        raise HTTPException(status.HTTP_503_SERVICE_UNAVAILABLE, UNAVAILABLE, {"Retry-After": "1"}) from None


def _event(name: str, data: dict[str, Any]) -> bytes:
    return format_sse_event(event=name, data_str=to_json(data).decode())
