from dataclasses import replace
from functools import wraps
from pathlib import Path

import pytest

from fufan import planner
from fufan.dialogue import Call
from fufan.evals import runner
from fufan.evals.reading import Reader
from fufan.settings import Settings
from fufan.tools.registry import all_tools
from tests.evals.samples import case_file


@pytest.fixture
def play():
    def play(*cases, planner="embedded", repeats=1, faults=False, **settings):
        scripts = Reader().read(case_file(*cases), Path("sample.yaml"))
        return runner.run(runner.trials_of(scripts, repeats, faults), Settings(_env_file=None, **settings), planner)

    return play


@pytest.fixture
def plans(monkeypatch):
    """Makes the embedded planner sure of these calls, whatever is said."""

    def plans(*calls):
        plan = planner.Plan(tuple(Call(tool=tool, arguments=given) for tool, given in calls), 1, sure=True)
        monkeypatch.setattr(planner, "plan", lambda turn: plan)

    return plans


@pytest.fixture
def spoil(monkeypatch):
    """Passes a tool's results through `change(result, turn)`."""

    def spoil(name, change):
        tool = all_tools()[name]
        function = wraps(tool.function)(lambda turn, **given: change(tool.function(turn, **given), turn))
        monkeypatch.setitem(all_tools(), name, replace(tool, function=function))

    return spoil
