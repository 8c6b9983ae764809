"""Two worker processes on plain SQLite, each asked by its own port."""

from contextlib import ExitStack

import pytest

from fufan.limits import RATES
from fufan.storage import schema
from fufan.storage.catalogues import Catalogues
from tests.served import Served
from tests.systems import place_order, put


@pytest.fixture
def workers(database, tmp_path):
    with ExitStack() as running:
        pair = Served(tmp_path), Served(tmp_path)
        for worker in pair:
            running.callback(worker.start().stop)
        yield pair


def test_menu_edits_live_events_and_limits_hold_across_workers(workers, database):
    one, other = workers
    chats = [worker.guest() for worker in workers]
    assert [chat.say("一碗米饭")["cart"]["total"] for chat in chats] == ["3.00"] * 2
    Catalogues(database).edit(lambda old: old.but(dishes=tuple(dish.but(price=500) for dish in old.dishes)))
    assert [chat.say("再来一碗米饭")["cart"]["total"] for chat in chats] == ["10.00"] * 2

    chat = chats[0]
    number = place_order(chat)["number"]
    with one.http.stream("GET", f"/agent/sessions/{chat.id}/events", headers=chat.headers) as events:
        put(other, f"orders/{number}/status", status="ready").raise_for_status()
        assert "order_ready" in next(line for line in events.iter_lines() if line.startswith("data"))

    with database.write() as connection:
        # Each worker opened one session above, and one more is left.
        connection.execute(schema.counters.update().values(uses=schema.counters.c.uses + RATES["sessions"].most - 3))
    opening = (worker.http.post("/agent/sessions", json={"store_id": "lakeside"}) for worker in workers)
    assert [response.status_code for response in opening] == [200, 429]
