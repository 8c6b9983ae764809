from dataclasses import replace
from datetime import timedelta

import pytest

from tests.diner import Diner


@pytest.fixture
def guest(database):
    return Diner(database, customer_id=None)


def order_rice(guest):
    guest.call("add_dishes", dishes=[{"dish": "米饭"}])
    guest.call("place_order")
    guest.confirm()
    return guest.ledger.orders()[0]


def test_an_allergy_stated_after_ordering_opens_one_urgent_ticket(guest):
    order = order_rice(guest)
    for _ in range(2):
        assert "通知店员" in guest.call("note_needs", message="我花生过敏", allergies=["花生"]).text
    (ticket,) = guest.ledger.tickets()
    assert (ticket.urgent, "花生" in ticket.notes[0], order.number in ticket.notes[0]) == (True, True, True)
    guest.call("open_ticket", message="转人工", matter="person")
    assert len(guest.ledger.tickets()) == 2


def test_an_allergy_that_the_order_carries_opens_none(guest):
    guest.call("note_needs", allergies=["花生"])
    order_rice(guest)
    guest.call("note_needs", allergies=["花生"])
    assert guest.ledger.tickets() == []


def test_an_earlier_meal_opens_none(guest):
    order_rice(guest)
    guest.turn = replace(guest.turn, now=guest.turn.now + timedelta(days=1))
    guest.call("note_needs", allergies=["花生"])
    assert guest.ledger.tickets() == []


def test_the_order_itself_comes_to_carry_the_allergy(guest):
    guest.call("note_needs", allergies=["虾"])
    order = order_rice(guest)
    for _ in range(2):
        guest.call("note_needs", allergies=["花生"])
    assert guest.ledger.orders() == [order.but(allergies=("虾", "花生"))]
