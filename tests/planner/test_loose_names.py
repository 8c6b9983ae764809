import pytest

from fufan.planner.cart.loose_names import with_plainer_names
from fufan.planner.reading import Clause, Mention
from fufan.restaurant.catalogue import Catalogue, Dish
from fufan.restaurant.menu import Menu

DISHES = ("苏打水", "米酒")
MENU = Menu(Catalogue.model_construct(dishes=tuple(Dish(name=name, price=100, category="菜") for name in DISHES)))


def ordering(text, spotted):
    starts = {said: text.index(said) for said in spotted}
    found = (Mention("dish", start, start + len(said), said, (spotted[said],)) for said, start in starts.items())
    return Clause("add", 1, text, tuple(found))


@pytest.mark.parametrize(
    ("text", "spotted", "value"),
    [
        ("三瓶水", {"水": "米酒"}, ("苏打水",)),
        ("一壶酒", {"酒": "米酒"}, ("米酒",)),
    ],
)
def test_a_plainer_reading_wins_over_a_loose_name(text, spotted, value):
    assert with_plainer_names(ordering(text, spotted), MENU).mentions[-1].value == value
