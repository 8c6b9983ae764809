from dataclasses import replace

import pytest

from fufan import planner
from fufan.dialogue import Call
from tests.provider import completion


@pytest.fixture(autouse=True)
def unsure_of_marked_messages(monkeypatch):
    """The embedded planner is unsure of any message that holds a §."""
    real = planner.plan

    def plan(turn):
        found = real(turn)
        return replace(found, sure=False, calls=(Call(tool="ask_to_clarify"),)) if "§" in turn.message else found

    monkeypatch.setattr(planner, "plan", plan)


@pytest.fixture
def shop(shop, provider):
    provider.script = [completion("ordering")]
    return shop.start(llm=provider.settings, turn_seconds=60)
