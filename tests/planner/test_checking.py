"""A doubtful change to the cart is read back first."""

from datetime import timedelta

import pytest

from tests.chat import cart, pending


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
        ("有wifi吗", {}),
    ],
)
def test_a_typed_reply_takes_amends_or_drops_it(chat, in_doubt, reply, after):
    in_doubt("两碗米饭")
    assert cart(chat.say(reply)) == after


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


def test_a_second_check_in_a_row_offers_a_person(in_doubt):
    assert [len(in_doubt(message)["suggested_actions"]) for message in ("两碗米饭", "盐水鸭要一份")] == [2, 3]
