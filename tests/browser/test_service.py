"""A dinner service, with a guest's phone and the console side by side."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from fufan.storage import accounts
from tests.browser.test_chat import answered, button, records, replies, say, type_and_send
from tests.staffer import PASSWORD

TABLET = {"width": 1180, "height": 820}


@pytest.fixture
def console(page, site):
    """The first owner's tablet, signed in through the one-time link. Its body shows whether it has rung."""
    with site.agent.database.write() as connection:
        token = accounts.new_setup_token(connection)
    console, faults = page.context.new_page(), []
    console.set_viewport_size(TABLET)
    console.on("dialog", lambda dialog: dialog.accept())
    console.on("pageerror", lambda error: faults.append(error.stack))
    console.add_init_script(
        """const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { document.body.dataset.rang = "yes"; start.call(this, at); }"""
    )
    console.goto(f"/admin/setup/{token}?language=en")
    console.get_by_label("Username").fill("mei")
    console.get_by_label("Password").fill(PASSWORD)
    button(console, "Create and sign in").click()
    yield console
    assert faults == []


def go_to(console, name):
    console.get_by_role("navigation", name="Pages").get_by_role("link", name=name).click()
    expect(console.get_by_role("heading", level=1)).to_have_text(name)


def import_menu_with(console, dish):
    exported = console.request.get("/admin/menu/export.csv").text().removeprefix("\ufeff")
    added = io.StringIO()
    csv.DictWriter(added, next(csv.reader(exported.splitlines()))).writerow(dish)
    file = {"name": "menu.csv", "mimeType": "text/csv", "buffer": (exported + added.getvalue()).encode("gbk")}
    console.goto("/admin/menu/import")
    console.locator("[type=file]").set_input_files(file)
    button(console, "Preview").click()
    expect(console.locator("#added")).to_have_text("1")
    button(console, "Apply the import").click()
    console.wait_for_url("**/admin/menu")


def scan(console, table):
    """Each printed code is also a link to what it encodes."""
    console.goto("/admin/settings/codes")
    return console.locator(".codes li", has_text=table).get_by_role("link").get_attribute("href")


def confirm(guest):
    return answered(guest, guest.locator(".standing .primary").click)


def hears(guest, text):
    expect(guest.locator(".message.notice").last).to_contain_text(text)


def test_a_service_from_the_menu_to_a_complaint(page, console, assert_accessible):
    guest = page
    import_menu_with(console, {"name": "荷叶叫花鸡", "price": "￥128"})
    table_link = scan(console, "B2")

    go_to(console, "Orders")
    with console.expect_response("**/pulse"):
        console.get_by_role("heading", level=1).click()
    guest.goto(table_link)
    say(guest, "来一份荷叶叫花鸡")
    say(guest, "下单")
    confirm(guest)
    expect(console.locator("#lane-new article")).to_contain_text(re.compile("B2.*荷叶叫花鸡", re.DOTALL))
    expect(console.locator("body")).to_have_attribute("data-rang", "yes")
    assert_accessible(console)
    button(console, "Accept").click()
    hears(guest, "正在制作")
    button(console, "Mark paid").click()
    hears(guest, "¥128")
    button(console, "Ready").click()
    hears(guest, "做好了")

    go_to(console, "Sold out")
    console.get_by_role("searchbox").fill("盐水")
    console.get_by_role("button", name="盐水鸭").click()
    expect(console.get_by_role("main").get_by_role("button", pressed=True)).to_have_count(1)
    assert_accessible(console)
    say(guest, "再来一份盐水鸭")
    expect(guest.locator("#cart-bar")).to_be_hidden()

    go_to(console, "Refunds")
    say(guest, "我要退款")
    confirm(guest)
    expect(button(console, "Approve")).to_be_visible()
    assert_accessible(console)
    button(console, "Approve").click()
    hears(guest, "退款申请已通过")
    button(console, "Mark paid out").click()
    hears(guest, "已退还")

    go_to(console, "Tickets")
    say(guest, "服务员态度太差了，我要投诉")
    say(guest, "再来一碗米饭，下单")
    console.get_by_role("link", name="Open the chat").click()
    expect(console.locator("#about")).to_contain_text("米饭")
    button(console, "Take over").click()
    hears(guest, "已加入对话")
    expect(guest.locator(".standing")).to_have_count(0)
    console.get_by_label("Reply to the guest").fill("抱歉，<b>我马上过来</b>")
    button(console, "Send").click()
    expect(guest.locator(".message.staff .bubble")).to_have_text("抱歉，<b>我马上过来</b>")
    spoken = replies(guest).count()
    type_and_send(guest, "好")
    expect(console.locator(".from-guest").last).to_contain_text("好")
    assert_accessible(console)
    button(console, "Hand back").click()
    hears(guest, "已离开")
    assert replies(guest).count() == spoken
    say(guest, "好")
    assert [order["status"] for order in records(guest)["orders"]] == ["ready"]

    button(guest.locator("#thread"), "4 星").click()
    expect(console.locator("#about")).to_contain_text("4 / 5")
    assert_accessible(guest)
    shown = guest.locator(".message:not(.rating) > p").all_inner_texts()
    guest.reload()
    expect(guest.locator(".message > p")).to_have_text(shown)
