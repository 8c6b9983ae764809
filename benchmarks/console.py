"""Times each console page over 100,000 orders and 1,000,000 turns: `python benchmarks/console.py [CHATS]`.

One real chat is copied 100,000 times over 90 days, all in one store. The data takes a few gigabytes of temporary space.
A menu of 2,000 dishes is imported first, and timed too. The exit status is 1 if anything is over its limit.
"""

import re
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient
from sizes import enlarged
from sqlalchemy import Connection, select, true

from fufan.console.navigation import SECTIONS
from fufan.console.visit import TOKEN_COOKIE, form_token
from fufan.folder import menu_rows
from fufan.folder.sheets import write_xlsx
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.records import Booking, HeldCoupon, Refund, Ticket
from fufan.server import create_app
from fufan.settings import Settings
from fufan.staff.accounts import new_account
from fufan.storage import accounts, schema, tallies
from fufan.storage.rows import upsert
from fufan.storage.schema import orders, sessions, turns

CHATS = int(sys.argv[1]) if sys.argv[1:] else 100_000
DISHES = 2_000
PAGE_LIMIT, IMPORT_LIMIT = 0.3, 3.0
OPEN_ORDERS = 60
STORE = "lakeside"
MESSAGES = [
    "你好",
    "有什么推荐",
    "来一份东坡肉",
    "两碗米饭",
    "有停车场吗",
    "再来一杯龙井茶",
    "几点关门",
    "谢谢",
    "下单",
    "好",
]


def have_one_chat(client: TestClient) -> str:
    session = client.post("/agent/sessions", json={"store_id": STORE, "table": "A1"}).json()
    headers = {"Authorization": f"Bearer {session['token']}"}
    for message in MESSAGES:
        body = {"session_id": session["session_id"], "message": message}
        client.post("/agent/chat", json=body, headers=headers).raise_for_status()
    return str(session["session_id"])


def multiply(connection: Connection, session_id: str) -> None:
    chat = connection.execute(select(sessions).filter_by(id=session_id)).mappings().one()
    order = connection.execute(select(orders).filter_by(guest_id=f"guest:{session_id}")).mappings().one()
    now, chats, placed = datetime.now(UTC), [], []
    for n in range(CHATS):
        moment, name = now - timedelta(days=90) * (1 - n / CHATS), f"copy{n:06}"
        status = "placed" if n >= CHATS - OPEN_ORDERS else "completed"
        chats.append({**chat, "id": name, "opened_at": moment, "active_at": moment})
        placed.append(
            {**order, "number": f"9{n:011}", "guest_id": f"guest:{name}", "placed_at": moment, "status": status}
        )
    connection.execute(sessions.insert(), chats)
    connection.execute(orders.insert(), placed)
    changed = {"session_id": sessions.c.id, "stored_at": sessions.c.active_at, "clock": sessions.c.active_at}
    copies = select(*(changed.get(column.name, column) for column in turns.c)).join_from(sessions, turns, true())
    copies = copies.where(turns.c.session_id == session_id, sessions.c.id != session_id)
    connection.execute(turns.insert().from_select(turns.c.keys(), copies))


def add_records(connection: Connection, catalogue: Catalogue) -> None:
    """A rating for every third chat, a miss for every second, and one of each other record for every tenth."""
    now = datetime.now(UTC)
    chats = [(n, f"copy{n:06}", now - timedelta(days=90) * (1 - n / CHATS)) for n in range(CHATS)]
    rated = [{"session_id": name, "stars": n % 5 + 1, "rated_at": at} for n, name, at in chats[::3]]
    connection.execute(schema.ratings.insert().values(store_id=STORE), rated)
    missed = [{"session_id": name, "key": f"k{n % 9973}", "text": f"招牌菜{n}", "at": at} for n, name, at in chats[::2]]
    connection.execute(schema.misses.insert().values(store_id=STORE, kind="dish"), missed)
    for n, name, at in chats[::10]:
        who, is_old = {"number": f"X{n}", "guest_id": f"guest:{name}", "store_id": STORE}, n < CHATS - 200
        refund = Refund(**who, order=f"9{n:011}", requested_at=at, status="approved", amount=100, units=(1,))
        ticket = Ticket(**who, session_id=name, opened_at=at, matter="complaint", notes=("上菜太慢",))
        booking = Booking(**who, starts_at=at, ends_at=at + timedelta(hours=2), party_size=2, table="A1")
        upsert(connection, schema.refunds, [refund.but(paid_out=is_old)])
        upsert(connection, schema.tickets, [ticket.but(status="closed" if is_old else "open")])
        upsert(connection, schema.bookings, [booking])
    coupon = catalogue.coupons[0].id
    upsert(connection, schema.held_coupons, (HeldCoupon(id=name, guest_id=name, coupon=coupon) for _, name, _ in chats))
    daily = tallies.Tally(chats=CHATS // 90, ordered=CHATS // 90, turns=CHATS // 9, input_tokens=CHATS)
    for ago in range(90):
        tallies.add(connection, STORE, now.date() - timedelta(ago), daily)


def pages(session_id: str, catalogue: Catalogue) -> list[str]:
    coupon = catalogue.coupons[0].id
    within = {
        "chats": ["?q=东坡肉", "?q=没人说过", f"/{session_id}", f"/{session_id}/turns/3"],
        "orders": ["?q=0042", f"/9{0:011}"],
        "bookings": ["/X0"],
        "tickets": ["?closed=true"],
        "dashboard": ["?days=90"],
        "menu": ["?q=肉", "/store", "/import", "/options", "/coupons", f"/edit?key={catalogue.dishes[0].name}"],
        "menu/coupons": [f"/edit?key={coupon}", f"/holders?key={coupon}"],
        "settings": ["/tables", "/codes", "/store-faq", "/faq", "/policies", "/brand", "/tools", "/stores"],
    }
    inner = [f"/admin/{page}{rest}" for page, rests in within.items() for rest in rests]
    return sorted([*(page.path for section in SECTIONS.values() for page in section), *inner])


def import_menu(client: TestClient, workbook: bytes) -> None:
    preview = client.post("/admin/menu/import", files={"file": ("menu.xlsx", workbook)}).raise_for_status()
    form = dict(re.findall(r'name="(upload|seen|filename)" value="(.*?)"', preview.text))
    applied = client.post("/admin/menu/import/apply", data=form)
    assert applied.headers["location"] == "/admin/menu", "the import was refused"


def is_quick(name: str, act: Callable[[], object], limit: float, runs: int = 5) -> bool:
    """Prints the median. Processor time says what a busy machine has added to the wait."""
    waits, works = [], []
    for _ in range(runs):
        started, worked = time.perf_counter(), time.process_time()
        act()
        waits.append(time.perf_counter() - started)
        works.append(time.process_time() - worked)
    verdict = "" if median(waits) <= limit else "  OVER THE LIMIT"
    print(f"{1000 * median(waits):6.0f} ms ({1000 * median(works):4.0f} of processor)  {name}{verdict}", flush=True)
    return not verdict


def main(data: Path) -> bool:
    app = create_app(Settings(data=data, api_key="benchmark", _env_file=None))
    with TestClient(app, follow_redirects=False) as client:
        session_id, catalogue = have_one_chat(client), app.state.agent.catalogues.current().catalogue
        with app.state.agent.database.write() as connection:
            multiply(connection, session_id)
            add_records(connection, catalogue)
            accounts.save(connection, new_account("owner", "", "owner", (), "for the benchmark"))
            token = accounts.sign_in(connection, "owner")
        client.headers.update({"Cookie": f"{TOKEN_COOKIE}={token}", "X-CSRF-Token": form_token(token)})
        client.headers["Authorization"] = "Bearer benchmark"

        def answers_in_time(method: str, path: str) -> bool:
            return is_quick(path, lambda: client.request(method, path).raise_for_status(), PAGE_LIMIT)

        workbook = write_xlsx(menu_rows(enlarged(catalogue, DISHES)))
        verdicts = [is_quick("preview and apply an import", lambda: import_menu(client, workbook), IMPORT_LIMIT, 1)]
        verdicts += [answers_in_time("GET", path) for path in (*pages(session_id, catalogue), "/metrics")]
        return all([*verdicts, answers_in_time("POST", "/admin/pulse")])


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(0 if main(Path(folder)) else 1)
