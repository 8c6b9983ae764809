import pytest
from fastapi.testclient import TestClient

from fufan.server import create_app
from fufan.settings import Settings
from fufan.storage import stock
from tests.diner import NOW


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with TestClient(create_app(Settings(data=tmp_path_factory.mktemp("stores"), now=NOW, _env_file=None))) as client:
        yield client


def dishes_at(visitor, store):
    return {dish["name"]: dish for dish in visitor.get(f"/agent/stores/{store}").json()["dishes"]}


def test_each_store_has_its_own_prices_and_dishes(visitor):
    lakeside, station = dishes_at(visitor, "lakeside"), dishes_at(visitor, "station")
    assert (lakeside["葱油拌面"]["price"], station["葱油拌面"]["price"]) == ("18.00", "16.00")
    assert "松鼠鳜鱼" in lakeside.keys() - station.keys()


def test_a_set_meal_sells_out_with_its_dish_at_that_store_only(visitor):
    meal = next(dish for dish in dishes_at(visitor, "station").values() if dish["includes"] and not dish["hours"])
    assert meal["availability"] == "available"
    with visitor.app.state.agent.database.write() as connection:
        stock.set_sold_out(connection, "station", meal["includes"][0]["item"], True)
    assert dishes_at(visitor, "station")[meal["name"]]["availability"] == "sold_out"
    assert dishes_at(visitor, "lakeside")[meal["name"]]["availability"] == "available"


def test_a_dish_outside_its_hours_says_when_it_is_served(visitor):
    later = [dish for dish in dishes_at(visitor, "station").values() if dish["availability"] == "hours"]
    assert later
    assert all(dish["hours"] for dish in later)


def test_an_unknown_store_is_not_found(visitor):
    assert visitor.get("/agent/stores/nowhere").status_code == 404


def test_a_set_meal_s_allergens_are_incomplete_while_one_of_its_dishes_is_unlabelled(shop):
    meal = next(dish for dish in dishes_at(shop.http, "lakeside").values() if dish["includes"] and dish["allergens"])
    assert meal["allergens_complete"]
    first, second, *_ = (part["item"] for part in meal["includes"])
    shop.edit_dish(first, allergens=None)
    shop.edit_dish(second, allergens=("egg",))
    shown = dishes_at(shop.http, "lakeside")[meal["name"]]
    assert ("egg" in shown["allergens"], shown["allergens_complete"]) == (True, False)
