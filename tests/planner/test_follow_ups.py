"""The short things that guests say next, about a cart, a recommendation or an order that has been sent."""

import pytest

from tests.chat import cart, pending

SENT = ("一份盐水鸭，两碗米饭", "下单", "好")


def notes(answer):
    return {line["item"]: line["note"] for line in answer["cart"]["lines"]}


@pytest.mark.parametrize("message", ["盐水鸭快点", "先上米饭", "盐水鸭少放盐", "盐水鸭换成桂花糕", "改成两份"])
def test_talk_of_a_dish_that_has_been_sent_orders_nothing(chat, message):
    answer = chat.say(*SENT, message)
    assert (cart(answer), pending(answer), answer["intents"]) == ({}, None, ["support"])


def test_a_sent_dish_can_still_be_ordered_again(chat):
    assert cart(chat.say(*SENT, "再来一碗米饭快点")) == {"米饭": 1}


def test_a_change_to_a_sent_order_is_pointed_to_staff(chat):
    assert "改不了" in chat.say(*SENT, "盐水鸭换成桂花糕")["reply_text"]


def test_the_bill_covers_every_unpaid_order_of_the_visit(chat):
    reply = chat.say(*SENT, "一碗米饭", "下单", "好", "买单")["reply_text"]
    assert "¥45，请到前台付款" in reply


def test_asking_after_an_order_that_is_still_in_the_cart_says_so(chat):
    assert "盐水鸭×1还没下单" in chat.say("一份盐水鸭", "我的订单到哪了")["reply_text"]


def test_a_wish_for_the_whole_table_is_noted_on_the_cooked_dishes(chat):
    noted = notes(chat.say("一份盐水鸭，一份龙井虾仁，两碗米饭", "少油少盐"))
    assert {dish for dish, note in noted.items() if note} == {"盐水鸭", "龙井虾仁"}


def test_the_kitchen_gets_a_wish_in_full(chat):
    assert notes(chat.say("一份盐水鸭", "辣椒另放")) == {"盐水鸭": "辣椒另放"}


def test_taking_back_two_dishes_at_once_asks_which(chat):
    assert cart(chat.say("盐水鸭 and 米饭 please", "scratch that")) == {"盐水鸭": 1, "米饭": 1}
    assert cart(chat.say("米饭")) == {"盐水鸭": 1}


def test_agreeing_to_a_few_ideas_asks_which(chat):
    ideas = [dish["item"] for dish in chat.say("what do you recommend")["dishes"]]
    answer = chat.say("sounds great, I'll have that")
    assert (cart(answer), [dish["item"] for dish in answer["dishes"]]) == ({}, ideas)


@pytest.mark.parametrize("message", ["除了第一个都要", "第一个不要，其他都要"])
def test_a_meal_is_taken_without_the_dish_that_is_excepted(chat, message):
    _, *rest = chat.say("四个人推荐一下")["dishes"]
    assert cart(chat.say(message)) == {dish["item"]: dish["quantity"] for dish in rest}


def test_a_change_inside_a_set_meal_is_a_note_on_it(chat, diner):
    meal = next(dish for dish in diner.turn.menu.dishes.values() if dish.includes and not dish.hours)
    answer = chat.say(f"一份{meal.name}", f"{meal.includes[-1].item}不要了")
    assert notes(answer) == {meal.name: f"{meal.includes[-1].item}不要了"}


def test_a_refund_of_an_order_made_by_mistake_is_proposed(chat):
    assert pending(chat.say(*SENT, "点错了，能退款吗")) == "cancel_order"


def test_a_cart_that_was_emptied_can_be_brought_back(chat):
    assert cart(chat.say("一份盐水鸭，两碗米饭", "清空", "撤销")) == {"盐水鸭": 1, "米饭": 2}
