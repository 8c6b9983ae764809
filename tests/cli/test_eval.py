import shutil
import sqlite3
from contextlib import closing
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from fufan.cli import app
from fufan.evals.reading import BUNDLED
from tests.evals.samples import ADD, ADD_RICE, ORDER, RICE, case_file
from tests.provider import calling, completion

FAILING = {"id": "add", "turns": [{**RICE, "say": "来两碗米饭 <b>\x07", "total": 7}]}


@pytest.fixture
def fufan_eval(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def fufan_eval(*arguments, cases=()):
        if cases:
            (tmp_path / "mine.yaml").write_text(case_file(*cases), encoding="utf-8")
            arguments = ("mine.yaml", *arguments)
        return CliRunner().invoke(app, ["eval", *arguments], env={"COLUMNS": "200"}, catch_exceptions=False)

    return fufan_eval


def test_a_known_failure_lowers_the_rate_but_only_a_new_one_fails_the_build(fufan_eval):
    known = fufan_eval(cases=[{**ORDER, "known_failure": "Stale."}, {**FAILING, "known_failure": "Too cheap."}])
    assert known.exit_code == 0
    assert "50.0% (1/2)" in known.output
    assert "but passing: mine/order" in known.output
    new = fufan_eval(cases=[FAILING])
    assert new.exit_code == 1
    assert "total: 6.00, expected 7" in new.output


def test_reports_keep_a_guests_text_as_text(fufan_eval, tmp_path):
    cases = [ORDER, FAILING, {**FAILING, "id": "known", "known_failure": "Too cheap."}]
    fufan_eval("--html", "out/report.html", "--junit", "out/junit.xml", cases=cases)
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("<svg", "&lt;b&gt;", "33.3%"))
    assert not any(part in page for part in ("<b>", "<script", "<link", "src="))
    suite = ElementTree.parse(tmp_path / "out/junit.xml").find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert "<b>" in suite.find("testcase[@name='mine/add']/failure").text


def test_compare_lists_what_was_fixed_and_broken(fufan_eval, tmp_path):
    assert "holds no runs" in fufan_eval("compare").output
    fufan_eval("--label", "before", cases=[ADD, ORDER])
    assert "No earlier run" in fufan_eval("compare").output
    fufan_eval(cases=[{**ADD, "id": "unrelated"}])
    fufan_eval(cases=[FAILING, ORDER])

    worse, better = fufan_eval("compare"), fufan_eval("compare", "3", "1")
    assert (worse.exit_code, better.exit_code) == (1, 0)
    assert "broken  mine/add" in worse.output
    assert "Run 1 → run 3: 0 fixed and 1 broken of 2" in worse.output
    assert "fixed   mine/add" in better.output
    assert "share no cases" in fufan_eval("compare", "1", "2").output
    assert "no run 9" in fufan_eval("compare", "9", "1").output
    with closing(sqlite3.connect(tmp_path / "fufan-data/evals.sqlite")) as db:
        assert db.execute("select label, passed from runs").fetchall() == [("before", 1), ("", 1), ("", 0.5)]
        assert db.execute("select count(*) from turns where said = '下单'").fetchone() == (2,)


def test_live_services_are_never_used(fufan_eval, monkeypatch, tmp_path, provider):
    provider.script.append(completion("ordering"))
    monkeypatch.setenv("FUFAN_DATABASE_URL", f"sqlite:///{tmp_path}/live.sqlite")
    monkeypatch.setenv("FUFAN_NOW", "2020-01-01T03:00:00+08:00")
    for name in "WEBHOOK_URL", "LLM_BASE_URL":
        monkeypatch.setenv(f"FUFAN_{name}", provider.url)
    monkeypatch.setenv("FUFAN_WEBHOOK_SECRET", "whsec_" + "a" * 32)
    monkeypatch.setenv("FUFAN_LLM_MODEL", "scripted")
    assert fufan_eval(cases=[ORDER, {"id": "unsure", "turns": [{"say": "qzx"}]}]).exit_code == 0
    assert not provider.requests
    assert not list(tmp_path.glob("live*"))


def test_planners_side_by_side(fufan_eval, monkeypatch, provider):
    both = ("--planner", "embedded", "--planner", "model", "--jobs", "1")
    assert "No model is configured" in fufan_eval(*both, cases=[ADD]).output
    provider.script += [completion("ordering"), calling(ADD_RICE[0], dishes=[{"dish": "米饭"}])]
    for name, value in provider.settings.items():
        monkeypatch.setenv(f"FUFAN_LLM_{name.upper()}", value)
    rows = [line.split() for line in fufan_eval(*both, cases=[ADD]).output.splitlines()]
    assert ["Conversations", "passed", "100.0%", "(1/1)", "0.0%", "(0/1)"] in rows


def test_the_bundled_cases_are_the_default(fufan_eval):
    assert "(1/1)" in fufan_eval("--only", "order-and-confirm").output
    assert "no cases" in fufan_eval("--only", "no such case").output


def test_a_bad_file_is_a_message(fufan_eval):
    result = fufan_eval(cases=[{"id": "empty"}])
    assert (result.exit_code, result.output) == (1, "mine.yaml, line 4, turns: this key is needed\n")


def test_saved_cases_run_from_the_command_line(fufan_eval, database, tmp_path):
    (tmp_path / "demo/cases").mkdir()
    (tmp_path / "demo/cases/mine.yaml").write_text(case_file(ADD, restaurant=None), encoding="utf-8")
    assert "100.0% (1/1)" in fufan_eval("--saved", "--data", str(tmp_path)).output


def test_a_smoke_set_finds_the_name_that_a_guest_cannot_order_by(fufan_eval, tmp_path):
    folder = shutil.copytree(BUNDLED.parent / "restaurants/tern", tmp_path / "tern")
    (folder / "menu.csv").write_text(
        "name,price,aliases,hours\nKipper Roll,6,,08:00-11:00\n"
        "Fish Pie,14,pie,\nLeek Pie,11,pie,\nNightcap,5,,23:00-23:30\n"
    )
    with (folder / "restaurant.yaml").open("a") as file:
        file.write("coupons: [{id: sun, name: Sunday Saver, kind: percent, value: 10, min_spend: 20, weekdays: [7]}]")
    written = fufan_eval("smoke", "tern").output
    assert "Wrote 6 cases" in written
    assert "this store: Nightcap" in written
    assert "already exists" in fufan_eval("smoke", "tern").output

    failed = [
        line for line in fufan_eval("smoke-cases").output.splitlines() if line.startswith(("dishes/", "coupons/"))
    ]
    assert failed == ["dishes/Fish Pie as pie", "dishes/Leek Pie as pie"]
