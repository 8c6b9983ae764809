from contextlib import nullcontext
from datetime import timedelta

import pytest
from sqlalchemy.exc import OperationalError

from fufan import planner
from fufan.checkpoints.savers import saver_on
from fufan.nodes import confirm
from fufan.replay.bundle import read_bundle, write_bundle
from fufan.replay.recording import ReplayError
from fufan.replay.runs import fork, replay
from fufan.staff import chats
from fufan.staff import orders as kitchen
from fufan.staff.changes import Actor
from fufan.storage import orders, stock, tickets, turns
from fufan.tools.tool import Tool
from tests.chat import cart, pending
from tests.nodes.test_commit import broken, just_before_the_write

ORDER = ("一份盐水鸭", "下单", "好")
BOOKING = "订明天晚上七点的包间，八个人"
CONTACT = "我叫王小明，电话13912345678"


def differing(reruns):
    return [(rerun.recorded.number, rerun.difference) for rerun in reruns if rerun.difference]


async def assert_replays(recording):
    for start in range(1, len(recording.turns) + 1):
        reruns = await replay(recording, start)
        assert differing(reruns) == []
        assert [rerun.recorded for rerun in reruns] == list(recording.turns[start - 1 :])


async def test_it_replays_from_every_turn_after_prices_stock_and_the_clock_have_changed(shop, record, database):
    chat = shop.guest("demo")
    chat.say("两份盐水鸭")
    shop.edit_dish("盐水鸭", price=7700)
    chat.tap(chat.say("下单"))
    chat.say("取消刚才的订单", "好", "我要投诉")
    shop.edit_dish("盐水鸭", price=9900)
    shop.wait(timedelta(days=400))
    with database.write() as connection:
        stock.set_sold_out(connection, "lakeside", "盐水鸭", True)
    await assert_replays(record(chat))


@pytest.mark.parametrize("write_fails", [False, True])
async def test_an_edit_that_only_commit_saw_replays(shop, chat, record, tmp_path, write_fails):
    chat.say("一份盐水鸭", "下单")
    failure = broken(Tool, "__call__") if write_fails else nullcontext()
    with just_before_the_write(lambda: shop.edit_dish("盐水鸭", price=4100)), failure:
        assert pending(chat.say("好")) == "place_order"
    shop.edit_dish("盐水鸭", price=9900)
    write_bundle(record(chat), tmp_path / "bundle.sqlite")
    await assert_replays(read_bundle(tmp_path / "bundle.sqlite"))


async def test_a_changed_rule_is_reported_at_its_turn_and_step(shop, chat, record, monkeypatch):
    chat.say("你好", "一份盐水鸭", "下单")
    shop.wait(timedelta(minutes=7))
    chat.say("好", "谢谢")
    monkeypatch.setattr(confirm, "PROPOSAL_LIFETIME", timedelta(minutes=5))
    ((turn, difference),) = differing(await replay(record(chat)))
    assert (turn, difference.step, difference.node) == (4, 1, "confirm")
    assert [(each.path, each.recorded, each.replayed) for each in difference.changes] == [("approved", True, False)]


async def test_a_changed_answer_is_reported_at_respond(chat, record, monkeypatch):
    chat.say("你好", "一份盐水鸭")
    monkeypatch.setattr("fufan.answer.decimal", lambda cents: f"{cents / 100:.2f}" if not cents else "1.00")
    ((turn, difference),) = differing(await replay(record(chat)))
    assert (turn, difference.node) == (2, "respond")
    assert "cart.total" in [change.path for change in difference.changes]


async def test_turns_with_staff_replay(chat, record, database):
    chat.say("一份盐水鸭", "下单")
    chats.take_over(Actor(database, "ann"), chat.id, "Ann")
    assert chat.say("好")["with_staff"]
    chats.hand_back(Actor(database, "ann"), chat.id)
    chat.say("下单", "好")
    await assert_replays(record(chat))


@pytest.mark.parametrize(
    ("where", "lost", "then"),
    [
        ((turns, "save"), "好", "不要了"),
        ((turns, "save"), "好", "好"),
        ((turns, "save"), "我要投诉", "我要投诉"),
        ((planner, "plan"), "再加一碗米饭", "好"),
        ((orders, "place"), "好", "好"),
    ],
)
async def test_turns_after_a_failure_replay(chat, record, where, lost, then):
    chat.say("一份盐水鸭", "下单")
    with broken(*where):
        chat.post(message=lost)
    chat.say(then, "我的订单呢")
    await assert_replays(record(chat))


async def test_an_outage_in_the_middle_of_a_write_replays(chat, record, monkeypatch):
    def locked_once(*_):
        monkeypatch.undo()
        raise OperationalError("", None, Exception("locked"))

    monkeypatch.setattr(tickets, "save", locked_once)
    chat.say("我要投诉")
    recording = record(chat)
    assert "support.reflect" in [step["node"] for step in recording.turns[0].steps]
    await assert_replays(recording)


async def test_a_fork_sees_its_own_order_and_makes_no_real_one(chat, record):
    chat.say("一份盐水鸭")
    chat.tap(chat.say("下单"))
    chat.say("查一下我的订单")
    real = chat.records("orders")
    added, _, placed, found = (rerun.replayed.answer for rerun in await fork(record(chat), 1, "三碗米饭"))
    assert (cart(added), cart(placed)) == ({"米饭": 3}, {})
    assert "米饭" in str(found)
    assert "盐水鸭" not in str(found)
    assert chat.records("orders") == real


async def test_an_order_that_the_fork_never_placed_is_not_there(chat, record):
    chat.say(*ORDER)
    (order,) = chat.records("orders")
    assert order["number"] in str(chat.say("查一下我的订单"))
    *_, found = await fork(record(chat), 3, "先不下单")
    assert order["number"] not in str(found.replayed.answer)


async def test_a_fork_finds_an_earlier_turns_order_as_it_was_then(chat, record, database):
    chat.say(*ORDER, "谢谢")
    kitchen.move(Actor(database, "ann"), chat.records("orders")[0]["number"], "preparing")
    (asked,) = await fork(record(chat), 4, "取消订单")
    assert pending(asked.replayed.answer) == "cancel_order"


async def test_a_fork_finds_records_that_the_session_never_read(shop, record):
    chat = shop.guest("demo")
    chat.say("你们几点关门")
    recording = record(chat)
    assert "orders" not in recording.turns[0].facts
    (asked,) = await fork(recording, 1, "查一下订单880001")
    assert asked.replayed.answer["reply_text"] == chat.say("查一下订单880001")["reply_text"]
    assert asked.replayed.answer["reply_text"] != shop.guest().say("查一下订单880001")["reply_text"]


async def test_a_fork_with_the_same_words_meets_the_same_coupons_and_tables(shop, record):
    other = shop.guest()
    other.tap(other.say(BOOKING, CONTACT))
    chat = shop.guest("demo")
    chat.say("五份盐水鸭", "下单", "好", "五份盐水鸭", BOOKING)
    recording = record(chat)
    assert recording.turns[0].answer["cart"]["coupons"] != recording.turns[3].answer["cart"]["coupons"]
    for start in 1, 3, 5:
        assert differing(await fork(recording, start, recording.turns[start - 1].utterance.message)) == []


@pytest.mark.parametrize(("start", "message"), [(0, "好"), (2, "好"), (1, " "), (1, "好" * 2001)])
async def test_a_fork_needs_a_turn_and_a_message(chat, record, start, message):
    chat.say("你好")
    with pytest.raises(ReplayError):
        await fork(record(chat), start, message)


async def test_without_checkpoints_it_replays_only_from_the_start(shop, chat, record):
    chat.say(*ORDER)
    with shop.agent.database.write() as connection:
        saver_on(connection).delete_thread(chat.id)
    assert differing(await replay(record(chat))) == []
    with pytest.raises(ReplayError, match="checkpoint"):
        await replay(record(chat), 2)
