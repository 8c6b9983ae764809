import shutil
from pathlib import Path

import pytest

from fufan.evals.reading import CaseError, Reader
from fufan.folder import DEMO
from tests.evals.samples import ADD, case_file

HEAD = "restaurant: demo\nnow: 2027-04-14T17:45:00+08:00\ncases:\n  - id: one\n"


def read(text):
    return Reader().read(text, Path("mine.yaml"))


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ("{say: hi, totl: 3}", "totl: unknown key"),
        ("{cart: []}", "a turn needs `say`"),
        ("{say: hi, cart: [米饭]}", "cart: write a cart line as"),
        ("{say: hi, cart: [东坡肘 x1]}", "there is no dish `东坡肘`; did you mean `东坡肉`?"),
        ("{say: hi, cart: [米饭 x1 +冰]}", "`米饭` cannot have `+冰`"),
        ("{say: hi, cart: [红豆沙 x1]}", "needs one option of `冷热`"),
        ("{say: hi, calls: [add_dish]}", "did you mean `add_dishes`?"),
        ("{say: hi, calls: [open_ticket: {mater: x}]}", "did you mean `matter`?"),
        ("{say: hi, pending: order}", "there is no kind of proposal `order`"),
        ("{say: hi, changes: [{total: 3}]}", "name exactly one of"),
        ("{say: hi, total: lots}", "total: Input should be a valid decimal"),
        ("{say: hi, coupons: [free]}", "there is no coupon `free`"),
        ("{say: hi]", "not valid YAML"),
    ],
)
def test_a_mistake_in_a_turn_is_reported_at_its_line(turn, message):
    with pytest.raises(CaseError) as raised:
        read(f"{HEAD}    turns:\n      - say: fine\n      - {turn}\n")
    assert str(raised.value).startswith("mine.yaml, line 7")
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected keys with values"),
        ("cases: []", "now: this key is needed"),
        (b"\xff\xfe\x00", "not valid YAML"),
        (case_file(ADD, restaurant="nowhere"), "found no restaurant folder `nowhere`"),
        (case_file(ADD, restaurant=None), "--saved"),
        (case_file(ADD, now="2027-04-14 17:45"), "timezone"),
        (case_file(ADD, store="lakesid"), "did you mean `lakeside`?"),
        (case_file({**ADD, "given": {"coupons": [{"coupon": "gift"}]}}), "gift"),
        (case_file({**ADD, "given": {"taken": [{"at": "soon", "party_size": 2}]}}), "soon"),
        (case_file({**ADD, "given": {"preferences": [{"kind": "fussy"}]}}), "kind: Input should be"),
    ],
)
def test_a_mistake_in_a_file(text, message):
    with pytest.raises(CaseError) as raised:
        read(text)
    assert message in str(raised.value)


def test_yaml_does_not_retype_what_was_written():
    (script,) = read(HEAD + "    turns: [{say: no, slots: {time: 18:30}, reply_has: [007], pending: null}]")
    (step,) = script.case.turns
    assert (step.say, step.slots, step.reply_has, step.pending) == ("no", {"time": "18:30"}, (("007",),), None)


@pytest.mark.parametrize("place", ["cases/booking/shop", "cases/restaurants/shop", "restaurants/shop"])
def test_the_restaurant_is_found_beside_the_file_or_above_it(tmp_path, place):
    shutil.copytree(DEMO, tmp_path / place)
    (tmp_path / "cases/booking").mkdir(exist_ok=True, parents=True)
    (tmp_path / "cases/booking/dates.yaml").write_text(case_file(ADD, restaurant="shop"), encoding="utf-8")
    (script,), mistakes = Reader().read_all([tmp_path])
    assert (script.behaviour, script.name, mistakes) == ("booking", "booking/dates/add", [])


def test_every_file_is_checked(tmp_path):
    (tmp_path / "twice.yaml").write_text(case_file(ADD, ADD), encoding="utf-8")
    _, mistakes = Reader().read_all([tmp_path / "absent.yaml", tmp_path / "twice.yaml"])
    assert mistakes == [f"{tmp_path}/absent.yaml: No such file or directory", "Two cases are named twice/add."]
