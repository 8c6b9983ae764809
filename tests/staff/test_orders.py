from concurrent.futures import ThreadPoolExecutor

import pytest

from fufan.restaurant.records import Order
from fufan.staff import orders, refunds
from fufan.staff.changes import Actor, NotFound, Refused
from fufan.storage import audit, members
from fufan.storage import orders as stored
from tests.records import seed


@pytest.fixture
def actor(database):
    return Actor(database, "mei", frozenset({"lakeside"}))


def place(diner):
    diner.call("add_dishes", dishes=[{"dish": "松鼠鳜鱼"}])
    diner.call("place_order")
    diner.confirm()
    with diner.database.read() as connection:
        return stored.of_guest(connection, "demo")[0]


def spent_coupons(database):
    with database.read() as connection:
        return {each.id for each in members.coupons_of(connection, "demo") if each.used}


def test_an_order_only_moves_forwards_and_a_repeat_is_logged_once(actor, database):
    number = seed(database).new.number
    for status in ("preparing", "preparing", "completed"):
        assert orders.move(actor, number, status).status == status
    for status in ("placed", "ready", "cancelled"):
        with pytest.raises(Refused, match="already completed"):
            orders.move(actor, number, status)
    with database.read() as connection:
        logged = [(each.actor, each.action) for each in audit.latest(connection, ["lakeside"], 10, 0)]
    assert logged == [("mei", "audit.order_completed"), ("mei", "audit.order_preparing")]


def test_cancelling_gives_the_coupons_back(actor, diner, database):
    order = place(diner)
    assert spent_coupons(database) == set(order.held_coupons) != set()
    orders.move(actor, order.number, "cancelled")
    assert spent_coupons(database) == set()
    with pytest.raises(Refused, match="cancelled"):
        orders.mark_paid(actor, order.number)


def test_an_order_with_a_refund_cannot_also_be_cancelled(actor, database):
    order = seed(database).served
    with database.write() as connection:
        stored.save(connection, order.but(status="ready"))
    with pytest.raises(Refused, match="twice"):
        orders.move(actor, order.number, "cancelled")


def test_a_guests_cancel_racing_the_kitchens_accept_has_one_outcome(actor, shop):
    for _ in range(6):
        chat = shop.guest()
        chat.call("add_dishes", dishes=[{"dish": "米饭"}])
        chat.tap(chat.call("place_order"))
        number, asked = chat.records("orders")[0]["number"], chat.say("取消订单")
        assert asked["pending"]["kind"] == "cancel_order"
        with ThreadPoolExecutor(2) as pool:
            cancel, accept = pool.submit(chat.tap, asked), pool.submit(orders.move, actor, number, "preparing")
        cancel.result()
        assert actor.find(Order, number).status == ("cancelled" if accept.exception() else "preparing")


def test_a_refund_is_decided_once_and_paid_out_only_if_approved(actor, database):
    number = seed(database).refund.number
    with pytest.raises(Refused, match="not been approved"):
        refunds.mark_paid_out(actor, number)
    assert not refunds.decide(actor, number, approve=True).paid_out
    with pytest.raises(Refused, match="already been approved"):
        refunds.decide(actor, number, approve=False)
    assert refunds.mark_paid_out(actor, number).paid_out


def test_another_stores_order_is_not_found(actor, database):
    with pytest.raises(NotFound):
        orders.mark_paid(actor, seed(database, "station").new.number)
