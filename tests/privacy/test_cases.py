import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from fufan.checkpoints.retention import delete_sessions
from fufan.cli import app
from fufan.evals import saved
from fufan.evals.reading import read_yaml
from fufan.storage import schema
from tests.privacy.test_guest_data import ask
from tests.staffer import Staffer, hire

ALLERGY, OTHER = "我对花生过敏", "有停车场吗"


@pytest.fixture
def save(shop, database):
    """Through the inspector, under a name that no longer tells of the session."""
    manager = Staffer(shop.http, hire(database, "manager"))

    def save(chat, message):
        chat.say(message)
        case = saved.draft(shop.agent, chat.id).replace(chat.id, "renamed")
        manager.submit(f"/admin/chats/{chat.id}/turns/1/case", case=case).raise_for_status()

    return save


def in_cases(shop):
    return "".join(file.read_text() for file in shop.settings.served_location().cases.iterdir())


def fufan(shop, *arguments):
    return CliRunner().invoke(app, [*arguments, "--data", str(shop.settings.data)])


@pytest.mark.parametrize("member", ["demo", None])
def test_erasing_reaches_a_case_that_has_outlived_its_session(shop, database, save, member):
    chat = shop.guest(member)
    save(chat, ALLERGY)
    save(shop.guest(), OTHER)
    with database.write() as connection:
        delete_sessions(connection, schema.sessions.c.id == chat.id)
    who = ("member", member) if member else ("session", chat.id)
    (exported,) = ask(shop, "export", *who).json()["saved_cases"]
    assert ALLERGY in exported and ALLERGY in in_cases(shop)
    assert ask(shop, "erase", *who).json()["saved_cases"] == 1
    assert ALLERGY not in in_cases(shop) and OTHER in in_cases(shop)


@pytest.mark.sqlite_only
def test_the_command_reaches_the_runs_that_played_a_case(shop, chat, save):
    def said():
        with closing(sqlite3.connect(shop.settings.data / "evals.sqlite")) as runs:
            return {text for (text,) in runs.execute("select said from turns")}

    save(chat, ALLERGY)
    save(shop.guest(), OTHER)
    fufan(shop, "eval", "--saved")
    assert said() == {ALLERGY, OTHER}
    assert fufan(shop, "privacy", "erase", "session", chat.id, "--yes").exit_code == 0
    assert said() == {OTHER} and ALLERGY not in in_cases(shop)


def test_an_unmarked_case_is_found_by_its_session_and_its_neighbours_stay(shop, chat):
    chat.say(ALLERGY)
    cases = f"- {{id: {chat.id}, turns: [{{say: {ALLERGY}}}]}}\n- {{id: other, turns: [{{say: 18:30}}, {{say: no}}]}}"
    file = saved.save(shop.agent, f"now: 2027-03-05T17:30:00+08:00\ncases:\n{cases}")
    ask(shop, "erase", "session", chat.id).raise_for_status()
    assert read_yaml(file.read_text(), file)["cases"] == [{"id": "other", "turns": [{"say": "18:30"}, {"say": "no"}]}]


def test_a_damaged_file_of_theirs_stops_the_erasure_by_name(shop, chat, save):
    save(chat, ALLERGY)
    (file,) = shop.settings.served_location().cases.iterdir()
    file.write_text(file.read_text() + "]: [")
    refusal = ask(shop, "erase", "session", chat.id)
    assert (refusal.status_code, file.name in refusal.text) == (409, True)
    assert len(chat.get("turns")) == 1
