"""Everyday ways to order, from the message to the reply."""

import pytest

from tests.chat import cart


@pytest.mark.parametrize(("message", "course"), [("再加个汤", "汤羹"), ("and a dessert please", "甜品")])
def test_a_course_that_heads_no_part_of_the_menu_is_recommended_from(chat, diner, message, course):
    shown = chat.say(message)["dishes"]
    assert {diner.turn.menu.dishes[dish["item"]].category for dish in shown} == {course}


def test_the_menu_is_not_said_to_lack_a_food_that_names_a_dish(chat):
    assert cart(chat.say("来个虾")) == {"龙井虾仁": 1}


def test_a_guest_may_check_out_without_saying_which_dish(chat):
    assert chat.say("一碗米饭，再来个蛤蜊", "就这样吧")["pending"]["kind"] == "place_order"


def test_an_omission_does_not_say_which_dish(chat):
    assert cart(chat.say("来个蛤蜊", "不要姜")) == {}


@pytest.mark.parametrize(("question", "price"), [("多少钱", "¥42"), ("这个多少钱", "¥36")])
def test_a_bare_question_of_price_after_a_change_gets_the_total(chat, question, price):
    assert price in chat.say("两碗米饭", "一份盐水鸭", question)["reply_text"]
