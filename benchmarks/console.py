"""Times each console page over 100,000 orders and 1,000,000 turns: `python benchmarks/console.py`.

One real chat is copied 100,000 times over 90 days, all in one store. The data takes a few gigabytes of temporary space.
"""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

from fastapi.testclient import TestClient
from sqlalchemy import Connection, select, true

from fufan.console.navigation import SECTIONS
from fufan.console.visit import TOKEN_COOKIE, form_token
from fufan.server import create_app
from fufan.settings import Settings
from fufan.staff.accounts import new_account
from fufan.storage import accounts
from fufan.storage.schema import orders, sessions, turns

CHATS = 100_000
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


def milliseconds(client: TestClient, method: str, path: str) -> float:
    return 1000 * median(repeat(lambda: client.request(method, path).raise_for_status(), number=1, repeat=5))


def main(data: Path) -> None:
    app = create_app(Settings(data=data, _env_file=None))
    with TestClient(app) as client:
        session_id = have_one_chat(client)
        with app.state.agent.database.write() as connection:
            multiply(connection, session_id)
            accounts.save(connection, new_account("owner", "", "owner", (), "for the benchmark"))
            token = accounts.sign_in(connection, "owner")
        client.headers.update({"Cookie": f"{TOKEN_COOKIE}={token}", "X-CSRF-Token": form_token(token)})
        pages = [page.path for section in SECTIONS.values() for page in section]
        searches = ["/admin/chats?q=东坡肉", "/admin/chats?q=没人说过", "/admin/orders?q=0042"]
        for path in (*searches, f"/admin/chats/{session_id}", *pages):
            print(f"{milliseconds(client, 'GET', path):6.0f} ms  {path}")
        print(f"{milliseconds(client, 'POST', '/admin/pulse'):6.0f} ms  /admin/pulse")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
