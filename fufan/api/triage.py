"""Triage for the chain's backend and the browser extension, and what the extension can do with a triaged text."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, status
from pydantic import AfterValidator, BaseModel, StringConstraints

from fufan.agent import Agent
from fufan.api.deps import Identifier, TheAgent, Token, is_api_key, unauthorised
from fufan.api.records import TicketView
from fufan.evals import saved
from fufan.llm.triage import improved
from fufan.restaurant.menu import Chain
from fufan.staff import feedback
from fufan.staff.changes import Actor
from fufan.storage import audit, staff_tokens
from fufan.storage.accounts import Account
from fufan.triage import LONGEST_TEXT, Triage, triage

Text = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT),
    # PostgreSQL cannot store a NUL.
    AfterValidator(lambda text: text.replace("\x00", " ")),
]

router = APIRouter(prefix="/admin/triage", tags=["triage"])


class Feedback(BaseModel):
    text: Text


class NewTicket(Feedback):
    store_id: Identifier
    source: Annotated[str, StringConstraints(max_length=2000, pattern=r"^[^\x00-\x1f]*$")] = ""
    """The address of the page that the text was on."""


class CaseText(BaseModel):
    yaml: Annotated[str, StringConstraints(max_length=saved.LONGEST)]


class SavedCase(BaseModel):
    file: str


class Holder(BaseModel):
    name: str
    stores: dict[str, str]
    """Names by id."""
    may_edit_cases: bool


def _holder(agent: TheAgent, token: Token) -> Account:
    with agent.database.read() as connection:
        if account := staff_tokens.holder_of(connection, token):
            return account
    raise unauthorised("Unknown or revoked token.")


Staff = Annotated[Account, Depends(_holder)]


def _manager(account: Staff) -> Account:
    if not account.is_at_least("manager"):
        raise HTTPException(status.HTTP_403_FORBIDDEN, "Regression cases need a manager's or an owner's token.")
    return account


def _caller(agent: TheAgent, token: Token) -> Account | None:
    return None if is_api_key(agent, token) else _holder(agent, token)


def _chain(agent: TheAgent) -> Chain:
    return agent.catalogues.current()


TheChain = Annotated[Chain, Depends(_chain)]


async def best_triage(agent: Agent, chain: Chain, text: str, store_id: str) -> Triage:
    """Improved by a chat model if there is one, at that store's expense."""
    found = await asyncio.to_thread(triage, text, chain.catalogue.language)
    if agent.models is None:
        return found
    return await improved(found, text, agent.models, agent.database, agent.settings, store_id, chain.catalogue.zone)


@router.post("")
async def triage_text(
    body: Feedback, agent: TheAgent, caller: Annotated[Account | None, Depends(_caller)], chain: TheChain
) -> Triage:
    """Needs the API key or a staff token. The text is not kept, and the draft is sent nowhere."""
    store_id = next((name for name in chain.stores if caller is None or caller.covers(name)), "")
    return await best_triage(agent, chain, body.text, store_id)


@router.get("/me")
def describe_holder(account: Staff, chain: TheChain) -> Holder:
    stores = {name: store.name for name, store in chain.stores.items() if account.covers(name)}
    return Holder(name=account.name, stores=stores, may_edit_cases=account.is_at_least("manager"))


@router.post("/tickets")
async def open_ticket(body: NewTicket, agent: TheAgent, account: Staff, chain: TheChain) -> TicketView:
    """Sending the same text again returns its open ticket."""
    if body.store_id not in chain.stores or not account.covers(body.store_id):
        raise HTTPException(status.HTTP_404_NOT_FOUND, "No such store.")
    found = await best_triage(agent, chain, body.text, body.store_id)
    arguments = (Actor(agent.database, account.username), body.store_id, body.text, body.source, found)
    return TicketView.of(await asyncio.to_thread(feedback.open_ticket, *arguments, agent.now(chain)))


@router.post("/cases/draft", dependencies=[Depends(_manager)])
def draft_case(body: Feedback) -> CaseText:
    return CaseText(yaml=saved.draft_of_text(body.text))


@router.post("/cases")
def save_case(body: CaseText, agent: TheAgent, account: Annotated[Account, Depends(_manager)]) -> SavedCase:
    try:
        path = saved.save(agent, body.yaml)
    except saved.CaseError as error:
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, str(error)) from error
    with agent.database.write() as connection:
        audit.record(connection, account.username, "reviews.case_saved", path.name, "")
    return SavedCase(file=path.name)


@router.post("/cases/run", dependencies=[Depends(_manager)])
async def run_cases(agent: TheAgent) -> saved.SavedRun:
    return await saved.run(agent)
