from fufan.restaurant.records import Preference
from fufan.storage.catalogues import Catalogues
from fufan.tools.billing import bill_of
from tests.diner import NOW


def dishes(diner, result):
    return [diner.turn.menu.dishes[each.item] for each in result.dishes]


def remember(diner, kind, subject=""):
    ledger = diner.ledger
    with ledger.transaction():
        ledger.save_preferences((Preference(kind=kind, subject=subject, stated_on=NOW.date()),))


def test_a_meal_stays_out_of_the_cart_until_taken_and_is_taken_once(diner):
    diner.call("note_needs", party_size="三个人", budget="八十", per_head=True)
    result = diner.call("recommend", spicy=True)
    assert any(dish.spice for dish in dishes(diner, result))
    assert not diner.turn.cart.lines
    diner.call("take_suggestion")
    assert diner.call("take_suggestion").status == "refused"
    assert 18000 <= bill_of(diner.turn).subtotal <= 24000


def test_a_budget_per_head_follows_the_party(diner):
    diner.call("note_needs", budget="50", per_head=True)
    assert diner.call("note_needs", party_size="4").slots.budget == 20000


def test_a_budget_that_cannot_feed_the_party_gets_the_least_that_can(diner):
    diner.call("note_needs", party_size="6", budget="30")
    result = diner.call("recommend")
    assert (result.status, result.dishes) == ("refused", ())
    assert "最省也要" in result.text


def test_the_cart_counts_against_the_budget(diner):
    diner.call("add_dishes", dishes=[{"dish": "龙井虾仁"}])
    diner.call("note_needs", party_size="2", budget="140")
    diner.call("recommend")
    diner.call("take_suggestion")
    assert 7800 < bill_of(diner.turn).subtotal <= 14000


def test_a_new_allergy_voids_the_suggestion_and_warns_of_the_cart(diner):
    diner.call("add_dishes", dishes=[{"dish": "荠菜馄饨"}])
    diner.call("recommend")
    assert "荠菜馄饨含虾" in diner.call("note_needs", allergies=["海鲜"]).text
    assert diner.call("take_suggestion").status == "refused"


def test_a_saved_allergy_binds_until_it_is_lifted(diner):
    remember(diner, "allergy", "shellfish")
    assert not any("虾" in dish.allergens for dish in dishes(diner, diner.call("recommend", words="虾")))
    diner.call("note_needs", lift=["甲壳类"])
    assert all("虾" in dish.allergens for dish in dishes(diner, diner.call("recommend", words="虾")))


def test_a_saved_liking_nudges(diner):
    remember(diner, "like", "鸭肉")
    assert "盐水鸭" in [each.item for each in diner.call("recommend", category="冷菜").dishes]


def test_something_else_repeats_nothing(diner):
    assert not set(diner.call("recommend").dishes) & set(diner.call("recommend", different=True).dishes)


def test_a_party_is_told_when_its_diet_leaves_too_little_for_a_meal(database, diner):
    kept = ("桂花糖藕", "桂花糕", "东坡肉")
    Catalogues(database).edit(lambda chain: chain.but(dishes=tuple(d for d in chain.dishes if d.name in kept)))
    diner.call("note_needs", party_size="6", vegetarian=True)
    assert "配不出够 6 位" in diner.call("recommend").text
