"""Keeps the manual true: its links, commands, settings and picture of the graph."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from fufan.cli import app
from fufan.graph.main import build_graph
from fufan.settings import ModelSettings, Settings

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text(encoding="utf-8") for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}
MANUAL = "\n".join(PAGES.values())


def test_the_readme_draws_the_graph_as_it_is():
    graph = build_graph()
    for drawn in (graph, *dict(graph.get_subgraphs()).values()):
        mermaid = drawn.get_graph().draw_mermaid(with_styles=False).expandtabs(2).strip()
        assert mermaid in PAGES[ROOT / "README.md"], f"Put this in the README:\n{mermaid}"


def test_the_readme_lists_every_page():
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in PAGES[ROOT / "README.md"]] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        if heading:
            headings = re.findall(r"(?m)^#+ (.+)", PAGES[target])
            assert heading in (re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)


@pytest.mark.parametrize("line", sorted(set(re.findall(r"(?m)(?:^ *|[`$&] ?|run )fufan ([a-z][^`#&>\\\n]*)", MANUAL))))
def test_commands_and_their_options_exist(line):
    command, words = get_command(app), shlex.split(line.replace("[", "").replace("]", ""))
    while words and words[0] in getattr(command, "commands", {}):
        command = command.commands[words.pop(0)]
    if hasattr(command, "commands") and words:
        command = command.commands["run"]
    options = {name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)}
    assert {word for word in words if word.startswith("--")} <= options | {"--help"}


def test_settings_and_the_manual_agree():
    models = {name for name, field in Settings.model_fields.items() if field.annotation is ModelSettings}
    plain = Settings.model_fields.keys() - models
    of_models = {f"{model}_{part}" for model in models for part in ("", *ModelSettings.model_fields)}
    mentioned = {name.lower() for name in re.findall(r"FUFAN_([A-Z_]+)", MANUAL)}
    assert mentioned <= plain | of_models
    assert mentioned >= plain | {f"{model}_" for model in models}
