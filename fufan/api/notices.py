"""What reaches a guest between turns, and their rating of the chat."""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime
from typing import Annotated, Self

from fastapi import APIRouter, Header, Query, status
from pydantic import BaseModel, Field
from sse_starlette import EventSourceResponse, ServerSentEvent

from fufan.agent import Agent
from fufan.api.deps import TheAgent, TheGuest
from fufan.restaurant.value import Language, Value
from fufan.storage import notices, ratings, turns
from fufan.storage.ledger import Guest
from fufan.storage.notices import Notice
from fufan.wording import Voice

LARGEST_ID = 2**63 - 1

router = APIRouter(prefix="/agent/sessions/{session_id}", tags=["guests"])

After = Annotated[int, Query(ge=0, le=LARGEST_ID, description="The id of the last notice that you have.")]


class NoticeView(Value):
    id: int
    at: datetime
    kind: str
    """`staff`, `taken_over`, `handed_back`, or news such as `order_ready` and `refund_approved`."""
    number: str
    author: str
    text: str
    language: Language

    @classmethod
    def of(cls, notice: Notice, say: Voice) -> Self:
        facts = notice.model_dump(include={"id", "at", "kind", "number", "author"})
        text = say(f"notices.{notice.kind}", **facts, amount=say.money(notice.amount), text=notice.text)
        return cls(**facts, text=text, language=say.language)


class Rating(BaseModel):
    stars: int = Field(ge=1, le=5)


@router.get("/notices")
def read_notices(agent: TheAgent, guest: TheGuest, after: After = 0) -> list[NoticeView]:
    """Staff replies and news of the guest's records, in the language that the guest last wrote in."""
    with agent.database.read() as connection:
        if not (news := notices.of_chat(connection, guest, after)):
            return []
        language = turns.last_language(connection, guest.session_id) or guest.language
    catalogue = agent.catalogues.current().catalogue
    return [NoticeView.of(notice, Voice(language or catalogue.language, catalogue.currency)) for notice in news]


@router.get("/events", response_class=EventSourceResponse)
async def stream_notices(
    agent: TheAgent, guest: TheGuest, after: After = 0, last_event_id: Annotated[int, Header(ge=0, le=LARGEST_ID)] = 0
) -> EventSourceResponse:
    """The same notices as server-sent `notice` events: first those that were missed, then each as it comes."""
    # Unlike FastAPI's own streams, this one ends when the server is asked to stop.
    return EventSourceResponse(_events(agent, guest, max(after, last_event_id)))


@router.put("/rating", status_code=status.HTTP_204_NO_CONTENT)
def rate(rating: Rating, agent: TheAgent, guest: TheGuest) -> None:
    with agent.database.write() as connection:
        ratings.save(connection, guest, rating.stars)


async def _events(agent: Agent, guest: Guest, after: int) -> AsyncIterator[ServerSentEvent]:
    with agent.bell.listening(guest.id) as rung:
        while True:
            rung.clear()
            for notice in await asyncio.to_thread(read_notices, agent, guest, after):
                after = notice.id
                yield ServerSentEvent(notice.model_dump_json(), event="notice", id=str(notice.id))
            await rung.wait()
