"""An installation's own regression cases, kept in its data folder and played on its current catalogue."""

import asyncio
import re
import secrets
import threading
from pathlib import Path

from pydantic import ValidationError

from fufan.agent import Agent
from fufan.evals import runner
from fufan.evals.cases import Case, Json, mark_of
from fufan.evals.drafts import as_yaml, draft, draft_of_text
from fufan.evals.lint import mistakes_in
from fufan.evals.reading import CaseError, Reader, explained, located, read_yaml
from fufan.evals.results import Conversation
from fufan.restaurant.value import Value

__all__ = ["CaseError", "SavedRun", "draft", "draft_of_text", "run", "save"]

LONGEST = 200_000
_TYPED = Path("case")
_one_run = threading.Lock()


class SavedRun(Value):
    passed: int
    total: int
    conversations: tuple[Conversation, ...]
    unreadable: tuple[str, ...]
    """Mistakes in the files that could not be played, such as a dish that has left the menu."""


def save(agent: Agent, text: str, guest_id: str | None = None) -> Path:
    """Stores one case, or a file of them, under a new name, marked with the guest it came from. Raises `CaseError`."""
    if len(text) > LONGEST:
        raise CaseError(f"A case can be up to {LONGEST:,} characters.")
    document = read_yaml(text, _TYPED)
    if not isinstance(document, dict):
        raise CaseError("A case needs `turns:`, a list of what the guest says.")
    if "restaurant" in document:
        raise CaseError("Leave out `restaurant`: a saved case runs on this restaurant's current menu.")
    if "cases" not in document:
        text = as_yaml(_file_of(agent, {"id": "case", **document}, text))
    first, *_ = Reader(agent.catalogues.current().catalogue).read(text, _TYPED)
    if guest_id:
        text = _marked(text, guest_id)
    stem = re.sub(r"\W+", "-", first.case.id)[:40].strip("-") or "case"
    path = agent.settings.served_location().cases / f"{stem}-{secrets.token_hex(4)}.yaml"
    path.parent.mkdir(exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path


def _marked(text: str, guest_id: str) -> str:
    file = read_yaml(text, _TYPED)
    return as_yaml({**file, "cases": [{**case, "saved_from": mark_of(guest_id)} for case in file["cases"]]})


async def run(agent: Agent) -> SavedRun:
    """In another process, so that guests do not wait, and with the embedded planner alone, so that it is free."""
    return await asyncio.to_thread(_run, agent)


def _run(agent: Agent) -> SavedRun:
    folder = agent.settings.served_location().cases
    with _one_run:
        reader = Reader(agent.catalogues.current().catalogue)
        scripts, mistakes = reader.read_all([folder] if folder.is_dir() else [])
        played = runner.run(runner.trials_of(scripts), agent.settings, processes=1).conversations
    unreadable = tuple(mistake.replace(f"{folder}/", "") for mistake in mistakes)
    passed = sum(conversation.passed for conversation in played)
    return SavedRun(passed=passed, total=len(played), conversations=played, unreadable=unreadable)


def _file_of(agent: Agent, written: Json, text: str) -> Json:
    """Checked before it is wrapped, so that a mistake is reported at the line where it was typed."""
    chain = agent.catalogues.current()
    try:
        case = Case.model_validate(written)
    except ValidationError as error:
        raise located(explained(error), text, _TYPED) from error
    store = chain.stores.get(case.store or "", chain.catalogue.stores[0])
    if mistakes := list(mistakes_in(case, chain.menu(store))):
        raise located(mistakes, text, _TYPED)
    return {"now": agent.now(chain).isoformat(timespec="seconds"), "cases": [written]}
