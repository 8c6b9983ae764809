"""A model copies the examples, so they must be calls that it could really make."""

import re
from typing import get_args

import pytest
import yaml

from fufan.llm.desks import Desk, tools_at
from fufan.llm.requests import prompt_file
from fufan.llm.schemas import schema_of
from fufan.tools.registry import all_tools


@pytest.mark.parametrize("desk", get_args(Desk))
def test_examples_use_only_the_desk_s_tools_and_their_arguments(desk):
    schemas = {tool.name: schema_of(tool)["function"]["parameters"] for tool in tools_at(desk, all_tools().values())}
    calls = re.findall(r"(\w+)\((.*?)\)", yaml.safe_load(prompt_file("desks.yaml"))[desk]["examples"])
    assert calls
    for name, arguments in calls:
        given = re.findall(r"([a-z_]+):", re.sub(r"\{.*?\}", "", arguments))
        assert set(given) <= set(schemas[name]["properties"]), name


def test_the_router_is_told_of_every_desk():
    assert tuple(re.findall(r"(?m)^- (\w+):", prompt_file("route.md"))) == get_args(Desk)
