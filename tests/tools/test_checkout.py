from fufan.storage import stock
from fufan.storage.catalogues import Catalogues
from tests.diner import Diner


def fill(diner, *dishes):
    diner.call("add_dishes", dishes=[{"dish": dish} for dish in dishes])
    return diner


def edit_dishes(database, change):
    Catalogues(database).edit(
        lambda catalogue: catalogue.but(dishes=tuple(filter(None, map(change, catalogue.dishes))))
    )


def test_an_order_is_written_only_when_carried_out_and_spends_its_coupons(diner):
    result = fill(diner, "龙井虾仁", "桂花糕", "红豆沙").call("place_order")
    assert all(name in result.text for name in ("见面礼券", "甜品赠券", "红豆沙还没选好"))
    assert len(diner.ledger.orders()) == 3
    done, order = diner.confirm(), diner.ledger.orders()[0]
    assert (order.status, order.total, order.paid) == ("placed", 6300, False)
    assert order.number in done.text
    assert {held.coupon for held in diner.ledger.coupons() if held.used} == {"welcome", "sweet"}
    assert not diner.turn.cart.lines


def test_an_empty_cart_is_refused(diner):
    assert diner.call("place_order").code == "empty_cart"


def test_dishes_that_can_no_longer_be_had_are_named(diner, database):
    fill(diner, "盐水鸭", "片儿川", "米饭").call("place_order")
    with database.write() as connection:
        stock.set_sold_out(connection, "lakeside", "盐水鸭", True)
    edit_dishes(database, lambda dish: dish.name != "片儿川" and dish)
    result = diner.call("place_order")
    assert (result.offer, result.code) == (None, "unavailable")
    assert "盐水鸭卖完" in result.text
    assert "片儿川已经不在" in result.text
    diner.call("remove_dishes", dishes=["盐水鸭", "片儿川"])
    assert diner.call("place_order").offer


def test_a_new_price_changes_the_terms(diner, database):
    before = fill(diner, "米饭").call("place_order").offer.terms
    edit_dishes(database, lambda dish: dish.but(price=dish.price + 1))
    assert diner.call("place_order").offer.terms != before


def test_a_takeaway_needs_nothing_and_a_service_not_offered_is_refused(database):
    guest = fill(Diner(database, customer_id=None), "米饭")
    guest.call("set_service", service="takeaway")
    assert guest.call("set_service", service="delivery").code == "not_offered"
    guest.call("place_order")
    guest.confirm()
    assert guest.ledger.orders()[0].service == "takeaway"


def test_a_delivery_asks_for_an_address_and_a_sound_phone(database):
    guest = fill(Diner(database, customer_id=None, store_id="station"), "米饭")
    guest.call("set_service", service="delivery")
    assert guest.call("place_order").unfinished.missing == "address"
    assert guest.call("place_order", address="桥西街 5 号", phone="123").unfinished.missing == "phone"
    assert "桥西街 5 号" in guest.call("place_order", phone="13912345678").offer.card.note
    guest.confirm()
    assert guest.ledger.orders()[0].phone == "+8613912345678"
