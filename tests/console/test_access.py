"""Rules that hold for the console as a whole, checked on every route."""

import re

import pytest

from fufan.console.app import ROUTERS
from fufan.console.navigation import SECTIONS
from fufan.staff import chats
from fufan.staff.changes import Actor
from tests.records import seed
from tests.staffer import Staffer, hire

PAGES = [page for pages in SECTIONS.values() for page in pages]
OPEN_TO_ALL = ("/admin/sign-in", "/admin/sign-out", "/admin/setup/")
ROUTES = [
    (method, re.sub(r"{.*?}", "1", route.path))
    for router in ROUTERS
    for route in router.routes
    for method in route.methods
]
MARKUP = """"'><i>x</i>{{7*7}}"""


def pages_of(records, chat):
    details = [f"orders/{records.new.number}", f"bookings/{records.booking.number}", f"chats/{chat.id}"]
    return [f"/admin/{path}" for path in details]


def test_a_stranger_is_sent_to_sign_in_from_everywhere(server):
    for method, path in ROUTES:
        if not path.startswith(OPEN_TO_ALL):
            answer = server.request(method, path, follow_redirects=False)
            assert answer.headers.get("location", "").startswith("/admin/sign-in"), (method, path)


def test_nothing_can_be_posted_without_the_form_token(owner):
    for method, path in ROUTES:
        if method != "GET":
            assert owner.request(method, path, data={"csrf_token": "guessed"}).status_code == 403, path


@pytest.mark.parametrize(
    ("role", "allowed"),
    [("staff", {"staff"}), ("manager", {"staff", "manager"}), ("owner", {"staff", "manager", "owner"})],
)
def test_each_role_is_offered_and_served_only_its_pages(server, database, role, allowed):
    client = Staffer(server, hire(database, role))
    home = client.get("/admin").text
    for page in PAGES:
        expected = (True, 200) if page.role in allowed else (False, 403)
        assert (f'href="{page.path}"' in home, client.get(page.path).status_code) == expected, page.name


def test_only_a_manager_decides_a_refund(staff, manager, database):
    path = f"/admin/refunds/{seed(database).refund.number}/decision"
    assert path not in staff.get("/admin/refunds").text
    assert staff.submit(path, approve="true").status_code == 403
    assert "The guest is owed ¥100" in manager.submit(path, approve="true").text


def test_a_manager_sees_and_changes_nothing_of_another_store(manager, owner, shop, database):
    chat = shop.guest(store_id="station")
    chat.say("elsewhere")
    records = seed(database, "station", "elsewhere", session_id=chat.id)
    for name in ("orders", "bookings", "refunds", "tickets", "chats"):
        assert "elsewhere" in owner.get(f"/admin/{name}?store=station").text
        assert "elsewhere" not in manager.get(f"/admin/{name}").text
        assert manager.get(f"/admin/{name}?store=station").status_code == 404
        assert manager.get(f"/admin/{name}", headers={"X-Store": "station"}).status_code == 404
    for path in pages_of(records, chat):
        assert (owner.get(path).status_code, manager.get(path).status_code) == (200, 404)
    changes = {
        f"orders/{records.new.number}/status": {"status": "preparing"},
        f"orders/{records.new.number}/paid": {},
        f"refunds/{records.refund.number}/decision": {"approve": "true"},
        f"refunds/{records.refund.number}/paid-out": {},
        f"bookings/{records.booking.number}/status": {"status": "seated"},
        f"tickets/{records.ticket.number}/close": {},
        f"chats/{chat.id}/take-over": {},
        f"chats/{chat.id}/reply": {"text": "Hello"},
        f"chats/{chat.id}/hand-back": {},
        "stock": {"sell_out": "米饭", "store_in_view": "station"},
    }
    for path, fields in changes.items():
        assert manager.submit(f"/admin/{path}", **fields).status_code == 404, path
        assert owner.submit(f"/admin/{path}", **fields).status_code == 200, path
    assert records.new.number in owner.get("/admin/audit").text
    assert records.new.number not in manager.get("/admin/audit").text


def test_a_members_chat_shows_only_the_orders_of_ones_own_stores(manager, shop):
    page = manager.get(f"/admin/chats/{shop.guest('demo').id}").text
    assert "/admin/orders/880003" in page
    assert "/admin/orders/880002" not in page


def test_guest_and_menu_text_stays_text(owner, shop, database):
    shop.edit_dish("矿泉水", category=MARKUP, description=MARKUP)
    shop.agent.catalogues.edit(lambda old: old.but(name=MARKUP, dishes=(*old.dishes, old.dishes[0].but(name=MARKUP))))
    chat = shop.guest(table=MARKUP)
    chat.say(MARKUP)
    chat.call("add_dishes", dishes=[{"dish": MARKUP}])
    chats.take_over(Actor(database, MARKUP), chat.id, MARKUP)
    owner.submit(f"/admin/chats/{chat.id}/reply", text=MARKUP)
    records = seed(database, text=MARKUP, guest_id=f"guest:{chat.id}", session_id=chat.id)
    searches = [f"/admin/{name}?q={MARKUP}" for name in ("orders", "chats")]
    for path in [*(page.path for page in PAGES), *pages_of(records, chat), *searches, "/admin/sign-in"]:
        page = owner.get(path).text
        assert "&lt;i&gt;x&lt;/i&gt;{{7*7}}" in page, path
        assert "<i>x" not in page, path


def test_phones_are_masked_in_lists_and_whole_on_a_records_own_page(staff, chat, database):
    chat.say("我的电话是13912345678")
    records = seed(database, note="call 13912345678")
    for name in ("orders", "bookings", "refunds", "tickets", "chats"):
        page = staff.get(f"/admin/{name}").text
        assert "****5678" in page and "13912345678" not in page, name
    for path in pages_of(records, chat):
        assert "13912345678" in staff.get(path).text
