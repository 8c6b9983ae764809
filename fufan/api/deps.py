"""Who is calling, and the agent that serves them."""

import secrets
from functools import partial
from typing import Annotated

from fastapi import Depends, HTTPException, Request, status
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import StringConstraints

from fufan.agent import Agent
from fufan.storage import sessions
from fufan.storage.ledger import Guest

Identifier = Annotated[str, StringConstraints(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f]*$")]


async def the_agent(request: Request) -> Agent:
    agent: Agent = request.app.state.agent
    return agent


async def bearer_token(
    sent: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    return sent.credentials if sent else ""


TheAgent = Annotated[Agent, Depends(the_agent)]
Token = Annotated[str, Depends(bearer_token)]


def unauthorised(detail: str) -> HTTPException:
    return HTTPException(status.HTTP_401_UNAUTHORIZED, detail, {"WWW-Authenticate": "Bearer"})


def is_api_key(agent: Agent, token: str) -> bool:
    key = agent.settings.api_key
    return key is not None and secrets.compare_digest(token.encode(), key.get_secret_value().encode())


async def require_api_key(agent: TheAgent, token: Token) -> None:
    if not is_api_key(agent, token):
        raise unauthorised("This call needs the API key.")


async def guest_of_session(session_id: Identifier, agent: TheAgent, token: Token) -> Guest:
    if guest := await agent.database.looking_up(partial(sessions.guest_with_token, session_id=session_id, token=token)):
        return guest
    raise unauthorised("Unknown session or wrong token.")


TheGuest = Annotated[Guest, Depends(guest_of_session)]
