import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.restaurant.catalogue import Dish, Option, OptionGroup
from fufan.restaurant.diet import Diet, suiting
from fufan.restaurant.meals import Brief, cost_of, least_cost, plan_meal
from fufan.restaurant.profiles import profiles
from fufan.restaurant.search import Leanings
from tests.menus import bare_menu, menu_of

HOME_COOKING = "清蒸鲈鱼 68, 小炒肉 32, 啤酒鸭 58, 炒青菜 16, 烧茄子 20, 蛋花汤 12, 米饭 2, 啤酒 8"
SURCHARGE = OptionGroup(name="Size", pick="one", default="L", options=[Option(name="S"), Option(name="L", price=300)])


def planned(text, party, **brief):
    menu = bare_menu(text)
    return plan_meal(list(profiles(menu).of.values()), Brief(party, **brief), menu)


@pytest.mark.parametrize(
    ("text", "courses"),
    [
        (HOME_COOKING, {"main": 4, "plain": 3, "soup": 1}),
        ("菌汤锅底 48, 肥牛 45, 羊肉 42, 虾滑 36, 土豆 9, 白菜 9, 油碟 5", {"base": 1, "main": 8}),
        ("珍珠奶茶 14, 茉莉绿茶 9, 芋泥波波 17, 生椰拿铁 18", {"drink": 3}),
        ("Beef Burger 9, Bean Burger 8, Fries 4, Cola 2, Ketchup 1", {"bowl": 3, "starter": 1, "drink": 3}),
        ("Lamb Korma 13, Tarka Dal 9, Fish Curry 12, Naan 3", {"main": 3, "plain": 3}),
    ],
)
def test_a_meal_for_three_takes_the_shape_of_the_cuisine(text, courses):
    assert Counter(each.course for each in planned(text, 3).elements()) == courses


def test_a_larger_budget_buys_a_better_meal():
    lean, ample = (cost_of(planned(HOME_COOKING, 2, budget=budget)) for budget in (8000, 16000))
    assert 6000 <= lean <= 8000 < 12000 <= ample <= 16000


def test_a_place_is_made_for_what_the_guest_asked_for():
    assert "啤酒" in [each.name for each in planned(HOME_COOKING, 2, leanings=Leanings(wished={"啤酒"}))]


def test_a_meal_completes_what_is_already_ordered():
    menu = bare_menu(HOME_COOKING)
    known = profiles(menu).of
    meal = plan_meal(list(known.values()), Brief(2, ordered=[(known["小炒肉"], 1), (known["米饭"], 1)]), menu)
    assert Counter(each.course for each in meal.elements()) == {"main": 2, "plain": 1, "soup": 1}
    assert known["小炒肉"] not in meal


def random_dish(rng, number, categories):
    ingredient = rng.choice(["虾", "猪肉", "花生", "青菜"])
    return Dish(
        name=f"{rng.choice(['号', 'No. '])}{number}",
        price=rng.randrange(0, 9000),
        category=rng.choice(categories),
        ingredients=[ingredient],
        spice=rng.randrange(2),
        tags=["素"] * (ingredient == "青菜"),
        serves=rng.choice([None, None, 1, 3]),
        option_groups=["Size"] * rng.randrange(2),
    )


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers())
def test_a_meal_never_breaks_the_budget_or_the_diet(seed):
    rng = random.Random(seed)
    categories = rng.sample(
        ["热菜", "热菜", "凉菜", "汤", "米饭", "面", "饮品", "点心", "锅底", "套餐"], rng.randrange(1, 9)
    )
    menu = menu_of([random_dish(rng, number, categories) for number in range(rng.randrange(1, 40))], [SURCHARGE])
    diet = Diet(("海鲜",) * rng.randrange(2), ("peanuts",) * rng.randrange(2), rng.random() < 0.2, rng.random() < 0.3)
    candidates = suiting(profiles(menu).of.values(), diet, menu)
    brief = Brief(rng.randrange(1, 25), rng.randrange(90_000), Leanings(wished={rng.choice(list(menu.dishes))}))
    meal, least = plan_meal(candidates, brief, menu), least_cost(candidates, brief, menu)
    assert bool(meal) == (least is not None and least <= brief.budget)
    dishes = [each.dish for each in (meal or Counter()).elements()]
    assert sum(dish.price + 300 * len(dish.option_groups) for dish in dishes) <= brief.budget
    assert not meal or 3 * sum(dish.serves or 1 for dish in dishes) >= 2 * brief.party
    for dish in dishes:
        assert not (diet.allergies and "虾" in dish.ingredients)
        assert not (diet.avoid and "花生" in dish.ingredients)
        assert not (diet.no_spice and dish.spice)
        assert not (diet.vegetarian and dish.ingredients[0] in ("虾", "猪肉"))
