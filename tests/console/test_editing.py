import io
from datetime import timedelta

import pytest
from PIL import Image
from sqlalchemy import select

from fufan.restaurant.records import Booking
from fufan.storage import bookings, schema, stock
from tests.chat import cart
from tests.diner import NOW
from tests.history import at, booking_of
from tests.office import catalogue, dish, edit, form_on, guest, send
from tests.staffer import Staffer, hire
from tests.stored import second_after_first

DISH, COUPON, TABLE = "/admin/menu/edit", "/admin/menu/coupons/edit", "/admin/settings/tables/edit"
OWN_STORE = ["menu", "menu/store", "settings", "settings/tables", "settings/codes", "settings/store-faq"]
WHOLE_CHAIN = ["menu/edit", "menu/options", "menu/coupons", "menu/import"]
WHOLE_CHAIN += [f"settings/{page}" for page in ("faq", "brand", "policies", "tools")]
NOODLES = "雪菜黄鱼面"


@pytest.fixture
def noodles(owner):
    edit(owner, DISH, name=NOODLES, price="36", category="主食")


def order_noodles(server, **who):
    return guest(server, **who).call("add_dishes", dishes=[{"dish": NOODLES}])


def picture(size, kind="JPEG", **options):
    written = io.BytesIO()
    Image.new("RGB", size, "orange").save(written, kind, **options)
    return {"new_photo": ("photo", written.getvalue())}


def test_an_edit_shows_on_the_next_turn_of_an_open_chat(owner, server, noodles):
    chat = guest(server)
    assert chat.say(f"来一份{NOODLES}")["cart"]["subtotal"] == "36.00"
    edit(owner, DISH, NOODLES, price="￥38.5", aliases="金汤面")
    answer = chat.say("再来一份金汤面")
    assert (cart(answer), answer["cart"]["subtotal"]) == ({NOODLES: 2}, "77.00")


def test_saving_any_form_untouched_changes_nothing(owner):
    before = catalogue(owner)
    forms = [(DISH, each.name) for each in before.dishes if each.includes or each.hours or each.option_groups][::3]
    forms += [(COUPON, each.id) for each in before.coupons]
    forms += [("/admin/menu/options/edit", each.name) for each in before.option_groups]
    forms += [(TABLE, before.stores[0].tables[-1].name), ("/admin/settings/stores/edit", "station")]
    forms += [(f"/admin/settings{page}", None) for page in ("", "/brand", "/policies", "/tools")]
    for path, key in forms:
        assert "Saved." in edit(owner, path, key).text, (path, key)
    assert catalogue(owner).model_dump() == before.model_dump()


def test_a_mistake_is_marked_and_the_typing_is_kept(owner):
    page = edit(owner, DISH, name=NOODLES, price="cheap", hours="lunchtime", description="Slow-cooked broth")
    assert page.status_code == 422
    assert page.text.count('aria-invalid="true"') == 2
    assert "Slow-cooked broth</textarea>" in page.text
    assert dish(owner, NOODLES) is None


def test_a_second_dish_of_the_same_name_is_refused(owner, noodles):
    assert "appears twice" in edit(owner, DISH, name=NOODLES, price="1").text


def test_a_form_opened_before_anothers_change_cannot_undo_it(owner, noodles):
    early = form_on(owner.get(DISH, params={"key": NOODLES}))
    edit(owner, DISH, NOODLES, allergens="鱼")
    assert "someone changed this" in send(owner, early, price="40").text
    assert (dish(owner, NOODLES).allergens, dish(owner, NOODLES).price) == (("鱼",), 3600)


def test_allergens_tell_none_from_unknown(owner, noodles):
    assert dish(owner, NOODLES).allergens is None
    edit(owner, DISH, NOODLES, allergens="none")
    assert dish(owner, NOODLES).allergens == ()
    edit(owner, DISH, NOODLES, allergens="")
    assert dish(owner, NOODLES).allergens is None


def test_a_new_name_reaches_sets_coupons_store_prices_and_stock(owner, database, noodles):
    edit(owner, DISH, name="面条套餐", price="40", **{"includes.item": NOODLES, "includes.quantity": "2"})
    edit(owner, COUPON, name="送面", kind="item", items=NOODLES)
    edit(owner, f"/admin/menu/store?q={NOODLES}", **{f"price {NOODLES}": "30"})
    with database.write() as connection:
        stock.set_sold_out(connection, "station", NOODLES, True)
    assert "is not on the menu" in owner.submit(f"/admin/menu/remove?key={NOODLES}").text

    edit(owner, DISH, NOODLES, name="黄鱼面")
    after = catalogue(owner)
    assert [(part.item, part.quantity) for part in dish(owner, "面条套餐").includes] == [("黄鱼面", 2)]
    assert (after.coupons[-1].items, after.stores[0].prices["黄鱼面"]) == (("黄鱼面",), 3000)
    with database.read() as connection:
        assert "黄鱼面" in stock.sold_out(connection, "station")


def test_a_bulk_change_touches_only_the_chosen_dishes(owner, noodles):
    before = catalogue(owner).dishes
    owner.submit("/admin/menu/bulk", operation="lower", value="12.5%", dishes=[NOODLES])
    assert catalogue(owner).dishes == (*before[:-1], before[-1].but(price=3150))
    assert "not a percentage" in owner.submit("/admin/menu/bulk", operation="lower", value="150", dishes=NOODLES).text
    owner.submit(f"/admin/menu/bulk?q={NOODLES}", operation="remove", all_found="on")
    assert catalogue(owner).dishes == before[:-1]
    assert "at least one dish" in owner.submit("/admin/menu/bulk", operation="remove", all_found="on").text


def test_a_manager_sets_prices_and_availability_for_their_store_alone(manager, server, noodles):
    page = f"/admin/menu/store?q={NOODLES}"
    edit(manager, page, **{f"price {NOODLES}": "30"})
    assert order_noodles(server)["cart"]["subtotal"] == "30.00"
    edit(manager, page, **{f"served {NOODLES}": []})
    assert NOODLES not in cart(order_noodles(server))
    assert order_noodles(server, store_id="station")["cart"]["subtotal"] == "36.00"


def test_a_photo_is_shrunk_turned_upright_stripped_and_served(owner, server, noodles):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"
    edit(owner, DISH, NOODLES, files=picture((2400, 1200), exif=exif))
    address = dish(owner, NOODLES).photo
    served = Image.open(io.BytesIO(server.get(address).content))
    assert (served.format, served.size, dict(served.getexif())) == ("WEBP", (400, 800), {})
    assert address in server.get("/agent/stores/lakeside").text
    edit(owner, DISH, NOODLES, price="37")
    assert dish(owner, NOODLES).photo == address
    edit(owner, DISH, NOODLES, photo=[])
    assert dish(owner, NOODLES).photo == ""


@pytest.mark.parametrize(
    "data", [b"<svg xmlns='http://www.w3.org/2000/svg'/>", picture((900, 900))["new_photo"][1][:900]]
)
def test_what_is_no_photo_is_refused(owner, noodles, data):
    assert "Choose a JPEG" in edit(owner, DISH, NOODLES, files={"new_photo": ("dish.jpg", data)}).text
    assert dish(owner, NOODLES).photo == ""


def test_an_option_group_is_priced_follows_a_new_name_and_stays_while_used(owner, server, noodles):
    rows = {"options.name": ["细面", "宽面", ""], "options.price": ["", "2", ""]}
    edit(owner, "/admin/menu/options/edit", name="面条形状", default="宽面", **rows)
    edit(owner, DISH, NOODLES, option_groups="面条形状")
    edit(owner, "/admin/menu/options/edit", "面条形状", name="粗细")
    assert order_noodles(server)["cart"]["subtotal"] == "38.00"
    assert "still uses this group" in owner.submit("/admin/menu/options/remove?key=粗细").text


def test_a_coupon_works_once_given_and_no_longer_once_withdrawn(owner, server, database, noodles):
    with database.write() as connection:
        connection.execute(schema.members.insert().values(id="m1", name="", phone="13900001111", preferences=[]))
    edit(owner, COUPON, name="面券", kind="percent", value="25")
    holders = "/admin/menu/coupons/holders"
    assert "match no single member: nobody" in edit(owner, holders, "面券", members="m1\nnobody").text
    assert order_noodles(server, customer_id="m1")["cart"]["total"] == "36.00"

    page = edit(owner, holders, "面券", members="13900001111")
    assert "13900001111" not in page.text
    assert order_noodles(server, customer_id="m1")["cart"]["total"] == "27.00"
    edit(owner, COUPON, "面券", kind="amount")
    assert order_noodles(server, customer_id="m1")["cart"]["total"] == "11.00"
    send(owner, form_on(page, "/withdraw"))
    assert order_noodles(server, customer_id="m1")["cart"]["total"] == "36.00"


def test_a_stores_answer_is_given_only_there(manager, server):
    edit(manager, "/admin/settings/store-faq/edit", ask=["有没有雨伞可以借", ""], answer="前台有伞。")
    assert "前台有伞" in guest(server).say("有没有雨伞可以借")["reply_text"]
    assert "前台有伞" not in guest(server, store_id="station").say("有没有雨伞可以借")["reply_text"]


def test_a_booked_table_keeps_its_booking_under_a_new_name_and_cannot_go(manager, database):
    manager.submit("/admin/settings/tables/several", prefix="Z", first="8", count="3", seats="6")
    assert [table.name for table in catalogue(manager).stores[0].tables[-3:]] == ["Z8", "Z9", "Z10"]
    times = {"starts_at": NOW + timedelta(hours=2), "ends_at": NOW + timedelta(hours=4)}
    with database.write() as connection:
        bookings.save(
            connection, Booking(number="B1", guest_id="g", store_id="lakeside", party_size=5, table="Z9", **times)
        )
    edit(manager, TABLE, "Z9", name="Window")
    with database.read() as connection:
        assert connection.scalar(select(schema.bookings.c.table).filter_by(number="B1")) == "Window"
    assert "party of 5" in edit(manager, TABLE, "Window", seats="4").text
    assert "party of 5" in manager.submit("/admin/settings/tables/remove?key=Window").text


def test_renaming_a_table_waits_for_a_booking_that_is_being_made(manager, database):
    def book(pause):
        with database.write("store lakeside") as connection:
            bookings.save(connection, booking_of("X1", at(19, days=1), table="B2"))
            pause()

    second_after_first(book, lambda: edit(manager, TABLE, "B2", name="Window"))
    with database.read() as connection:
        assert connection.scalar(select(schema.bookings.c.table).filter_by(number="X1")) == "Window"


def test_a_store_can_be_opened_and_removed_only_while_unused(owner, server):
    for store in ("airport", "harbour"):
        edit(owner, "/admin/settings/stores/edit", id=store, name=store.title(), hours="10:00-22:00")
    guest(server, store_id="airport")
    assert "cannot be removed" in owner.submit("/admin/settings/stores/remove?key=airport").text
    owner.submit("/admin/settings/stores/remove?key=harbour")
    assert [store.id for store in catalogue(owner).stores] == ["lakeside", "station", "airport"]


def test_policies_are_saved_within_their_bounds(owner):
    edit(owner, "/admin/settings/policies", **{"policies.refund.auto_limit": "66", "policies.booking.minutes": "90"})
    assert "from 0 to 730" in edit(owner, "/admin/settings/policies", **{"policies.booking.days_ahead": "99999"}).text
    policies = catalogue(owner).policies
    assert (policies.refund.auto_limit, policies.booking.minutes) == (6600, 90)


def test_tools_switch_off_but_never_talk_or_tickets(owner, server, noodles):
    edit(owner, "/admin/settings/tools", on=[])
    left_on = set(server.app.state.agent.tools) - set(catalogue(owner).tools_off)
    assert left_on == {"small_talk", "decline_off_topic", "repeat_reply", "drop_task", "ask_to_clarify", "open_ticket"}
    assert cart(order_noodles(server)) == {}
    edit(owner, "/admin/settings/tools", on="add_dishes")
    assert cart(order_noodles(server)) == {NOODLES: 1}


def test_table_codes_warn_of_localhost_until_there_is_a_public_address(owner, monkeypatch):
    edit(owner, TABLE, name="窗边 1&2")
    local = {"Host": "localhost:8000", "Cookie": "; ".join(f"{name}={value}" for name, value in owner.cookies.items())}
    assert "only on this computer" in owner.get("/admin/settings/codes", headers=local).text
    monkeypatch.setattr(owner.app.state, "network_address", "192.168.1.20")
    assert 'href="http://192.168.1.20:8000/s/lakeside"' in owner.get("/admin/settings/codes", headers=local).text
    assert edit(owner, "/admin/settings/brand", public_url="order.example.com/x").status_code == 422
    edit(owner, "/admin/settings/brand", public_url="https://order.example.com/")
    page = owner.get("/admin/settings/codes", headers=local).text
    assert "only on this computer" not in page
    assert 'href="https://order.example.com/s/lakeside?table=%E7%AA%97%E8%BE%B9+1%262"' in page


def test_each_role_and_store_reaches_only_its_own(staff, manager, server, database):
    of_both = Staffer(server, hire(database, "manager", ("lakeside", "station"), "regional"))

    def statuses(page):
        return [each.get(f"/admin/{page}").status_code for each in (staff, manager, of_both)]

    for page in [*OWN_STORE, "misses", "dashboard"]:
        assert statuses(page) == [403, 200, 200], page
        assert statuses(f"{page}?store=station") == [403, 404, 200], page
    for page in WHOLE_CHAIN:
        assert statuses(page) == [403, 403, 200], page
    assert statuses("settings/stores") == [403, 403, 403]


def test_a_manager_of_one_store_can_change_nothing_else(owner, manager, noodles):
    before, coupon = catalogue(owner), catalogue(owner).coupons[0].id
    forms = [f"menu/edit?key={NOODLES}", f"menu/coupons/holders?key={coupon}", "menu/options/edit", "settings/faq/edit"]
    for page in [*forms, "menu", "settings/brand", "settings/policies", "settings/tools", "settings/stores/edit"]:
        form = form_on(owner.get(f"/admin/{page}"))
        assert manager.submit(form.action, **form.fields).status_code == 403, page
    assert manager.submit(f"/admin/menu/remove?key={NOODLES}").status_code == 403
    assert manager.submit("/admin/menu/import/apply", upload="a", seen="b", filename="c").status_code == 403
    assert manager.submit("/admin/misses/answer", key="k", text="q", answer="a", everywhere="true").status_code == 403
    assert edit(manager, "/admin/settings", name="Mine", store_in_view="station").status_code == 404
    assert catalogue(owner) == before


def test_text_stays_text_on_every_page(owner, server):
    text = "\"'><i>x</i>{{7*7}}"
    saved = [
        edit(owner, "/admin/menu/options/edit", name=text, **{"options.name": text}),
        edit(owner, DISH, name=text, price="1", category=text, aliases=text, allergens=text, description=text),
        edit(owner, COUPON, name=text, kind="item", items=text),
        edit(owner, TABLE, name=text),
        edit(owner, "/admin/settings/faq/edit", ask=text, answer=text),
        edit(owner, "/admin/settings/store-faq/edit", ask=text, answer=text),
        edit(owner, "/admin/settings", name=text, address=text),
        edit(owner, "/admin/settings/brand", name=text),
    ]
    assert all("Saved." in page.text for page in saved)
    guest(server).call("describe_dishes", dishes=["<i>zebra</i>"])
    pages = [owner.get(f"/admin/{page}") for page in [*OWN_STORE, *WHOLE_CHAIN, "misses", "dashboard", "audit"]]
    keyed = [DISH, COUPON, TABLE, "/admin/menu/options/edit", "/admin/menu/coupons/holders"]
    pages += [owner.get(path, params={"key": text}) for path in keyed]
    pages += [owner.get(f"/admin/{page}", params={"q": text}) for page in ("menu", "menu/store")]
    assert all(page.status_code == 200 for page in pages)
    exported = owner.get("/admin/menu/export.csv").content
    for data in (exported + b"<i>new</i>,,1\r\n", b"name,price\n<i>a</i>,<i>b</i>"):
        pages.append(owner.submit("/admin/menu/import", files={"file": ("<i>.csv", data)}))
    assert [str(page.url) for page in [*saved, *pages] if "<i>" in page.text] == []
    assert dish(owner, text).description == text
