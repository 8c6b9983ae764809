import pytest
from playwright.sync_api import expect

from fufan.console.visit import TOKEN_COOKIE
from tests.staffer import hire


@pytest.fixture
def page(page, site):
    page.context.add_cookies([{"name": TOKEN_COOKIE, "value": hire(site.agent.database, "owner"), "url": site.url}])
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def test_a_form_grows_by_a_row(page, site, assert_accessible):
    page.goto("/admin/menu/options/edit?language=en")
    page.get_by_label("Name", exact=True).fill("Sauce")
    page.get_by_label("Option", exact=True).fill("Plum")
    page.get_by_role("button", name="Add a row").click()
    page.keyboard.type("Sesame")
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("row", name="Sauce")).to_contain_text("Plum / Sesame")


def test_ticking_a_page_changes_the_dishes_that_were_found(page, site, assert_accessible):
    page.goto("/admin/menu?language=en&category=甜品")
    page.get_by_label("Tick every dish").check()
    page.get_by_label("New value").fill("7.77")
    assert_accessible(page)
    page.get_by_role("button", name="Change ticked dishes").click()
    expect(page.locator("#flash")).to_contain_text("Dishes changed")
    dishes = site.agent.catalogues.current().catalogue.dishes
    assert all((dish.price == 777) == (dish.category == "甜品") for dish in dishes)
