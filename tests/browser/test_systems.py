"""The pay link as a guest meets it, and the owner's pages for other systems and privacy."""

import json

import pytest
from playwright.sync_api import expect

from fufan.console.visit import TOKEN_COOKIE
from tests.staffer import hire
from tests.systems import SECRET, Receiver

TABLET = {"width": 1180, "height": 820}


@pytest.fixture(scope="module")
def site(serve):
    with Receiver() as down:
        yield serve(webhook_url=down.url, webhook_secret=SECRET)


@pytest.fixture
def owner(page, site):
    token = hire(site.agent.database, "owner")
    page.context.add_cookies([{"name": TOKEN_COOKIE, "value": token, "url": site.url}])
    page.set_viewport_size(TABLET)
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def test_an_order_carries_the_pay_link_and_its_failed_event_is_shown(owner, assert_accessible):
    owner.goto("/admin/webhooks?language=en")
    owner.get_by_label("Pay link").fill("https://pay.example.com/{order}?cents={cents}")
    owner.get_by_role("button", name="Save").click()
    expect(owner.get_by_text("now show the pay link")).to_be_visible()

    owner.goto("/s/lakeside")
    owner.get_by_role("textbox").fill("两份东坡肉，下单")
    owner.keyboard.press("Enter")
    owner.locator(".card.standing .primary").click()
    link = owner.get_by_role("link", name="去付款")
    expect(link).to_have_attribute("rel", "noopener noreferrer")
    assert link.get_attribute("href").startswith("https://pay.example.com/270305")

    for _ in range(100):
        owner.goto("/admin/webhooks")
        if owner.get_by_text("ConnectError").count():
            break
    assert_accessible(owner)
    owner.get_by_role("button", name="Discard").click()
    expect(owner.get_by_text("No delivery is failing.")).to_be_visible()


def test_an_owner_exports_and_erases_a_guest(owner, assert_accessible):
    owner.goto("/admin/privacy?language=zh")
    owner.get_by_label("号码或编号").fill("138 0013 8000")
    owner.get_by_role("button", name="查找").click()
    with owner.expect_download() as download:
        owner.get_by_role("button", name="导出").click()
    assert json.loads(download.value.path().read_bytes())["members"][0]["id"] == "demo"
    assert_accessible(owner)
    owner.get_by_role("button", name="删除这位顾客的数据").click()
    expect(owner.get_by_text("数据已删除")).to_be_visible()
