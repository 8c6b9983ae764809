import random
from datetime import date, datetime, timedelta
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.restaurant.bill import Bill, priced
from fufan.restaurant.catalogue import Coupon, Dish, Option, OptionGroup
from fufan.restaurant.coupons import cheapest_set, discount_of
from fufan.restaurant.records import HeldCoupon, Line
from tests.menus import menu_of

NOW = datetime(2027, 3, 5, 15, 0)
SIZE = OptionGroup(name="Size", pick="one", default="S", options=[Option(name="S"), Option(name="L", price=200)])
DISHES = [
    Dish(name="Pie", price=1005, category="Mains", option_groups=["Size"]),
    Dish(name="Tart", price=450, category="Desserts"),
    Dish(name="Tea", price=300, category="Drinks"),
]
MENU = menu_of(DISHES, [SIZE])
LINES = [priced(Line(item="Pie", quantity=2, options=["L"]), MENU), priced(Line(item="Tart"), MENU)]


def coupon(id="a", kind="amount", **terms):
    return Coupon(id=id, name=id, kind=kind, **terms)


def copy(coupon_id, days=9, **state):
    return HeldCoupon(
        id=f"{coupon_id}{days}", guest_id="g", coupon=coupon_id, expires=NOW.date() + timedelta(days), **state
    )


def chosen(coupons, held=None, **wishes):
    held = held or [copy(each.id) for each in coupons]
    return [saving.held.id for saving in cheapest_set(held, LINES, menu_of(DISHES, [SIZE], coupons), NOW, **wishes)]


@pytest.mark.parametrize(
    ("terms", "cents"),
    [
        ({"value": 500}, 500),
        ({"value": 500, "categories": ["Desserts"]}, 450),
        ({"kind": "percent", "value": 5, "items": ["Pie"]}, 121),
        ({"kind": "percent", "value": 50, "max_discount": 700}, 700),
        ({"kind": "item", "items": ["Tart", "Pie"]}, 1005),
        ({"kind": "item", "items": ["Tea"]}, 0),
    ],
)
def test_what_a_coupon_takes_off(terms, cents):
    assert discount_of(coupon(**terms), LINES, MENU) == cents


@pytest.mark.parametrize(
    ("terms", "held", "applies"),
    [
        ({"min_spend": 2860}, copy("a", days=0), True),
        ({"min_spend": 2861}, copy("a"), False),
        ({}, copy("a", days=-1), False),
        ({}, copy("a", used=True), False),
        ({"weekdays": [5]}, copy("a"), True),
        ({"weekdays": [4, 6]}, copy("a"), False),
        ({"hours": [{"start": "11:00", "end": "15:00"}]}, copy("a"), False),
    ],
)
def test_the_edges_of_a_coupons_terms(terms, held, applies):
    assert bool(chosen([coupon(value=100, **terms)], [held])) == applies


def test_of_two_copies_or_equal_coupons_the_one_that_expires_first_is_spent():
    assert chosen([coupon(value=100)], [copy("a", 9), copy("a", 2)]) == ["a2"]
    assert chosen([coupon(value=100), coupon("b", value=100)], [copy("a", 9), copy("b", 2)]) == ["b2"]


def test_one_coupon_is_spent_rather_than_two_that_save_the_same():
    assert chosen([coupon(value=100, stacks_with=["b"]), coupon("b", value=100), coupon("c", value=200)]) == ["c9"]


def test_the_latest_wish_wins_a_clash():
    assert chosen([coupon(value=100), coupon("b", value=50), coupon("c", value=900)], use=["a", "b"]) == ["b9"]


def test_forty_coupons_that_all_stack_stop_when_nothing_is_owed():
    ids = [f"c{number}" for number in range(40)]
    assert len(chosen([coupon(each, value=100, stacks_with=ids) for each in ids])) == 29


def test_a_line_whose_dish_left_the_menu_costs_nothing():
    assert Bill((priced(Line(item="Flan"), MENU), priced(Line(item="Pie", options=["XL"]), MENU))).total == 1005


def random_coupon(rng, coupon_id, ids):
    kind = rng.choice(["amount", "percent", "item"])
    return coupon(
        coupon_id,
        kind,
        value=rng.randrange(1, 60) * (30 if kind == "amount" else 1),
        min_spend=rng.choice([0, 0, 2000, 4000]),
        items=rng.sample(["Pie", "Tart", "Tea"], rng.randrange(kind == "item", 3)),
        stacks_with=rng.sample(ids, rng.randrange(len(ids) + 1)),
    )


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers())
def test_the_choice_saves_as_much_as_trying_every_set(seed):
    rng, ids = random.Random(seed), list("abcdef")
    coupons = {each: random_coupon(rng, each, ids) for each in ids}
    menu, owed = menu_of(DISHES, [SIZE], coupons.values()), Bill(tuple(LINES)).subtotal
    held = [copy(rng.choice(ids), days) for days in range(-1, 7)]
    keep, *use = rng.sample(ids, rng.randrange(1, 3))
    worth = {each: discount_of(coupons[each], LINES, menu) * (coupons[each].min_spend <= owed) for each in ids}
    good = [each.coupon for each in held if each.expires >= date(2027, 3, 5) and each.coupon != keep]
    must = {each for each in use if each in good and worth[each]}

    def legal(subset):
        stack = (a in coupons[b].stacks_with or b in coupons[a].stacks_with for a, b in combinations(subset, 2))
        return must <= set(subset) and all(stack)

    subsets = (subset for size in range(len(good) + 1) for subset in combinations(good, size))
    best = max(min(sum(map(worth.get, subset)), owed) for subset in subsets if legal(subset))
    bill = Bill(tuple(LINES), tuple(cheapest_set(held, LINES, menu, NOW, use, [keep])))
    assert bill.discount == best
    assert legal(bill.coupons)
    assert all(bill.coupons.count(each) <= good.count(each) for each in ids)
    assert all(sum(map(worth.get, bill.coupons)) - worth[each] < best for each in bill.coupons if each not in must)
