"""One guest leaves a phone in every place that they can, and no list or trace shows it."""

from typer.testing import CliRunner

from fufan.cli import app
from fufan.console.navigation import SECTIONS
from tests.staffer import Staffer, hire
from tests.stored import tables_holding
from tests.systems import get, place_order, put

PHONE = "13912345678"


def test_no_list_or_trace_shows_a_phone(shop, database, tmp_path):
    chat = shop.guest(store_id="lakeside")
    chat.tap(chat.say(f"今晚8点订4个人的位子，我叫欧阳岚，电话{PHONE}"))
    chat.call("set_service", service="takeaway", phone=PHONE)
    number = place_order(chat)["number"]
    put(shop, f"orders/{number}/progress", progress=f"骑手电话{PHONE}")
    chat.say(f"菜里吃出一根头发，打我电话{PHONE}", f"咕噜咕噜 {PHONE} 咕噜")
    assert tables_holding(shop, PHONE) >= {"bookings", "orders", "tickets", "turns"}

    owner = Staffer(shop.http, hire(database, "owner"))
    pages = [page.path for section in SECTIONS.values() for page in section]
    pages += [f"/admin/chats/{chat.id}/turns/{turn}" for turn in range(1, len(chat.get("turns")) + 1)]
    shown = {page: owner.get(page).raise_for_status().text for page in pages}
    shown["till"] = str(get(shop, "orders"))
    bundle = tmp_path / "bundle.sqlite"
    for command in (["list"], ["show", chat.id], ["export", chat.id, str(bundle)]):
        result = CliRunner().invoke(app, ["sessions", *command, "--data", str(tmp_path)])
        assert result.exit_code == 0, result.output
        shown[command[0]] = result.output
    shown["bundle"] = bundle.read_bytes().decode(errors="ignore")
    assert [place for place, text in shown.items() if PHONE in text] == []
