"""Opening a session, and reading back its transcript and its guest's records."""

import secrets
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, HTTPException, Request, status
from pydantic import BaseModel, StringConstraints

from fufan.answer import Answer
from fufan.api.deps import Identifier, TheAgent, TheGuest, Token, is_api_key, unauthorised
from fufan.api.records import Records, records_of
from fufan.limits import TooMany
from fufan.restaurant.value import Language
from fufan.storage import members, sessions, turns
from fufan.storage.ledger import Guest

DEMO_MEMBER = "demo"

router = APIRouter(prefix="/agent/sessions", tags=["guests"])


class NewSession(BaseModel):
    store_id: Identifier
    customer_id: Identifier | None = None
    table: Annotated[str, StringConstraints(max_length=40, pattern=r"^[^\x00-\x1f]*$")] | None = None
    language: Language | None = None
    """For replies until the guest's own words show their language."""


class Session(BaseModel):
    session_id: str
    token: str


class Exchange(BaseModel):
    at: datetime
    message: str
    answer: Answer


@router.post("")
def open_session(body: NewSession, agent: TheAgent, token: Token, request: Request) -> Session:
    """Naming a `customer_id` needs the API key, which also lifts the limit on new sessions."""
    client = None
    if not is_api_key(agent, token):
        if body.customer_id and not (agent.is_demo and body.customer_id == DEMO_MEMBER):
            raise unauthorised("Opening a member's session needs the API key.")
        client = sessions.hashed(request.client.host if request.client else "")[:16]
        if wait := agent.limits.allow("sessions", client):
            raise TooMany(wait)
    if body.store_id not in agent.catalogues.current().stores:
        raise HTTPException(status.HTTP_404_NOT_FOUND, "No such store.")
    guest = Guest(session_id=f"s_{secrets.token_hex(10)}", client=client, **body.model_dump(exclude_none=True))
    with agent.database.write() as connection:
        if body.customer_id and not members.with_id(connection, body.customer_id):
            raise HTTPException(status.HTTP_404_NOT_FOUND, "No such member.")
        return Session(session_id=guest.session_id, token=sessions.create(connection, guest))


@router.get("/{session_id}/turns")
def read_transcript(agent: TheAgent, guest: TheGuest) -> list[Exchange]:
    with agent.database.read() as connection:
        stored = turns.of_session(connection, guest.session_id)
    return [
        Exchange(at=turn.stored_at, message=turn.utterance.message, answer=Answer.model_validate(turn.answer))
        for turn in stored
    ]


@router.get("/{session_id}/records")
def read_records(agent: TheAgent, guest: TheGuest) -> Records:
    zone = agent.catalogues.current().catalogue.zone
    with agent.database.read() as connection:
        return records_of(connection, guest.id, zone)
