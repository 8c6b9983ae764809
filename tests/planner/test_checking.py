"""A doubtful change to the cart is read back first."""

from datetime import timedelta

import pytest

from fufan.llm.schemas import schema_of
from fufan.staff import chats
from fufan.staff.changes import Actor
from fufan.staff.stock import set_sold_out
from fufan.storage import misses
from fufan.tools.clarifying import ask_to_clarify
from tests.chat import cart, pending
from tests.provider import calling, completion


@pytest.fixture
def in_doubt(chat, monkeypatch):
    """Says a message while the planner takes every reading for a doubtful one."""

    def say(message):
        with monkeypatch.context() as patched:
            patched.setattr("fufan.planner.planning.risk", lambda signs, family: 0.9)
            return chat.say(message)

    return say


def press(chat, answer, place):
    return chat.say(answer["suggested_actions"][place]["message"])


@pytest.mark.parametrize(
    ("message", "question", "after"),
    [
        ("再来一份盐水鸭", "是要加盐水鸭×1吗", {"米饭": 2, "盐水鸭": 1}),
        ("米饭少一碗", "是要去掉米饭×1吗", {"米饭": 1}),
        ("米饭换成盐水鸭", "是把米饭×2改成盐水鸭×2吗", {"盐水鸭": 2}),
        ("and one salted duck please", "shall I add 1 × salted duck?", {"米饭": 2, "盐水鸭": 1}),
    ],
)
def test_the_change_is_made_only_by_the_yes_button(chat, in_doubt, message, question, after):
    chat.say("两碗米饭")
    asked = in_doubt(message)
    assert question in asked["reply_text"]
    assert cart(asked) == {"米饭": 2}
    agreed = press(chat, asked, 0)
    assert (cart(agreed), pending(agreed)) == (after, None)


def test_a_no_changes_nothing_and_ends_the_question(chat, in_doubt):
    assert "购物车没动" in press(chat, in_doubt("两碗米饭"), 1)["reply_text"]
    assert cart(chat.say("好的")) == {}


@pytest.mark.parametrize(
    ("reply", "after"),
    [
        ("对", {"米饭": 2}),
        ("嗯嗯", {"米饭": 2}),
        ("yes", {"米饭": 2}),
        ("对，再来一份盐水鸭", {"米饭": 2, "盐水鸭": 1}),
        ("不对，改成三碗", {"米饭": 3}),
        ("不对，我要一份盐水鸭", {"盐水鸭": 1}),
        ("来一份盐水鸭", {"盐水鸭": 1}),
        ("不是", {}),
        ("取消", {}),
        ("cancel it", {}),
        ("有wifi吗", {}),
        ("对，两碗米饭", {"米饭": 2}),
        ("yes, two rice", {"米饭": 2}),
        ("add it", {"米饭": 2}),
        ("yes, three rice", {"米饭": 3}),
        ("对，再来一碗米饭", {"米饭": 3}),
        ("对，两碗米饭，再来一份盐水鸭", {"米饭": 2, "盐水鸭": 1}),
        ("来一份北京烤鸭", {}),
    ],
)
def test_a_typed_reply_takes_amends_or_drops_it(chat, in_doubt, reply, after):
    in_doubt("两碗米饭")
    assert cart(chat.say(reply)) == after


@pytest.mark.parametrize(
    ("message", "reply", "after"),
    [
        ("drop the duck", "yes, take it off", {"米饭": 2, "桂花糕": 1}),
        ("drop the duck", "no, make it two", {"米饭": 2, "盐水鸭": 2, "桂花糕": 1}),
        ("米饭少一碗", "对，去掉一碗", {"米饭": 1, "盐水鸭": 1, "桂花糕": 1}),
        ("把米饭和鸭子去掉吧", "对，去掉", {"桂花糕": 1}),
        ("把米饭和鸭子去掉吧", "对，都不要了", {"桂花糕": 1}),
    ],
)
def test_a_reply_about_a_removal_touches_no_other_dish(chat, in_doubt, message, reply, after):
    before = cart(chat.say("两碗米饭，一份盐水鸭，一份桂花糕"))
    assert cart(in_doubt(message)) == before
    assert cart(chat.say(reply)) == after


@pytest.mark.parametrize("aside", ["有wifi吗", "辣不辣", "等一下", "再说一遍", "是吗", "？"])
def test_an_aside_leaves_the_check_standing_and_is_no_miss(chat, in_doubt, database, aside):
    asked = in_doubt("盐水鸭要一份")
    again = chat.say(aside)
    assert again["reply_text"].endswith(asked["reply_text"])
    assert (cart(again), again["suggested_actions"]) == ({}, asked["suggested_actions"])
    assert cart(chat.say("对")) == {"盐水鸭": 1}
    with database.read() as connection:
        assert [miss.text for miss in misses.most_frequent(connection, "lakeside", 10, 0)] == ["盐水鸭要一份"]


def test_a_question_about_another_dish_ends_it(chat, in_doubt):
    in_doubt("两碗米饭")
    assert cart(chat.say("盐水鸭多少钱", "好，来一份")) == {"盐水鸭": 1}


@pytest.mark.parametrize("reply", ["对，下单", "下单吧"])
def test_checking_out_with_the_yes_only_proposes_the_order(chat, in_doubt, reply):
    in_doubt("两碗米饭")
    proposed = chat.say(reply)
    assert (cart(proposed), pending(proposed), chat.records("orders")) == ({"米饭": 2}, "place_order", [])


def test_a_doubtful_change_beside_the_yes_gets_its_own_check(chat, in_doubt):
    in_doubt("两碗米饭")
    assert cart(in_doubt("对，再来一份盐水鸭")) == {"米饭": 2}
    assert cart(chat.say("对")) == {"米饭": 2, "盐水鸭": 1}


@pytest.mark.parametrize("replies", [["对"], ["有wifi吗", "对"]])
def test_a_dish_that_sells_out_before_the_yes_stays_out(chat, in_doubt, database, replies):
    in_doubt("盐水鸭要一份")
    set_sold_out(Actor(database, "Mei"), "lakeside", "盐水鸭", True)
    assert cart(chat.say(*replies)) == {}


@pytest.mark.parametrize("meanwhile", [[], ["你好"]])
def test_a_yes_after_a_person_had_the_chat_changes_nothing(chat, in_doubt, database, meanwhile):
    in_doubt("两碗米饭")
    chats.take_over(Actor(database, "Mei"), chat.id, "Mei")
    for message in meanwhile:
        chat.say(message)
    chats.hand_back(Actor(database, "Mei"), chat.id)
    assert cart(chat.say("对")) == {}


@pytest.mark.parametrize("edit", ["place_order", "clear_cart"])
def test_a_model_is_not_offered_the_check_and_cannot_fake_one(shop, provider, caplog, edit):
    provider.script = [completion("ordering"), calling("ask_to_clarify", tentative=[{"tool": edit}])]
    chat = shop.start(llm=provider.settings, turn_seconds=60).guest()
    assert "核对" not in chat.say("那个什么来着")["reply_text"]
    assert "Leave out" in str(provider.requests[-1]["messages"])
    assert "tentative" not in str(schema_of(ask_to_clarify))
    assert "failed" not in caplog.text


def test_it_is_made_once(chat, in_doubt):
    in_doubt("两碗米饭")
    assert cart(chat.say("对", "对")) == {"米饭": 2}


def test_it_outlives_a_restart_but_not_an_idle_chat(chat, in_doubt):
    in_doubt("两碗米饭")
    chat.shop.start()
    assert cart(chat.say("对")) == {"米饭": 2}
    in_doubt("盐水鸭要一份")
    chat.shop.wait(timedelta(hours=1))
    assert cart(chat.say("对")) == {"米饭": 2}


def test_an_order_that_is_read_back_needs_no_second_check(chat, in_doubt):
    proposed = in_doubt("两碗米饭，下单")
    assert (cart(proposed), pending(proposed)) == ({"米饭": 2}, "place_order")
    amended = in_doubt("再来一份盐水鸭")
    assert (cart(amended), pending(amended)) == ({"米饭": 2, "盐水鸭": 1}, "place_order")


def test_an_allergy_beside_the_change_is_noted_at_once_and_warned_of_later(chat, in_doubt):
    assert "虾" in in_doubt("我对虾过敏，来一份龙井虾仁")["reply_text"]
    assert "过敏" in chat.say("对")["reply_text"]


def test_a_dish_that_cannot_be_had_is_refused_without_a_check(in_doubt):
    assert "核对" not in in_doubt("来一份北京烤鸭")["reply_text"]


def test_a_second_check_in_a_row_offers_a_person_whom_a_yes_does_not_call(chat, in_doubt):
    assert [len(in_doubt(message)["suggested_actions"]) for message in ("两碗米饭", "盐水鸭要一份")] == [2, 3]
    assert (cart(chat.say("对")), chat.records("tickets")) == ({"盐水鸭": 1}, [])
