from datetime import timedelta

import pytest

from fufan.storage import demo
from tests.diner import NOW
from tests.systems import eventually, place_order

pytestmark = pytest.mark.sqlite_only


def refund_the_rice(chat):
    chat.tap(chat.say("880003 的米饭退款"))
    return [refund["status"] for refund in chat.records("refunds")]


def test_the_demo_is_as_good_a_week_later(shop):
    chat = shop.guest("demo")
    assert refund_the_rice(chat) == ["approved"]
    own = place_order(chat)

    chat = shop.start(now=NOW + timedelta(days=7)).guest("demo")
    eventually(lambda: chat.records("bookings")[0]["date"] == "2027-03-15")
    assert refund_the_rice(chat) == ["approved"]
    assert own in chat.records("orders")


def test_what_a_visitor_did_today_is_left_alone(shop, database):
    chat = shop.guest("demo")
    refund_the_rice(chat)
    before = chat.get("records")
    demo.refresh(database, NOW + timedelta(hours=6))
    assert chat.get("records") == before
