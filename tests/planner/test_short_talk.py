"""Guests who type a word at a time: keywords, backing out, and requests whose dish comes in the next message."""

from dataclasses import replace

import pytest

from fufan.language.text import words
from fufan.planner import plan
from tests.chat import cart, pending

MEAL = "一份盐水鸭，两碗米饭"
TABLE = "订明晚6点4位，王先生 13800138000"
BACKING_OUT = ["取消", "取消吧", "算了不要了", "撤销", "返回", "cancel", "cancel it please", "undo", "go back", "👎"]
TOOLS = {
    "ask_taste": "describe_dishes",
    "book": "book_table",
    "booking_cancel": "cancel_booking",
    "booking_lookup": "find_bookings",
    "browse": "search_menu",
    "checkout": "place_order",
    "coupon_list": "list_coupons",
    "human": "open_ticket",
    "identity": "small_talk",
    "order_cancel": "cancel_order",
    "order_status": "find_orders",
    "refund": "request_refund",
    "show_cart": "show_cart",
}


@pytest.mark.parametrize("act", words("keywords"))
def test_a_keyword_does_what_it_is_listed_for(diner, act):
    if act in ("show_cart", "checkout", "ask_taste"):
        diner.call("add_dishes", dishes=[{"dish": "东坡肉"}])
    made = {word: plan(replace(diner.turn, message=word)).calls[-1].tool for word in words("keywords")[act]}
    assert {word: tool for word, tool in made.items() if tool != TOOLS[act]} == {}


def test_a_dish_that_is_called_by_a_keyword_can_be_ordered(shop):
    shop.edit_dish("米饭", aliases=("加茶",))
    assert cart(shop.guest().say("加茶")) == {"米饭": 1}


def test_backing_out_drops_the_proposal_and_keeps_the_cart(chat):
    ordered = cart(chat.say(MEAL))
    for message in BACKING_OUT:
        assert pending(chat.say("下单")) == "place_order"
        answer = chat.say(message)
        assert (message, pending(answer), cart(answer)) == (message, None, ordered)


@pytest.mark.parametrize("message", ["取消", "cancel it", "取消吧，朋友不来了"])
def test_cancelling_a_proposed_booking_is_a_no(chat, message):
    assert pending(chat.say(TABLE)) == "book_table"
    assert pending(chat.say(message)) is None


def test_going_back_from_a_cancellation_keeps_the_booking(chat):
    assert pending(chat.say(TABLE, "好", "取消预订")) == "cancel_booking"
    assert pending(chat.say("go back")) is None
    assert [booking["status"] for booking in chat.records("bookings")] == ["booked"]


@pytest.mark.parametrize("message", ["取消", "can I change my order", "点错了", "我想改一下", "add a note"])
def test_a_change_that_is_only_announced_is_asked_about(chat, message):
    ordered = cart(chat.say(MEAL))
    asked = chat.say(message)
    assert cart(asked) == ordered
    assert len(asked["suggested_actions"]) == len(ordered)
    assert cart(chat.say(asked["suggested_actions"][0]["message"], "不要了")) == {"米饭": 2}


@pytest.mark.parametrize(
    ("answers", "after"),
    [
        (["盐水鸭"], {"盐水鸭": 1, "米饭": 2}),
        (["盐水鸭", "不要了"], {"米饭": 2}),
        (["盐水鸭", "东坡肉"], {"东坡肉": 1, "米饭": 2}),
        (["盐水鸭", "再来一份东坡肉"], {"盐水鸭": 1, "东坡肉": 1, "米饭": 2}),
        (["米饭", "3"], {"盐水鸭": 1, "米饭": 3}),
        (["第二个", "不要了"], {"盐水鸭": 1}),
        (["米饭三碗"], {"盐水鸭": 1, "米饭": 3}),
        (["东坡肉"], {"盐水鸭": 1, "米饭": 2}),
    ],
)
def test_the_change_may_be_given_a_word_at_a_time(chat, answers, after):
    assert cart(chat.say(MEAL, "我想改一下", *answers)) == after


def test_an_announced_change_takes_the_order_off_the_table(chat):
    assert pending(chat.say(MEAL, "下单", "等等")) == "place_order"
    assert pending(chat.say("我想改一下")) is None


def test_hailing_the_waiter_before_an_order_calls_nobody(chat):
    assert cart(chat.say("服务员，加个盐水鸭")) == {"盐水鸭": 1}
    assert chat.records("tickets") == []


def test_a_dish_named_after_a_question_is_not_ordered(chat):
    answer = chat.say("多少钱", "盐水鸭")
    assert (cart(answer), "¥36" in answer["reply_text"]) == ({}, True)


def test_a_dish_named_after_its_count_is_ordered_that_often(chat):
    assert cart(chat.say("来两份", "盐水鸭")) == {"盐水鸭": 2}


def test_a_dish_named_after_a_complaint_goes_on_the_ticket(chat):
    assert cart(chat.say("我要投诉", "盐水鸭")) == {}
    assert len(chat.records("tickets")) == 1


def test_an_order_waits_until_an_allergy_is_named(chat):
    assert pending(chat.say("一份龙井虾仁", "下单", "孩子过敏")) is None
    answer = chat.say("虾")
    assert (cart(answer), "请注意" in answer["reply_text"]) == ({"龙井虾仁": 1}, True)


@pytest.mark.parametrize(
    ("guesses", "answer", "tool"),
    [
        (["coupon_list"], "对", "list_coupons"),
        (["coupon_list"], "yes please", "list_coupons"),
        (["coupon_list"], "不是", "small_talk"),
        (["browse", "book"], "第二个", "book_table"),
        (["clear", "book"], "对", "small_talk"),
    ],
)
def test_a_typed_answer_picks_one_of_the_guesses(diner, guesses, answer, tool):
    diner.call("ask_to_clarify", guesses=guesses)
    assert [call.tool for call in plan(replace(diner.turn, message=answer)).calls] == [tool]


@pytest.mark.parametrize(("answer", "tickets"), [("yes please", 1), ("要", 1), ("好的", 0), ("no thanks", 0)])
def test_staff_come_for_an_unanswered_question_only_if_wanted(chat, answer, tickets):
    chat.say("Do you have a karaoke machine?")
    chat.say(answer)
    assert len(chat.records("tickets")) == tickets


@pytest.mark.parametrize("filler", ["等等", "oh and", "actually"])
def test_a_filler_before_a_dish_announces_no_change(chat, filler):
    assert cart(chat.say("两碗米饭", filler, "盐水鸭")) == {"米饭": 2, "盐水鸭": 1}


@pytest.mark.parametrize("answer", [["稍等", "虾"], ["很严重", "虾"], ["应该是虾"], ["虾，谢谢"]])
def test_an_allergen_is_noted_however_the_answer_comes(chat, answer):
    noted = chat.say("我有过敏", *answer)
    assert (cart(noted), "记下了：虾过敏" in noted["reply_text"]) == ({}, True)
