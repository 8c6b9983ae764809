"""Exporting or erasing one guest's data. Both are POSTs, to keep phones out of addresses and proxies' logs."""

import asyncio

from fufan.agent import Agent
from fufan.api.backend import Body, KeyHolder, backend_router
from fufan.api.deps import Identifier, TheAgent
from fufan.privacy.erasure import erase
from fufan.privacy.export import GuestData, export
from fufan.privacy.subjects import Key, Subject, find_subject

router = backend_router("/privacy", "privacy")


class Who(Body):
    by: Key
    value: Identifier


@router.post("/export")
def export_guest(body: Who, actor: KeyHolder, agent: TheAgent) -> GuestData:
    return export(agent.database, _subject(agent, body), actor.name)


@router.post("/erase")
async def erase_guest(body: Who, actor: KeyHolder, agent: TheAgent) -> dict[str, int]:
    """Cannot be undone. Returns how much there was of each kind."""
    subject = await asyncio.to_thread(_subject, agent, body)
    return await erase(agent.database, subject, actor.name)


def _subject(agent: Agent, who: Who) -> Subject:
    return find_subject(agent.database, agent.settings.served_location(), who.by, who.value)
