import re

import pytest
from playwright.sync_api import expect

TABLE = "/s/lakeside?table=A1"
MARKUP = '<img src=x onerror="document.title=1"><b>hi</b>'


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def replies(page):
    return page.locator(".message.reply")


def answered(page, act):
    before = replies(page).count()
    act()
    expect(replies(page)).to_have_count(before + 1)
    return replies(page).last


def type_and_send(page, message):
    page.locator("#message").fill(message)
    page.locator("#message").press("Enter")


def say(page, message):
    return answered(page, lambda: type_and_send(page, message))


def add_from_menu(page, dish):
    button(page, "菜单").click()
    page.get_by_role("searchbox").fill(dish)
    answered(page, button(page.locator("#menu"), f"添加{dish}").click)
    button(page, "对话").click()


def records(page):
    session = page.evaluate("JSON.parse(Object.values(localStorage)[0])")
    headers = {"Authorization": f"Bearer {session['token']}"}
    return page.request.get(f"/agent/sessions/{session['session_id']}/records", headers=headers).json()


def test_a_guest_orders_books_and_finds_it_all_after_a_reload(page):
    page.goto(TABLE)
    say(page, "来两份盐水鸭")
    expect(page.locator("#cart-total")).to_have_text("¥72")
    proposal = answered(page, page.locator("#bar-check-out").click)
    expect(proposal.locator(".card")).to_contain_text("盐水鸭")
    assert records(page)["orders"] == []
    answered(page, button(proposal, "确认").click)
    expect(page.locator("#cart-bar")).to_be_hidden()

    say(page, "订明天晚上七点四个人的位子，我姓王，电话13812345678")
    before = page.locator(".bubble").all_inner_texts()
    page.reload()
    expect(page.locator(".bubble")).to_have_text(before)
    old, standing = button(page, "确认").all()
    expect(old).to_be_disabled()
    answered(page, standing.click)

    kept = records(page)
    assert [order["total"] for order in kept["orders"]] == ["72.00"]
    assert [(each["date"], each["time"], each["party_size"]) for each in kept["bookings"]] == [
        ("2027-03-06", "19:00", 4)
    ]


def test_steppers_change_only_their_own_line(page):
    page.goto(TABLE)
    add_from_menu(page, "盐水鸭")
    button(page, "菜单").click()
    button(page.locator("#menu"), "盐水鸭").click()
    page.get_by_role("checkbox", name="姜").check()
    page.get_by_label("备注").fill("切小块")
    answered(page, page.get_by_role("button", name="加入购物车").click)

    page.locator("#open-cart").click()
    counts = page.locator("#cart-lines .stepper span")
    button(page, "加一份盐水鸭（不要姜、切小块）").click()
    expect(counts).to_have_text(["1", "2"])
    button(page, "加一份盐水鸭").click()
    expect(counts).to_have_text(["2", "2"])
    button(page, "减一份盐水鸭").dblclick()
    expect(page.locator("#cart-lines li")).to_have_text([re.compile("不要姜、切小块")])
    expect(page.locator("#cart-total")).to_have_text("¥72")


def test_the_picker_quotes_the_price_that_the_cart_then_holds(page):
    store = page.request.get("/agent/stores/lakeside").json()
    group, option = next((g, o) for g in store["option_groups"] for o in g["options"] if float(o["price"]) > 0)
    dish = next(dish for dish in store["dishes"] if group["name"] in dish["option_groups"])
    total = f"¥{2 * (float(dish['price']) + float(option['price'])):g}"
    page.goto(TABLE)
    button(page, "菜单").click()
    page.get_by_role("searchbox").fill(dish["name"])
    button(page, f"添加{dish['name']}").click()
    for choices in page.locator("#picker fieldset:has(:invalid)").all()[::-1]:
        choices.get_by_role("radio").first.check()
    page.get_by_label(option["name"]).check()
    button(page, f"加一份{dish['name']}").click()
    button(page, f"加入购物车 · {total}").click()
    expect(page.locator("#cart-total")).to_have_text(total)
    expect(page.locator("#toast")).to_contain_text(dish["name"])


def test_a_sold_out_dish_is_marked_and_cannot_be_added(page):
    page.goto(TABLE)
    button(page, "菜单").click()
    page.get_by_role("searchbox").fill("蟹粉豆腐")
    expect(page.locator(".dish").first).to_contain_text("已售罄")
    expect(button(page, "添加蟹粉豆腐")).to_have_count(0)


def test_markup_stays_text(page):
    page.goto("/s/lakeside?table='><b>A1</b>")
    expect(page.locator(".masthead")).to_contain_text("'><b>A1</b>")
    say(page, MARKUP)
    for _ in ("as sent", "as restored"):
        expect(page.locator(".guest")).to_contain_text(MARKUP)
        expect(page.locator("#thread img, b")).to_have_count(0)
        page.reload()


@pytest.mark.parametrize("recovery", ["retry", "reload"])
@pytest.mark.parametrize("arrived", [True, False], ids=["reply lost", "request lost"])
def test_a_dropped_message_takes_effect_once(page, arrived, recovery):
    def drop(route):
        if arrived:
            route.fetch()
        route.abort()

    page.goto(TABLE)
    page.route("**/agent/chat", drop, times=1)
    type_and_send(page, "来一份盐水鸭")
    expect(page.locator(".failure")).to_contain_text("网络")
    button(page, "重试").click() if recovery == "retry" else page.reload()
    expect(page.locator("#cart-total")).to_have_text("¥36")
    expect(page.locator(".message")).to_have_count(2)


@pytest.mark.parametrize(("status", "words"), [(429, "消息有点多"), (503, "有点忙")])
def test_a_refusal_is_explained_and_can_be_retried(page, status, words):
    page.goto(TABLE)
    page.route("**/agent/chat", lambda route: route.fulfill(status=status, json={"detail": "No."}), times=1)
    type_and_send(page, "你好")
    expect(page.locator(".failure")).to_contain_text(words)
    answered(page, button(page, "重试").click)


def test_an_overlong_message_stays_in_the_box(page):
    page.goto(TABLE)
    type_and_send(page, "好" * 2001)
    expect(page.get_by_role("alert")).to_contain_text("2000")
    expect(page.locator("#message")).to_have_value("好" * 2001)
    expect(page.locator(".message")).to_have_count(0)


def test_enter_that_ends_a_composition_sends_nothing(page):
    page.goto(TABLE)
    box = page.locator("#message")
    box.fill("nihao")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(box).to_have_value("nihao")
    box.dispatch_event("keydown", {"key": "Enter"})
    expect(box).to_have_value("")


def test_switching_language_keeps_the_chat_and_changes_the_replies(page):
    page.goto(TABLE)
    add_from_menu(page, "盐水鸭")
    page.get_by_role("link", name="English").click()
    expect(page.locator(".masthead")).to_contain_text("Table A1")
    expect(replies(page)).to_have_count(1)
    proposal = answered(page, button(page, "Check out").click)
    expect(proposal.locator(".card")).to_contain_text("Total")
    page.locator("#open-cart").click()
    expect(page.locator("#cart-lines")).to_contain_text("Salted duck")


def test_one_click_signs_in_as_the_demo_member(page):
    page.goto(TABLE)
    page.get_by_role("button", name="以演示会员身份体验").click()
    expect(page.get_by_text("已登录演示会员")).to_be_visible()
    assert records(page)["orders"]


def test_a_link_opens_a_members_session_and_drops_its_token(page, site):
    member = {"store_id": "lakeside", "customer_id": "demo"}
    session = page.request.post("/agent/sessions", data=member, headers={"Authorization": "Bearer test-key"}).json()
    page.goto(f"{TABLE}#session={session['session_id']}&token={session['token']}")
    expect(page).to_have_url(site.url + TABLE)
    assert records(page)["orders"]


def test_a_session_that_the_server_has_forgotten_gives_way_to_a_new_one(page):
    page.goto(f"{TABLE}#session=gone&token=gone")
    answered(page, page.get_by_role("button", name="看看招牌").click)


def test_a_real_restaurant_with_a_thousand_dishes(page, serve, tmp_path):
    (tmp_path / "restaurant.yaml").write_text(
        "{name: Long List, assistant: Sam, language: en, currency: GBP, timezone: Europe/London,"
        " stores: [{id: only, name: High Street}]}"
    )
    dishes = (f"Pie {number},{number}.50,Shelf {number % 20}" for number in range(1, 1001))
    (tmp_path / "menu.csv").write_text("\n".join(["name,price,category", *dishes]))
    page.goto(serve(restaurant=tmp_path).url + "/?table=7")
    expect(page.locator(".masthead")).to_contain_text("High Street · Table 7")
    expect(page.locator("[data-demo]")).to_have_count(0)

    button(page, "Menu").click()
    expect(page.locator(".dish")).to_have_count(40)
    page.locator(".dish").last.scroll_into_view_if_needed()
    expect(page.locator(".dish")).to_have_count(80)
    page.get_by_role("searchbox").fill("PIE 999")
    expect(page.locator(".dish .price")).to_have_text(["£999.50"])


def test_an_unknown_store_offers_the_real_ones(page, assert_accessible):
    assert page.goto("/s/nowhere").status == 404
    assert_accessible(page)
    page.get_by_role("link", name="车站店").click()
    expect(page).to_have_title("桂雨江南 · 车站店")


@pytest.mark.parametrize("width", [320, 1280])
def test_every_view_passes_axe_and_works_by_keyboard(page, assert_accessible, width):
    def press(control):
        control.press("Enter")

    page.set_viewport_size({"width": width, "height": 800})
    page.goto(TABLE)
    assert_accessible(page)
    if width < 900:
        press(button(page, "菜单"))
    press(button(page, "盐水鸭"))
    assert_accessible(page)
    answered(page, lambda: press(page.get_by_role("button", name="加入购物车")))
    assert_accessible(page)
    press(page.locator("#open-cart"))
    answered(page, lambda: press(button(page, "加一份盐水鸭")))
    expect(button(page, "加一份盐水鸭")).to_be_focused()
    assert_accessible(page)
    proposal = answered(page, lambda: press(button(page.locator("#cart"), "去下单")))
    assert_accessible(page)
    expect(answered(page, lambda: press(button(proposal, "确认")))).to_be_focused()
    assert len(records(page)["orders"]) == 1
