from datetime import timedelta

from fufan.checkpoints.head import address
from fufan.checkpoints.savers import saver_on
from fufan.state import WINDOW
from tests.chat import cart, pending


def saved_state(shop, chat):
    with shop.agent.database.read() as connection:
        return saver_on(connection).get(address(chat.id))["channel_values"]


def test_slots_and_the_recap_outlive_the_window(shop, chat):
    chat.say("我对虾过敏", "一份盐水鸭", "下单", "好")
    answer = chat.say(*["几点关门"] * WINDOW)
    state = saved_state(shop, chat)
    (order,) = chat.records("orders")
    assert answer["slots"]["allergies"] == ["虾"]
    assert len(state["messages"]) == WINDOW
    assert "盐水鸭" in state["focus"].recap
    assert any(order["number"] in entry for entry in state["focus"].recap)
    assert len(chat.get("turns")) == WINDOW + 4


def test_an_unfinished_task_survives_a_digression(shop):
    member = shop.guest("demo")
    asked = member.say("订明晚七点的位子")["reply_text"]
    assert member.say("你们几点关门")["reply_text"].endswith(asked[-4:])
    assert pending(member.say("三个人")) == "book_table"


def test_idling_lapses_tasks_and_messages_but_not_the_cart_or_diet(shop, chat):
    chat.say("我对虾过敏", "一份盐水鸭", "订明晚七点的位子")
    shop.wait(timedelta(minutes=31))
    answer = chat.say("你好")
    state = saved_state(shop, chat)
    assert (cart(answer), answer["slots"]["allergies"], answer["slots"]["time"]) == ({"盐水鸭": 1}, ["虾"], None)
    assert (len(state["messages"]), state["focus"].unfinished) == (2, ())
