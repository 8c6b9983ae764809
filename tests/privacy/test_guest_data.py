import json
import time

import pytest
from typer.testing import CliRunner

from fufan.cli import app
from fufan.storage import bookings
from fufan.storage.schema import sessions
from tests.history import at, booking_of
from tests.staffer import Staffer, hire
from tests.stored import add_model_call, tables_holding
from tests.systems import KEY, SECRET, Receiver, get, place_order

PHONE = "13912345678"


def ask(shop, what, by, value):
    return shop.http.post(f"/privacy/{what}", json={"by": by, "value": value}, headers=KEY)


def book(chat):
    chat.tap(chat.say(f"明天晚上7点订4个人的位子，我叫欧阳岚，电话{PHONE}"))
    assert chat.records("bookings")


@pytest.mark.parametrize("by", ["phone", "session"])
def test_an_erased_visitor_is_in_no_table_and_their_records_stay(shop, database, by):
    with Receiver() as down:
        shop.start(webhook_url=down.url, webhook_secret=SECRET)
        chat, bystander = shop.guest(), shop.guest()
        bystander.say("你好")
        book(chat)
        order = place_order(chat)
        chat.say("欧阳岚在菜里吃出一根头发")
        add_model_call(database, chat.id, "欧阳岚")
        assert tables_holding(shop, "欧阳岚") >= {"bookings", "tickets", "outbox", "turns", "checkpoints"}

        erased = ask(shop, "erase", by, "+86 139-1234-5678" if by == "phone" else chat.id).raise_for_status().json()
        assert (erased["sessions"], erased["orders"], erased["bookings"], erased["tickets"]) == (1, 1, 1, 1)
        assert tables_holding(shop, "欧阳岚") == tables_holding(shop, PHONE) == set()
        assert get(shop, f"orders/{order['number']}")["total"] == order["total"]
        assert chat.post(message="你好").status_code == 401 and len(bystander.get("turns")) == 1
        assert ask(shop, "export", "session", chat.id).status_code == 404
        owner = Staffer(shop.http, hire(database, "owner"))
        for page in ("tickets", "orders", "bookings?day=2027-03-06", "chats", "audit"):
            owner.get(f"/admin/{page}").raise_for_status()
        shop.stop()


def test_a_member_is_found_by_id_phone_or_any_session(shop):
    chat = shop.guest("demo")
    chat.say("我对花生过敏")
    shop.guest().say("你好")
    keys = {"member": "demo", "phone": "+8613800138000", "session": chat.id}
    first, *others = (ask(shop, "export", by, value).json() for by, value in keys.items())
    assert others == [first, first]
    assert [turn["message"] for each in first["conversations"] for turn in each["turns"]] == ["我对花生过敏"]
    assert (len(first["orders"]), len(first["held_coupons"]), first["members"][0]["name"]) == (3, 5, "沈小满")


def test_an_erased_member_leaves_only_nameless_records(shop):
    member = shop.guest("demo")
    member.tap(member.say("明天晚上7点订4个人的位子"))
    ask(shop, "erase", "member", "demo").raise_for_status()
    assert tables_holding(shop, "沈小满") == tables_holding(shop, "13800138000") == set()
    assert {order["guest_id"][:7] for order in get(shop, "orders")} == {"erased:"}


def test_a_friend_s_phone_on_a_member_s_booking_does_not_reach_the_member(shop, database):
    with database.write() as connection:
        bookings.save(connection, booking_of("B9", at(19), guest_id="demo", phone=f"+86{PHONE}"))
    exported = ask(shop, "export", "phone", PHONE).json()
    assert {name for name, rows in exported.items() if rows} == {"contacts"}
    ask(shop, "erase", "phone", PHONE).raise_for_status()
    assert tables_holding(shop, PHONE) == set()
    assert len(shop.guest("demo").records("bookings")) == 2


def test_a_phone_that_was_only_typed_finds_the_conversation(shop, chat):
    chat.say("有事打我电话 139 1234 5678")
    shop.guest().say("有事打我电话 137 1234 5678")
    assert [each["session_id"] for each in ask(shop, "export", "phone", PHONE).json()["conversations"]] == [chat.id]


def test_nothing_is_erased_while_a_turn_is_running(shop, database, monkeypatch):
    monkeypatch.setattr("fufan.privacy.erasure.WAIT_SECONDS", 0.2)
    idle, busy = shop.guest("demo"), shop.guest("demo")
    with database.write() as connection:
        connection.execute(sessions.update().filter_by(id=busy.id).values(locked_until=time.time() + 600))
    assert ask(shop, "erase", "member", "demo").status_code == 409
    assert len(idle.records("orders")) == 3


def test_the_console_page_is_the_owner_s(shop, chat, database):
    book(chat)
    who = {"by": "phone", "value": PHONE}
    manager, owner = (Staffer(shop.http, hire(database, role)) for role in ("manager", "owner"))
    for path in ("", "/export", "/erase"):
        assert manager.submit(f"/admin/privacy{path}", **who).status_code == 403
    assert "not a possible phone" in owner.submit("/admin/privacy", by="phone", value="12").text
    assert "<dt>Bookings</dt><dd>1</dd>" in owner.submit("/admin/privacy", **who).text
    assert owner.submit("/admin/privacy/export", **who).json()["bookings"][0]["name"] == "欧阳岚"
    assert "is erased" in owner.submit("/admin/privacy/erase", **who).text
    assert "Nothing is held" in owner.submit("/admin/privacy", **who).text
    assert "Erased a guest" in owner.get("/admin/audit").text


def test_the_commands_work_beside_a_running_server(shop, chat, tmp_path):
    def run(command, **more):
        return CliRunner().invoke(app, ["privacy", command, "phone", PHONE, "--data", str(tmp_path)], **more)

    book(chat)
    assert run("erase", input="n\n").exit_code == 1
    assert json.loads(run("export").stdout)["conversations"][0]["session_id"] == chat.id
    assert run("erase", input="y\n").exit_code == 0
    assert tables_holding(shop, PHONE) == set()
    assert "Nothing is held" in run("export").stderr


@pytest.mark.sqlite_only
def test_an_erased_guest_is_in_none_of_the_data_folder_s_bytes(shop, chat):
    def files_naming_them():
        files = (file for file in shop.settings.data.rglob("*") if file.is_file() and not file.name.endswith("-shm"))
        return [file.name for file in files if "欧阳岚".encode() in file.read_bytes()]

    book(chat)
    assert files_naming_them()
    ask(shop, "erase", "session", chat.id).raise_for_status()
    assert files_naming_them() == []
