"""Failures around the pause. Whatever breaks, the next reply agrees with the database."""

from contextlib import contextmanager

import pytest

from fufan import planner
from fufan.checkpoints.head import Head, HeadSaver
from fufan.storage import orders, stock, turns
from fufan.storage.ledger import Ledger
from tests.chat import cart, pending

ORDER = ("一份盐水鸭", "下单")
AFTER_THE_WRITE = pytest.mark.parametrize(("owner", "name"), [(HeadSaver, "aput"), (Head, "store"), (turns, "save")])


@contextmanager
def broken(owner, name):
    def fail(*_, **__):
        raise RuntimeError("broken on purpose")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, name, fail)
        yield


@contextmanager
def just_before_the_write(change):
    begin = Ledger.transaction

    def change_and_begin(ledger):
        change()
        return begin(ledger)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Ledger, "transaction", change_and_begin)
        yield


def test_a_price_edited_during_the_confirming_turn_stops_the_order(shop, chat):
    chat.say(*ORDER)
    with just_before_the_write(lambda: shop.edit_dish("盐水鸭", price=4100)):
        answer = chat.say("好")
    assert chat.records("orders") == []
    assert "¥36 → ¥41" in answer["reply_text"]
    assert answer["cart"]["total"] == "41.00"
    chat.say("好")
    assert [order["total"] for order in chat.records("orders")] == ["41.00"]


@pytest.mark.parametrize("how", ["sold out", "not served", "ordering off"])
def test_what_is_withdrawn_during_the_confirming_turn_is_not_ordered(shop, chat, database, how):
    def withdraw():
        if how == "sold out":
            with database.write() as connection:
                stock.set_sold_out(connection, "lakeside", "盐水鸭", True)
        elif how == "not served":
            edit(lambda old: old.but(stores=tuple(store.but(not_served=("盐水鸭",)) for store in old.stores)))
        else:
            edit(lambda old: old.but(tools_off=("place_order",)))

    edit = shop.agent.catalogues.edit
    chat.say(*ORDER)
    with just_before_the_write(withdraw):
        assert pending(chat.say("好")) is None
    assert chat.records("orders") == []


@pytest.mark.parametrize("next_message", ["不要了", "你们几点关门"])
def test_a_yes_does_not_stick_to_a_commit_that_raised(chat, next_message):
    chat.say(*ORDER)
    with broken(orders, "place"):
        assert "没有办成" in chat.say("好")["reply_text"]
    assert cart(chat.say(next_message)) == {"盐水鸭": 1}
    assert chat.records("orders") == []


def test_a_commit_that_raised_can_be_confirmed_again(chat):
    chat.say(*ORDER)
    with broken(orders, "place"):
        chat.say("好")
    chat.say("好")
    assert len(chat.records("orders")) == 1


def test_three_failed_commits_fetch_a_person(chat):
    chat.say(*ORDER)
    with broken(orders, "place"):
        chat.say("好", "好", "好")
    assert len(chat.records("tickets")) == 1


@pytest.mark.parametrize("next_message", ["不要了", "你们几点关门"])
def test_a_yes_does_not_stick_to_a_turn_that_died_before_the_write(chat, next_message):
    chat.say(*ORDER)
    with broken(orders, "place"), broken(turns, "save"):
        assert chat.post(message="好").status_code == 503
    chat.say(next_message)
    assert chat.records("orders") == []


@AFTER_THE_WRITE
@pytest.mark.parametrize("next_message", ["不要了", "你们几点关门", "好", "确认"])
def test_an_order_that_landed_is_owned_up_to(shop, chat, owner, name, next_message):
    chat.say(*ORDER)
    with broken(owner, name):
        assert chat.post(message="好").status_code == 503
    shop.start()
    answer = chat.say(next_message)
    (order,) = chat.records("orders")
    assert order["number"] in answer["reply_text"]
    assert (order["status"], cart(answer)) == ("placed", {})
    assert pending(answer) != "place_order"


def test_after_a_failed_change_the_proposal_is_shown_again(chat):
    chat.say(*ORDER)
    with broken(planner, "plan"):
        assert chat.post(message="再加一碗米饭").status_code == 503
    with broken(turns, "save"):
        assert chat.post(message="好").status_code == 503
    assert pending(chat.say("好")) == "place_order"
    assert chat.records("orders") == []
    chat.say("好")
    assert len(chat.records("orders")) == 1


@AFTER_THE_WRITE
@pytest.mark.parametrize("earlier", [(), ("你好",)])
def test_a_request_that_was_never_answered_runs_again_from_the_start(chat, owner, name, earlier):
    for message in earlier:
        chat.say(message)
    with broken(owner, name):
        assert chat.post(message="两碗米饭", request_id="r1").status_code == 503
    assert cart(chat.say("两碗米饭", request_id="r1")) == {"米饭": 2}


def test_a_retried_complaint_opens_one_ticket(chat):
    with broken(turns, "save"):
        chat.post(message="我要投诉")
    answer = chat.say("我要投诉")
    (ticket,) = chat.records("tickets")
    assert ticket["number"] in answer["reply_text"]
