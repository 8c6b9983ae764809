"""Data that each release wrote must open whole in every later one.

To add a release's data, run `python -m tests.releases.test_releases` on that release. Never change an old folder.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from fufan.folder import DEMO
from fufan.settings import Settings
from tests.chat import API_KEY, Chat, Shop, cart
from tests.diner import NOW

HERE = Path(__file__).parent
VISIT = ("我对花生过敏", "订位，明晚七点，四个人", "好", "订单880003的米饭退款", "好", "我要投诉", "一份盐水鸭", "下单")


def shop_on(data):
    settings = Settings(restaurant=DEMO, data=data, now=NOW, api_key=API_KEY, retention_days=36_500, _env_file=None)
    return Shop(settings).start()


@pytest.mark.parametrize("release", sorted(file.parent.name for file in HERE.glob("*/guest.json")))
def test_a_paused_confirmation_resumes_and_nothing_is_lost(release, tmp_path):
    left = json.loads((HERE / release / "guest.json").read_text(encoding="utf-8"))
    shop = shop_on(shutil.copytree(HERE / release, tmp_path / "data"))
    try:
        chat = Chat(shop, left["session_id"], left["token"])
        assert [[turn["message"], turn["answer"]["reply_text"]] for turn in chat.get("turns")] == left["transcript"]
        answer = chat.say("好")
        assert (cart(answer), answer["slots"]["allergies"]) == ({}, ["花生"])
        numbers = {record["number"] for records in chat.get("records").values() for record in records}
        (new,) = numbers - set(left["numbers"])
        assert numbers >= set(left["numbers"])
        assert new in answer["reply_text"]
    finally:
        shop.stop()


def write_this_release():
    folder = HERE / version("fufan")
    folder.mkdir()
    shop = shop_on(folder)
    chat = shop.guest("demo")
    assert chat.say(*VISIT)["pending"]["kind"] == "place_order"
    left = {
        "session_id": chat.id,
        "token": chat.headers["Authorization"].removeprefix("Bearer "),
        "transcript": [[turn["message"], turn["answer"]["reply_text"]] for turn in chat.get("turns")],
        "numbers": [record["number"] for records in chat.get("records").values() for record in records],
    }
    shop.stop()
    with closing(sqlite3.connect(shop.settings.served_location().database_file)) as database:
        database.execute("VACUUM")
    (folder / "guest.json").write_text(json.dumps(left, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_this_release()
