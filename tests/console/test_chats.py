import html
import re

from fufan.storage import chats
from tests.records import seed


def listed(page):
    return re.findall(r'href="/admin/chats/(s_\w+)"', page.text)


def test_chats_are_found_by_words_table_member_or_record(staff, shop, database):
    first, second, member = shop.guest(table="B2"), shop.guest(), shop.guest("demo")
    first.say("有没有宝宝椅", "Is there a Terrace?")
    second.say("100% 好吃")
    member.say("你好")
    order = seed(database, guest_id=f"guest:{second.id}").new
    wanted = {"宝宝": first, "terrace 宝宝椅": first, "B2": first, "%": second, order.number: second, "demo": member}
    for query, chat in wanted.items():
        assert listed(staff.get("/admin/chats", params={"q": query})) == [chat.id], query
    assert listed(staff.get("/admin/chats")) == [member.id, second.id, first.id]


def test_a_search_goes_on_into_older_chats_when_asked(staff, shop, monkeypatch):
    monkeypatch.setattr(chats, "SEARCHED_AT_ONCE", 2)
    guests = [shop.guest() for _ in range(4)]
    for guest, message in zip(guests, ["宝宝椅", "你好", "你好", "你好"], strict=True):
        guest.say(message)
    page = staff.get("/admin/chats?q=宝宝")
    assert listed(page) == []
    older = html.unescape(re.search(r'href="([^"]*until=[^"]*)"', page.text)[1])
    assert listed(staff.get(f"/admin/chats{older}")) == [guests[0].id]


def test_whoever_takes_over_sees_the_cart_the_needs_and_the_ticket(staff, chat):
    chat.call("add_dishes", dishes=[{"dish": "龙井茶", "quantity": 2}])
    chat.say("我对花生过敏", "转人工")
    page = staff.submit(f"/admin/chats/{chat.id}/take-over").text
    about = page[page.index('id="about"') :]
    assert all(fact in about for fact in ("龙井茶", "¥36.00", "Allergic to 花生", "Asks for a person"))
    assert "With Staff" in staff.get("/admin/chats").text


def test_a_search_from_an_impossible_time_is_refused(staff):
    assert staff.get("/admin/chats", params={"until": "0001-01-01T00:00:00+08:00"}).status_code == 422
