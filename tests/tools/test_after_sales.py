import pytest

from fufan.storage import orders
from tests.diner import Diner
from tests.history import at, give, order_of

LUNCH = order_of("550001", ("东坡肉", 1, 5200), ("米饭", 3, 300))
TEA = order_of("550002", ("桂花糕", 1, 1600), placed_at=at(15, 30))
SUPPER = order_of("550003", ("清蒸鲈鱼", 1, 7200), placed_at=at(19, days=-1))
FRESH = order_of("550004", ("生煎包", 2, 1800), placed_at=at(17, 25), status="placed")


@pytest.fixture
def guest(database):
    return Diner(database, customer_id=None)


@pytest.mark.parametrize(
    ("arguments", "number"),
    [({"which": "550002"}, "550002"), ({"which": "尾号0003"}, "550003"), ({"which": "my last one"}, "550002"),
     ({"which": "昨晚"}, "550003"), ({"which": "at lunch"}, "550001"), ({"with_dishes": ["鱼"]}, "550003"),
     ({"which": "the earlier one today"}, "550001"), ({"which": "最贵的那单"}, "550003"), ({}, "550002")],
)  # fmt: skip
def test_an_order_is_found_by_what_the_guest_remembers(guest, arguments, number):
    give(guest, LUNCH, TEA, SUPPER)
    assert [each["number"] for each in guest.call("find_orders", **arguments).data["orders"]] == [number]


@pytest.mark.parametrize("tool", ["find_orders", "cancel_order", "request_refund"])
def test_another_guests_number_never_falls_back_to_ones_own(guest, tool):
    give(guest, FRESH, SUPPER.but(guest_id="other"))
    for which in ("订单550003", ""):
        result = guest.call(tool, which=which)
        assert (result.code, result.offer, result.cards) == ("unknown_number", None, ())


def test_a_placed_order_is_cancelled_once_and_never_refunded(guest):
    give(guest, FRESH)
    assert guest.call("request_refund").offer.tool == "cancel_order"
    guest.confirm()
    assert guest.ledger.order(FRESH.number).status == "cancelled"
    assert guest.call("request_refund").code == guest.call("cancel_order").code == "was_cancelled"
    assert guest.ledger.refunds() == []


def test_the_order_that_is_meant_is_refused_rather_than_another_cancelled(guest):
    give(guest, FRESH, TEA.but(placed_at=at(17, 28), status="preparing"))
    result = guest.call("cancel_order", which="刚下的那单")
    assert (result.code, result.offer) == ("too_late", None)


def test_of_several_orders_the_guest_is_asked_which(guest):
    give(guest, LUNCH, TEA)
    assert guest.call("request_refund").unfinished.choices == ("550001", "550002")


def test_refunds_take_units_then_the_rest_then_nothing(guest):
    give(guest, LUNCH)
    assert "¥6" in guest.call("request_refund", only=[{"dish": "rice", "quantity": 2}]).text
    guest.confirm()
    assert "店长" in guest.call("request_refund").text
    guest.confirm()
    assert sorted((each.amount, each.status) for each in guest.ledger.refunds()) == [
        (600, "approved"),
        (5500, "review"),
    ]
    assert guest.call("request_refund").code == "nothing_left"


def test_a_dish_can_be_kept_out_of_a_refund(guest):
    give(guest, LUNCH)
    assert guest.call("request_refund", keep=["东坡肉"]).offer.terms["amount"] == 900


def test_no_refund_for_an_unpaid_order_or_a_dish_that_is_not_on_it(guest):
    give(guest, LUNCH, TEA.but(paid=False))
    assert guest.call("request_refund", which="550002").code == "unpaid"
    assert guest.call("request_refund", which="550001", only=[{"dish": "桂花糕"}]).code == "not_on_order"


def test_an_approved_refund_is_owed_until_it_is_paid_out(guest):
    give(guest, TEA)
    guest.call("request_refund")
    assert "已经退回" not in guest.confirm().text + guest.call("find_refunds").text
    with guest.database.write() as connection:
        orders.save_refund(connection, guest.ledger.refunds()[0].but(paid_out=True))
    assert "已经退回" in guest.call("find_refunds").text


def test_the_rules_come_from_the_policy(diner):
    assert "72 小时内、累计不超过 ¥60" in diner.call("refund_rules").text
