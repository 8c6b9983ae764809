import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from fufan.cli import app
from fufan.nodes import confirm

PHONE = "13912345678"


@pytest.fixture
def fufan(settings, postgres_url):
    def run(*arguments, data=settings.data):
        env = {"FUFAN_DATABASE_URL": postgres_url}
        return CliRunner().invoke(app, [*map(str, arguments), "--data", str(data)], env=env, catch_exceptions=False)

    return run


@pytest.fixture
def session(chat):
    chat.say("一份盐水鸭", "下单", "好", f"我要投诉\x1b[2J，电话{PHONE}")
    return chat.id


def test_live_data_is_only_read(shop, fufan, session, database, tmp_path):
    shop.edit_dish("盐水鸭", price=9900)
    shop.stop()
    database.close()
    file = tmp_path / "demo" / "fufan.sqlite"
    before = file.read_bytes()
    assert fufan("replay", session).output == "No difference in turns 1 to 4.\n"
    forked = fufan("replay", session, "--from", 2, "--say", "再来两碗米饭，下单")
    assert forked.exit_code == 1
    assert "米饭" in forked.output
    assert file.read_bytes() == before
    assert not any(log.stat().st_size for log in (tmp_path / "demo").glob("*-wal"))


@pytest.mark.both_stores
def test_a_difference_is_printed(fufan, session, monkeypatch):
    monkeypatch.setattr(confirm, "PROPOSAL_LIFETIME", timedelta(minutes=-1))
    result = fufan("replay", session)
    assert result.exit_code == 1
    assert result.output.startswith("Turn 3 differs at step 1, confirm.")
    assert "recorded: true\n    replayed: false" in result.output


def test_sessions_are_listed_searched_and_shown_without_phones_or_escapes(shop, fufan, session):
    other = shop.guest(store_id="station")
    other.say("你好")
    listed, found, shown = (
        fufan("sessions", "list"),
        fufan("sessions", "search", "投诉"),
        fufan("sessions", "show", session),
    )
    assert [line.split()[0] for line in listed.output.splitlines()] == [other.id, session]
    assert [line.split()[0] for line in found.output.splitlines()] == [session]
    assert session not in fufan("sessions", "list", "--store", "station").output
    assert "confirm → commit" in shown.output
    for result in listed, found, shown:
        assert "139****5678" in result.output
        assert PHONE not in result.output
        assert "\x1b" not in result.output


@pytest.mark.both_stores
def test_a_bundle_replays_with_no_data_folder_and_is_never_overwritten(fufan, session, tmp_path):
    bundle = tmp_path / "a #1?.sqlite"
    assert fufan("sessions", "export", session, bundle).exit_code == 0
    assert fufan("replay", bundle, "--from", 3, data=tmp_path / "nowhere").exit_code == 0
    assert fufan("sessions", "export", session, bundle).exit_code == 1
    with closing(sqlite3.connect(bundle)) as connection:
        assert connection.execute("select message from transcript").fetchone() == ("一份盐水鸭",)


def test_what_cannot_be_replayed_is_explained(fufan, session, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database, though long enough to be taken for one.")
    for result, reason in [
        (fufan("replay", "s_none"), "no session s_none"),
        (fufan("replay", session, "--from", 9), "turns 1 to 4"),
        (fufan("replay", session, data=tmp_path / "nowhere"), "holds no data"),
        (fufan("replay", tmp_path / "notes.txt"), "not a session bundle"),
        (fufan("replay", tmp_path / "demo" / "fufan.sqlite"), "not a session bundle"),
    ]:
        assert (result.exit_code, reason in result.output) == (1, True), result.output


@pytest.mark.sqlite_only
def test_showing_a_session_does_not_wait_for_the_graph_s_libraries(chat, settings):
    chat.say("一份盐水鸭")
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-c",
        "from fufan.cli import app; app()",
        "sessions",
        "show",
        chat.id,
    ]
    done = subprocess.run([*command, "--data", settings.data], capture_output=True, text=True, check=True)
    assert "一份盐水鸭" in done.stdout
    assert not [name for name in ("langgraph", "langchain", "fastapi") if name in done.stderr]
