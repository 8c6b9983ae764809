from datetime import time

from fufan.restaurant.catalogue import Dish
from fufan.restaurant.profiles import profiles
from tests.menus import menu_of

DISHES = [
    Dish(name="Omelette", price=1, allergens=["egg"]),
    Dish(name="Soup", price=1),
    Dish(name="Lunch", price=1, includes=[{"item": "Omelette"}, {"item": "Soup"}]),
    Dish(name="Lunch for two", price=1, includes=[{"item": "Lunch", "quantity": 2}]),
]


def test_a_set_of_sets_is_sold_out_with_any_dish_in_it():
    menu = menu_of(DISHES)
    reasons = [menu.why_unavailable(dish, ["Soup"], time(12)) for dish in menu.dishes.values()]
    assert reasons == [None, "sold_out", "sold_out", "sold_out"]


def test_a_dish_that_is_served_only_in_a_set_still_makes_its_allergens_unknown():
    menu = menu_of(DISHES, not_served=["Soup"])
    assert [each.allergens_known for each in profiles(menu).of.values()] == [True, False, False]
