import pytest

from fufan.folder import DEMO, read_folder
from fufan.language.lexicon import stem
from fufan.language.names import names
from fufan.language.spotting import Scene, spot
from fufan.language.text import normalise
from fufan.restaurant.menu import Chain
from tests.sample_menu import MENU

NAMES = names(MENU)


@pytest.mark.parametrize(
    ("said", "dish"),
    [
        ("牛柳", "黑椒牛柳"),
        ("黑胶牛柳", "黑椒牛柳"),
        ("tangcupaigu", "糖醋排骨"),
        ("臘味炒飯", "腊味炒饭"),
        ("西红柿豆腐", "番茄豆腐"),
        ("饭", "米饭"),
        ("brownies", "Brownie"),
        ("creme brulee", "Crème Brûlée"),
        ("fish n chips", "Fish & Chips"),
        ("margarita pizza", "Margherita"),
    ],
)
def test_a_loose_name_finds_its_dish(said, dish):
    assert NAMES.dishes(said) == (dish,)


def test_a_shared_part_fits_every_dish_that_has_it():
    assert NAMES.dishes("豆腐") == ("番茄豆腐", "蟹黄豆腐")


@pytest.mark.parametrize(
    "said", ["糖醋里脊", "黑椒鸡柳", "家常豆腐", "糖醋排骨盖饭", "chicken korma", "chicken tikka masala"]
)
def test_a_look_alike_is_never_taken_for_a_dish(said):
    assert NAMES.dishes(said) == ()
    assert [found.value for found in spot(said, NAMES, Scene())] == [("dish", ())]


@pytest.mark.parametrize(
    ("said", "option"), [("oat", "Oat Milk"), ("2%", "2% Milk"), ("big", "Large"), ("milk", None), ("olives", None)]
)
def test_options_are_those_of_the_dish(said, option):
    assert NAMES.option(MENU.dishes["Flat White"], said) == option


def test_ingredients():
    assert NAMES.ingredient(MENU.dishes["Chicken Tikka"], "onions") == ("red onion",)
    assert NAMES.ingredient(MENU.dishes["Chicken Tikka"], "cilantro") == ("coriander",)
    assert NAMES.ingredient(MENU.dishes["黑椒牛柳"], "葱") == ()


def test_categories_and_coupons():
    assert NAMES.categories("puddings") == ("Desserts",)
    assert NAMES.coupons("student voucher") == ("student",)


@pytest.mark.parametrize("text", ["我们一起去吃饭", "在你们店对面", "see you later"])
def test_everyday_words_name_nothing(text):
    assert spot(normalise(text), NAMES, Scene()) == []


def test_stores_that_differ_only_in_prices_share_their_names():
    chain = Chain(read_folder(DEMO).catalogue)
    store = chain.stores["lakeside"]
    usual, dearer = chain.menu(store), chain.menu(store.but(prices={"米饭": 999}))
    assert dearer.dishes["米饭"].price == 999 != usual.dishes["米饭"].price
    assert names(dearer) is names(usual)
    assert not names(chain.menu(store.but(prices={"米饭": 999}, not_served=("东坡肉",)))).dishes("东坡肉")


@pytest.mark.parametrize(("one", "several"), [("pie", "pies"), ("spritz", "spritzes"), ("patty", "patties")])
def test_a_plural_has_the_stem_of_its_singular(one, several):
    assert stem(several) == stem(one)
