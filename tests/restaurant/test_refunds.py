from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.restaurant.catalogue import RefundPolicy
from fufan.restaurant.records import Refund
from fufan.restaurant.refunds import money_left, refund_amount, refund_status, units_left
from tests.diner import NOW
from tests.history import order_of

ORDER = order_of("1", ("fish", 1, 6000), ("rice", 3, 300), total=5900)


def refund(amount, units, status="approved"):
    where = {"guest_id": "", "store_id": "", "order": "1", "requested_at": NOW}
    return Refund(number="r", status=status, amount=amount, units=units, **where)


def test_a_discount_is_shared_pro_rata():
    assert refund_amount(ORDER, [], (0, 1)) == 257


def test_a_fee_above_the_prices_comes_back_only_with_the_last_dish():
    delivered = ORDER.but(total=7400)
    assert refund_amount(delivered, [], (1, 0)) == 6000
    assert refund_amount(delivered, [refund(6000, (1, 0))], (0, 3)) == 1400


def test_a_refused_refund_frees_its_units_and_one_under_review_does_not():
    assert units_left(ORDER, [refund(5130, (1, 0), "refused"), refund(257, (0, 1), "review")]) == (1, 2)


@pytest.mark.parametrize(
    ("earlier", "amount", "late_by", "status"),
    [(0, 5000, 0, "approved"), (0, 5001, 0, "review"), (4800, 257, 0, "review"), (0, 257, 1, "review")],
)
def test_who_decides(earlier, amount, late_by, status):
    now = ORDER.placed_at + timedelta(hours=24, seconds=late_by)
    assert refund_status(ORDER, [refund(earlier, (1, 0))], amount, RefundPolicy(auto_limit=5000), now) == status


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.tuples(st.integers(1, 4), st.integers(0, 9999)), min_size=1, max_size=5), st.data())
def test_refunds_never_exceed_the_payment_and_add_up_to_it(lines, data):
    order = order_of("1", *((f"dish {n}", *line) for n, line in enumerate(lines)))
    order = order.but(total=data.draw(st.integers(0, order.total + 500)))
    refunds = []
    for last in (False, False, False, True):
        left = units_left(order, refunds)
        units = left if last else tuple(data.draw(st.integers(0, count)) for count in left)
        refunds.append(refund(refund_amount(order, refunds, units), units))
        assert refunds[-1].amount >= 0
        assert money_left(order, refunds) >= 0
    assert sum(each.amount for each in refunds) == order.total
