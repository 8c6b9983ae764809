"""Paying by link, and what the guest hears of money that is owed to them."""

import re

import pytest
from typer.testing import CliRunner

from fufan.cli import app
from fufan.restaurant.payment import is_pay_link
from tests.staffer import Staffer, hire
from tests.systems import get, place_order, propose_order, put

LINK = "https://pay.example.com/{store}/{order}?amount={total}"
HAS_MOVED = re.compile(r"has returned|refunded|(?<!once it )has been paid out|已经?退[回还款]|已到账")
ASKS = {"en": ("Where is my refund?", "Show my orders"), "zh": ("退款到哪了", "查一下我的订单")}


@pytest.fixture
def owner(shop, database):
    return Staffer(shop.http, hire(database, "owner"))


def links(answer):
    return [card["link"]["url"] for card in answer["cards"] if card["link"]]


def replies(chat, language):
    return [chat.say(question)["reply_text"] for question in ASKS[language]]


def all_that_was_said(chat):
    turns, notices = chat.get("turns"), chat.get("notices")
    return " ".join([*(turn["answer"]["reply_text"] for turn in turns), *(notice["text"] for notice in notices)])


def test_payment_is_at_the_counter_by_default(chat):
    answer = chat.tap(propose_order(chat))
    assert "前台" in answer["reply_text"] and links(answer) == []


def test_the_link_shows_until_the_whole_amount_is_reported(shop, chat, owner):
    owner.submit("/admin/webhooks/pay-link", page="/admin/webhooks", pay_link=LINK)
    answer = chat.tap(propose_order(chat))
    (order,) = chat.records("orders")
    expected = [f"https://pay.example.com/lakeside/{order['number']}?amount={order['total']}"]
    assert links(answer) == expected and "前台" not in answer["reply_text"]
    assert put(shop, f"orders/{order['number']}/payment", amount="0.01").status_code == 409
    assert links(chat.say("查一下我的订单")) == expected
    put(shop, f"orders/{order['number']}/payment", amount=order["total"]).raise_for_status()
    assert links(chat.say("查一下我的订单")) == []


def test_a_link_replays_after_it_has_been_removed(chat, owner, tmp_path):
    owner.submit("/admin/webhooks/pay-link", page="/admin/webhooks", pay_link=LINK)
    assert links(chat.tap(propose_order(chat)))
    owner.submit("/admin/webhooks/pay-link", page="/admin/webhooks", pay_link="")
    assert links(chat.say("查一下我的订单")) == []
    assert "No difference" in CliRunner().invoke(app, ["replay", chat.id, "--data", str(tmp_path)]).output


@pytest.mark.parametrize(
    "template",
    [
        "javascript:alert({order})",
        "http://pay.example.com/{order}",
        "https://{order}.example.com/",
        "https://pay.example.com/",
        "https://pay.example.com/{order}/{phone}",
        "https://pay.example.com/{order}/{order.real}",
        "https://pay.example.com/{order}}",
    ],
)
def test_an_unsafe_or_unfillable_link_is_refused(template):
    assert not is_pay_link(template)


def test_the_console_keeps_the_old_link_when_the_new_one_is_refused(shop, owner):
    for template in (LINK, "pay.example.com"):
        page = owner.submit("/admin/webhooks/pay-link", page="/admin/webhooks", pay_link=template)
    assert "starts with https://" in page.text
    assert shop.agent.catalogues.current().catalogue.pay_link == LINK


@pytest.mark.parametrize("language", ASKS)
def test_a_refund_is_owed_until_it_is_paid_out(shop, owner, language):
    chat = shop.guest(language=language)
    order = place_order(chat)
    put(shop, f"orders/{order['number']}/payment", amount=order["total"])
    put(shop, f"orders/{order['number']}/status", status="completed")
    chat.tap(chat.say({"en": "I want a refund", "zh": "我要退款"}[language]))
    replies(chat, language)
    assert not HAS_MOVED.search(all_that_was_said(chat))

    (refund,) = get(shop, "refunds", owed=True)
    put(shop, f"refunds/{refund['number']}/paid-out").raise_for_status()
    assert all(HAS_MOVED.search(reply) for reply in replies(chat, language))
    assert get(shop, "refunds", owed=True) == []


@pytest.mark.parametrize("language", ASKS)
@pytest.mark.parametrize("pays_late", [False, True])
def test_a_cancelled_order_s_payment_is_owed_until_it_is_paid_back(shop, owner, language, pays_late):
    chat = shop.guest(language=language)
    order = place_order(chat)
    number = order["number"]
    steps = [
        lambda: put(shop, f"orders/{number}/payment", amount=order["total"]).raise_for_status(),
        lambda: chat.tap(chat.say({"en": "Cancel my order", "zh": "取消订单"}[language])),
    ]
    for step in reversed(steps) if pays_late else steps:
        step()
    replies(chat, language)
    assert not HAS_MOVED.search(all_that_was_said(chat))
    assert [each["owed_back"] for each in get(shop, "orders", owed=True)] == [order["total"]]
    assert f"{number}/paid-back" in owner.get("/admin/refunds").text

    put(shop, f"orders/{number}/paid-back").raise_for_status()
    assert all(HAS_MOVED.search(reply) for reply in replies(chat, language))
    assert f"{number}/paid-back" not in owner.get("/admin/refunds").text
    assert get(shop, "orders", owed=True) == chat.records("refunds") == []
