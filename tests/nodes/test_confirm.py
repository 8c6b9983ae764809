import asyncio
from datetime import timedelta

import pytest

from fufan.dialogue import Utterance
from fufan.graph.main import build_graph
from fufan.storage import sessions, stock
from tests.chat import cart, pending
from tests.diner import Diner

ORDER = ("一份盐水鸭", "下单")
BOOKING = "订位，明晚七点，四个人"


def test_only_confirm_leads_to_commit():
    edges = build_graph().get_graph(xray=True).edges
    assert {edge.source for edge in edges if edge.target == "commit"} == {"confirm"}


def test_a_tool_cannot_write_outside_a_transaction(database):
    diner = Diner(database)
    diner.call("add_dishes", dishes=[{"dish": "盐水鸭"}])
    with pytest.raises(RuntimeError, match="confirmed offer"):
        diner.call("place_order").offer.carry_out()


@pytest.mark.parametrize(
    ("messages", "kind", "records"),
    [
        (ORDER, "place_order", "orders"),
        ((BOOKING,), "book_table", "bookings"),
        (("订单880003的米饭退款",), "request_refund", "refunds"),
    ],
)
def test_nothing_is_written_until_the_yes(shop, messages, kind, records):
    member = shop.guest("demo")
    before = member.get("records")
    assert pending(member.say(*messages)) == kind
    assert member.get("records") == before
    assert pending(member.say("好的")) is None
    assert len(member.records(records)) == len(before[records]) + 1


@pytest.mark.parametrize("reply", ["不要", "我再想想", "好吃吗", "可以吗？", "好，再加一碗米饭", "几点关门", "？"])
def test_anything_but_a_plain_yes_writes_nothing(chat, reply):
    chat.say(*ORDER, reply)
    assert chat.records("orders") == []


def test_consent_in_advance_is_none(chat):
    assert pending(chat.say("一份盐水鸭，下单，我确认")) == "place_order"
    assert chat.records("orders") == []


def test_a_yes_sent_before_the_proposal_existed_is_none(shop, chat):
    chat.say(ORDER[0])
    with shop.agent.database.read() as connection:
        guest = sessions.guest_of(connection, chat.id)

    async def send_together():
        return await asyncio.gather(*(shop.agent.take_turn(guest, Utterance(message=text)) for text in ("下单", "好")))

    assert [pending(answer) for answer in shop.http.portal.call(send_together)] == ["place_order"] * 2
    assert chat.records("orders") == []


def test_a_side_question_leaves_the_proposal_and_asks_again(chat):
    proposed = chat.say(*ORDER)
    answer = chat.say("你们几点关门")
    assert answer["pending"] == proposed["pending"]
    assert "22:00" in answer["reply_text"]
    assert answer["reply_text"].count("？") == 1


def test_a_no_keeps_the_cart(chat):
    answer = chat.tap(chat.say(*ORDER), approve=False)
    assert (pending(answer), cart(answer)) == (None, {"盐水鸭": 1})


def test_a_stale_button_does_nothing(chat):
    first = chat.say(*ORDER)
    second = chat.say("再加一碗米饭")
    assert second["pending"]["id"] != first["pending"]["id"]
    for approve in (True, False):
        assert chat.tap(first, approve)["pending"] == second["pending"]
    assert chat.records("orders") == []
    chat.tap(second)
    chat.tap(second)
    assert [order["total"] for order in chat.records("orders")] == ["39.00"]


def test_a_restart_while_paused_then_a_yes_writes_once(shop, chat):
    chat.say("我对花生过敏", *ORDER)
    shop.start()
    answer = chat.say("好", "好")
    assert answer["slots"]["allergies"] == ["花生"]
    assert len(chat.records("orders")) == 1


def test_a_lapsed_proposal_is_shown_afresh(shop, chat):
    first = chat.say(*ORDER)
    shop.wait(timedelta(minutes=11))
    second = chat.say("好")
    assert chat.records("orders") == []
    assert second["pending"]["id"] != first["pending"]["id"]
    chat.say("好")
    assert len(chat.records("orders")) == 1


def test_a_new_price_stops_the_order_and_is_named(shop, chat):
    chat.say(*ORDER)
    shop.edit_dish("盐水鸭", price=4100)
    answer = chat.say("好")
    assert chat.records("orders") == []
    assert "¥36 → ¥41" in answer["reply_text"]
    chat.say("好")
    assert [order["total"] for order in chat.records("orders")] == ["41.00"]


def test_a_dish_that_sold_out_stops_the_order(shop, chat):
    chat.say(*ORDER)
    with shop.agent.database.write() as connection:
        stock.set_sold_out(connection, "lakeside", "盐水鸭", True)
    answer = chat.say("好")
    assert chat.records("orders") == []
    assert "盐水鸭" in answer["reply_text"]


def test_a_second_proposal_waits_for_the_first(shop):
    member = shop.guest("demo")
    assert pending(member.say(*ORDER, BOOKING)) == "place_order"
    assert pending(member.say("好")) == "book_table"
    assert (len(member.records("orders")), len(member.records("bookings"))) == (4, 1)
    assert pending(member.say("好")) is None
    assert len(member.records("bookings")) == 2


def test_a_change_that_cannot_be_had_voids_the_old_proposal(shop):
    member = shop.guest("demo")
    assert pending(member.say(BOOKING, "改成凌晨三点")) is None
    member.say("好")
    assert len(member.records("bookings")) == 1


def test_checkout_waits_for_an_open_question(chat):
    assert pending(chat.say("一份盐水鸭，一份红豆沙，下单")) is None
    answer = chat.say("热的")
    assert (pending(answer), cart(answer)) == ("place_order", {"盐水鸭": 1, "红豆沙": 1})


def test_a_tool_switched_off_after_its_proposal_does_not_run(shop, chat):
    chat.say(*ORDER)
    shop.agent.catalogues.edit(lambda catalogue: catalogue.but(tools_off=("place_order",)))
    assert pending(chat.say("好")) is None
    assert chat.records("orders") == []
