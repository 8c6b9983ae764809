import json
from datetime import timedelta

import pytest
from pydantic import ValidationError

from fufan.agent import Agent
from fufan.dialogue import Utterance
from fufan.restaurant.records import Order
from fufan.settings import Settings
from fufan.staff.changes import Actor
from fufan.storage import orders, outbox, sessions
from fufan.storage.ledger import Guest
from fufan.webhooks.courier import backoff
from tests.staffer import Staffer, hire
from tests.systems import SECRET, eventually, place_order, put

HAIR = "菜里吃出一根头发"


@pytest.fixture
def hooked(shop, receiver):
    return shop.start(webhook_url=receiver.url, webhook_secret=SECRET)


def waiting(database):
    with database.read() as connection:
        return outbox.waiting(connection)


def failures(database):
    with database.read() as connection:
        return outbox.failed(connection, 10, 0)


def test_each_kind_of_record_is_sent_signed_and_whole(hooked, receiver, database):
    receiver.come_up()
    chat = hooked.guest("demo")
    order = place_order(chat)
    for _ in range(2):
        put(hooked, f"orders/{order['number']}/payment", amount=order["total"]).raise_for_status()
    chat.tap(chat.say("880003 退款"))
    chat.tap(chat.say("取消订位"))
    chat.say(HAIR)
    eventually(lambda: not waiting(database))
    events = sorted(receiver.events(), key=lambda event: event["sequence"])
    assert [(event["type"], event["changed"]) for event in events] == [
        ("order.created", []),
        ("order.updated", ["paid"]),
        ("refund.created", []),
        ("booking.updated", ["status"]),
        ("ticket.created", []),
    ]
    assert [(event["data"]["total"], event["data"]["paid"]) for event in events[:2]] == [
        (order["total"], False),
        (order["total"], True),
    ]


def test_nothing_piles_up_without_a_receiver(shop, chat, database):
    place_order(chat)
    assert waiting(database) == {}


def test_the_folder_s_history_is_no_news(shop, receiver, tmp_path):
    shop.start(data=tmp_path / "new", webhook_url=receiver.url, webhook_secret=SECRET)
    assert shop.guest("demo").records("orders")
    assert waiting(shop.agent.database) == {}


async def test_an_agent_outside_the_server_posts_nothing(settings, receiver, database):
    hooked = Settings(**{**dict(settings), "webhook_url": receiver.url, "webhook_secret": SECRET}, _env_file=None)
    guest = Guest(session_id="s_1", store_id="lakeside")
    with database.write() as connection:
        sessions.create(connection, guest)
    async with Agent.open(hooked) as agent:
        assert "support" in (await agent.take_turn(guest, Utterance(message=HAIR)))["intents"]
    assert waiting(database) == {}


def test_a_change_that_is_rolled_back_posts_nothing(hooked, database):
    order = Actor(database, "test").find(Order, "880001")
    with pytest.raises(ZeroDivisionError), hooked.agent.database.write() as connection:
        orders.save(connection, order.but(progress="lost"))
        assert outbox.waiting(connection) == {"webhook": 1}
        raise ZeroDivisionError
    assert waiting(database) == {}


def test_a_refused_event_holds_back_its_own_record_until_the_owner_discards_it(hooked, receiver, database):
    chat = hooked.guest()
    stuck, other = place_order(chat)["number"], place_order(chat)["number"]
    put(hooked, f"orders/{stuck}/status", status="ready")
    receiver.answer = lambda body: (500 if body["data"]["number"] == stuck and not body["changed"] else 200, {})
    receiver.come_up()
    eventually(lambda: [event.fault for event in failures(database)] == ["HTTP 500"] and receiver.accepted)
    assert [event["data"]["number"] for event in receiver.events()] == [other]

    owner = Staffer(hooked.http, hire(database, "owner"))
    page = owner.get("/admin/webhooks").text
    assert stuck in page and "HTTP 500" in page and "key=hidden" not in page
    owner.submit("/admin/webhooks/discard", page="/admin/webhooks", event=failures(database)[0].message_id)
    eventually(lambda: not waiting(database))
    assert receiver.events()[-1]["data"]["status"] == "ready"


def test_only_an_owner_can_end_an_event_s_wait(hooked, receiver, database, monkeypatch):
    monkeypatch.setattr("fufan.webhooks.courier.backoff", lambda attempts: timedelta(days=1))
    place_order(hooked.guest())
    assert eventually(lambda: failures(database))[0].fault == "ConnectError"
    receiver.come_up()
    assert Staffer(hooked.http, hire(database, "manager")).submit("/admin/webhooks/retry").status_code == 403
    Staffer(hooked.http, hire(database, "owner")).submit("/admin/webhooks/retry", page="/admin/webhooks")
    eventually(receiver.events)


def test_an_event_claimed_by_a_worker_that_died_is_taken_up_when_its_lease_ends(database, diner):
    outbox.collect_for(database, ["webhook"])
    order = Actor(database, "test").find(Order, "880001")
    with database.write() as connection:
        for progress in ("one", "two"):
            orders.save(connection, order.but(progress=progress))
        (lapsed,) = outbox.claim(connection, "webhook", 10, timedelta(0))
        (again,) = outbox.claim(connection, "webhook", 10, timedelta(hours=1))
        assert (again.message_id, again.record["progress"]) == (lapsed.message_id, "one")
        outbox.postpone(connection, lapsed, "too late to say", timedelta(0))
        assert outbox.claim(connection, "webhook", 10, timedelta(hours=1)) == []


def test_a_ticket_alerts_the_group_once_when_it_turns_urgent(shop, receiver, database):
    receiver.answer = lambda body: (200, {"errcode": 45009, "errmsg": "api freq out of limit"})
    chat = shop.start(wecom_url=receiver.come_up().url).guest()
    chat.say("转人工")
    assert chat.records("tickets") and waiting(database) == {}
    chat.say(f"{HAIR}，电话13912345678 <@all>" + "，太恶心了" * 200, "又吃出一只虫子")
    assert "45009" in eventually(lambda: failures(database))[0].fault
    receiver.answer = lambda body: (200, {"errcode": 0, "errmsg": "ok"})
    eventually(lambda: not waiting(database))
    (alert,) = (json.loads(body) for _, body in receiver.accepted)
    text = alert["text"]["content"]
    assert alert["msgtype"] == "text" and len(text.encode()) <= 2048
    assert chat.records("tickets")[0]["number"] in text and "139****5678" in text and "<@" not in text


def test_waits_double_up_to_ten_minutes():
    assert [backoff(attempts).seconds for attempts in (1, 2, 3, 11, 10**6)] == [1, 2, 4, 600, 600]


@pytest.mark.parametrize("secret", [None, "whsec_c2hvcnQ=", "not base64, but long enough to be a secret"])
def test_a_webhook_needs_a_sound_secret(secret):
    with pytest.raises(ValidationError, match="FUFAN_WEBHOOK_SECRET") as refusal:
        Settings(webhook_url="http://127.0.0.1/hook", webhook_secret=secret, _env_file=None)
    assert str(secret) not in str(refusal.value)


def test_a_replay_inside_the_server_posts_nothing(hooked, database):
    chat = hooked.guest()
    place_order(chat)
    owner = Staffer(hooked.http, hire(database, "owner"))
    owner.get(f"/admin/chats/{chat.id}/turns/3/replay").raise_for_status()
    assert waiting(database) == {"webhook": 1}
