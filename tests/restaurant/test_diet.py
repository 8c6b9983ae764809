import pytest

from fufan.restaurant.catalogue import Dish
from fufan.restaurant.diet import Diet, suiting, traces
from fufan.restaurant.food import course_of
from fufan.restaurant.profiles import profiles
from tests.menus import bare_menu, menu_of


@pytest.mark.parametrize(
    ("allergy", "label", "found"),
    [
        ("海鲜", "虾皮", True),
        ("海鲜", "oysters", True),
        ("seafood", "蛤蜊", True),
        ("prawns", "shellfish", True),
        ("蝦", "甲壳类", True),
        ("nuts", "花生", True),
        ("almonds", "tree nuts", True),
        ("花生酱", "花生", True),
        ("乳糖", "mozzarella", True),
        ("kiwis", "kiwi", True),
        ("虾", "蟹", False),
        ("鱼", "鱼香汁", False),
        ("鸡肉", "鸡蛋", False),
        ("牛肉", "牛奶", False),
        ("egg", "eggplant", False),
        ("nuts", "coconut", False),
        ("dairy", "oat milk", False),
        ("gluten", "gluten-free oats", False),
    ],
)
def test_an_allergy_finds_its_family_both_ways_and_no_look_alike(allergy, label, found):
    assert bool(traces(Dish(name="Special", price=1, ingredients=[label]), allergy, allergy=True)) == found


def test_a_chosen_option_can_hold_the_allergen():
    dish = Dish(name="Filter", price=1, allergens=[])
    assert traces(dish, "nuts", ["Almond Milk"])
    assert not traces(dish, "milk", ["No Milk"])


def suited(menu, **needs):
    return [each.name for each in suiting(profiles(menu).of.values(), Diet(**needs), menu)]


def test_vegetarian_and_no_spice_go_by_the_menus_marks():
    menu = menu_of([Dish(name="Chilli Tofu", price=1, tags=["Vegan"]), Dish(name="Greens", price=1, spice=1)])
    assert suited(menu, vegetarian=True) == suited(menu, no_spice=True) == ["Chilli Tofu"]


def test_a_menu_with_only_names_is_read_cautiously():
    menu = bare_menu("House Burger 9, Veggie Burger 9, Spicy Prawn Wrap 8")
    assert suited(menu, vegetarian=True) == ["Veggie Burger"]
    assert suited(menu, no_spice=True) == suited(menu, allergies=("海鲜",)) == ["House Burger", "Veggie Burger"]


def test_a_set_with_one_unknown_dish_has_unknown_allergens():
    both = Dish(name="Both", price=1, includes=[{"item": "Known"}, {"item": "Unknown"}])
    menu = menu_of([Dish(name="Known", price=1, allergens=["egg"]), Dish(name="Unknown", price=1), both])
    assert [each.allergens_known for each in profiles(menu).of.values()] == [True, False, False]


@pytest.mark.parametrize(
    ("name", "category", "course"),
    [
        ("啤酒鸭", "", "main"),
        ("酸梅汤", "", "drink"),
        ("白饭", "主食", "plain"),
        ("牛肉面（配汤）", "人气推荐", "bowl"),
        ("Chicken with Rice", "", "main"),
        ("Pale Ale", "Drinks", "alcohol"),
        ("Assam", "Teas", "drink"),
        ("Lentil Soup", "Soups & Salads", "soup"),
    ],
)
def test_a_dishs_course_comes_from_its_category_and_name(name, category, course):
    assert course_of(name, category) == course
