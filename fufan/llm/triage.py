"""A chat model's second opinion on a triage. It cannot lower urgency, and none of its words enter the draft."""

import asyncio
import time
from datetime import tzinfo

from pydantic import ConfigDict, Field, StrictBool, ValidationError

from fufan.language.contact import mask_phones
from fufan.llm import accounts
from fufan.llm.model import Request
from fufan.llm.models import Attempt, Models
from fufan.llm.requests import prompt_file
from fufan.settings import Settings
from fufan.storage.database import Database
from fufan.storage.ledger import Guest
from fufan.triage import Triage
from fufan.triage.verdict import Verdict
from fufan.triage.writing import draft_of, one_line

SECONDS = 8


class Opinion(Verdict):
    model_config = ConfigDict(extra="ignore")

    urgent: StrictBool
    summary: str = Field(pattern=r"\S")


async def improved(
    found: Triage, text: str, models: Models, database: Database, settings: Settings, store_id: str, zone: tzinfo
) -> Triage:
    """`found` itself if the store's budget is spent, or no model gives a valid answer in time."""
    payer = Guest(session_id="triage", store_id=store_id)
    if not await asyncio.to_thread(accounts.has_quota, database, settings, payer, zone):
        return found
    attempts: list[Attempt] = []
    request = Request(prompt_file("triage.md"), [{"role": "user", "content": mask_phones(text)}])
    reply = await models.ask(request, time.monotonic() + SECONDS, attempts, cheap=True)
    await database.writing(lambda connection: accounts.record_spend(connection, attempts, payer, zone))
    return _merged(found, reply.text) if reply else found


def _merged(found: Triage, answer: str) -> Triage:
    try:
        # Models like to put a code fence around JSON.
        opinion = Opinion.model_validate_json(answer[answer.find("{") : answer.rfind("}") + 1])
    except ValidationError:
        return found
    if found.urgent and not opinion.urgent:
        return found
    verdict = opinion.settled()
    summary = one_line(mask_phones(opinion.summary), found.language)
    return found.but(**{**dict(verdict), "summary": summary}, draft=draft_of(verdict, found.language))
