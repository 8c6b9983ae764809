import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.folder import DEMO, compare, faults_in, menu_rows, read_folder, read_menu, with_menu
from fufan.folder.sheets import write_csv, write_xlsx
from fufan.restaurant.catalogue import Dish

CATALOGUE = read_folder(DEMO).catalogue
SIZES = "名称,规格,价格\n米饭,小碗,3\n米饭,大碗,{}\n"


def imported(catalogue, data):
    return with_menu(catalogue, read_menu(data, "menu", catalogue.option_groups))


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("write", [write_csv, write_xlsx])
def test_an_export_reads_back_the_same(write, language):
    for catalogue in CATALOGUE, imported(CATALOGUE, SIZES.format(5).encode()):
        assert imported(catalogue, write(menu_rows(catalogue, language))) == catalogue


awkward = st.text("ab菜饭é=+-@'\",;|#:【】", min_size=1, max_size=6) | st.sampled_from(["名称", "热菜", "007"])
any_dish = st.builds(
    Dish,
    name=awkward,
    price=st.integers(0, 10**7),
    category=st.sampled_from(["", "=热菜", "Mains"]),
    allergens=st.sampled_from([None, (), ("蛋", "tree nuts")]),
    description=awkward.filter(lambda text: text.strip("-")),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(any_dish, min_size=1, max_size=5, unique_by=lambda dish: dish.name))
def test_any_export_reads_back_the_same(dishes):
    data = write_csv(menu_rows(CATALOGUE.but(dishes=tuple(dishes))))
    assert list(read_menu(data, "menu.csv").dishes) == dishes


def test_the_preview_names_what_is_added_changed_and_removed():
    old = imported(CATALOGUE, "名称,价格\n甲,1\n乙,2\n丙,3\n".encode())
    old = old.but(dishes=tuple(dish.but(photo="photo.jpg") for dish in old.dishes))
    changes = compare(old, imported(old, "名称,价格\n甲,1\n乙,5\n丁,4\n".encode()))
    assert [dish.name for dish in changes.added] == ["丁"]
    assert [(change.after.name, change.fields) for change in changes.changed] == [("乙", ("price",))]
    assert [dish.name for dish in changes.removed] == ["丙"]
    assert changes.unchanged == 1


def test_a_new_price_for_one_size_is_a_change_and_dropped_sizes_leave_no_group():
    old = imported(CATALOGUE, SIZES.format(5).encode())
    (change,) = compare(old, imported(old, SIZES.format(6).encode())).changed
    assert change.fields == ("option_groups",)
    assert imported(old, "名称,价格\n米饭,3\n".encode()).option_groups == CATALOGUE.option_groups


def test_removing_a_dish_clears_its_store_prices_but_faults_its_coupon():
    kept = tuple(dish for dish in CATALOGUE.dishes if dish.name != "桂花糕" and not dish.includes)
    new = imported(CATALOGUE, write_csv(menu_rows(CATALOGUE.but(dishes=kept))))
    assert new.stores[1].not_served == ("松鼠鳜鱼",)
    assert faults_in(CATALOGUE) == []
    assert faults_in(new, "en") == ['甜品赠券: "桂花糕" is not on the menu.']
