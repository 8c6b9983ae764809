import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from fufan import limits
from fufan.dialogue import Utterance
from fufan.folder import DEMO
from fufan.storage import schema, sessions, turns
from tests.chat import cart


def events(response):
    blocks = (dict(line.split(": ", 1) for line in block.splitlines()) for block in response.text.strip().split("\n\n"))
    return [(block["event"], json.loads(block["data"])) for block in blocks]


def test_a_stream_ends_with_the_turn_that_its_tokens_spell(chat):
    stream = events(chat.post("text/event-stream", message="两碗米饭"))
    name, turn = stream[-1]
    assert (stream[0][0], name, cart(turn)) == ("status", "done", {"米饭": 2})
    assert "".join(data["text"] for name, data in stream if name == "token") == turn["reply_text"]


def test_a_repeated_request_id_returns_the_first_answer(chat):
    first = chat.say("两碗米饭", request_id="r1")
    chat.say("一份盐水鸭")
    assert chat.say("两碗米饭", request_id="r1") == first
    assert events(chat.post("text/event-stream", message="两碗米饭", request_id="r1"))[-1] == ("done", first)
    assert cart(chat.call("show_cart")) == {"米饭": 2, "盐水鸭": 1}


def test_simultaneous_turns_run_one_after_another(chat):
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: chat.call("add_dishes", dishes=[{"dish": "米饭"}]), range(8)))
    assert sorted(cart(answer)["米饭"] for answer in answers) == list(range(1, 9))


def test_a_dead_process_s_lock_frees(shop, chat, monkeypatch):
    assert sessions.LEASE_SECONDS < 5
    with monkeypatch.context() as patch, shop.agent.database.write() as connection:
        patch.setattr(sessions, "LEASE_SECONDS", 0.3)
        assert sessions.lock(connection, chat.id, "dead", "digest")
        assert not sessions.lock(connection, chat.id, "another", "digest")
    assert cart(chat.say("两碗米饭")) == {"米饭": 2}


def test_a_turn_outlives_its_caller(shop, chat):
    with shop.agent.database.read() as connection:
        guest = sessions.guest_of(connection, chat.id)

    async def hang_up():
        turn = shop.agent.take_turn(guest, Utterance(message="两碗米饭"))
        await asyncio.sleep(0)
        turn.cancel()

    shop.http.portal.call(hang_up)
    assert cart(chat.call("show_cart")) == {"米饭": 2}


def test_a_turn_is_stored_with_its_trace_and_facts(shop, chat):
    chat.say("一份盐水鸭")
    with shop.agent.database.read() as connection:
        (turn,) = turns.of_session(connection, chat.id)
    (call,) = (call for step in turn.steps for call in step.get("calls", ()))
    assert [step["node"] for step in turn.steps] == ["route", "ordering.act", "respond"]
    assert (call["tool"], call["result"]["status"]) == ("add_dishes", "ok")
    assert (turn.facts["sold_out"], turn.catalogue_version, turn.clock) == (["蟹粉豆腐"], 1, shop.settings.now)


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        ({"message": "饭" * 2001}, 422, "2000 characters"),
        ({"message": "饭" * 100_000}, 413, "Too Large"),
        ({"message": "  "}, 422, "Send a message"),
        ({"call": {"tool": "open_ticket"}}, 422, "ordering tool"),
    ],
)
def test_bad_input_is_refused_with_its_reason_and_harms_nothing(chat, body, status, reason):
    proposed = chat.say("一份盐水鸭", "下单")
    refused = chat.post(**body)
    assert (refused.status_code, reason in refused.text) == (status, True)
    chat.tap(proposed)
    assert len(chat.records("orders")) == 1


def test_a_wrong_token_and_an_unknown_session_look_alike(shop, chat):
    other = shop.guest()
    answers = [
        (response.status_code, response.text)
        for session_id in (other.id, "s_unknown")
        for response in (
            chat.post(session_id=session_id, message="你好"),
            shop.http.get(f"/agent/sessions/{session_id}/records", headers=chat.headers),
            shop.http.get(f"/agent/sessions/{session_id}/turns"),
        )
    ]
    assert {status for status, _ in answers} == {401}
    assert len(set(answers)) == 1


def test_tokens_are_stored_hashed(shop, chat):
    with shop.agent.database.read() as connection:
        row = connection.execute(select(schema.sessions)).one()
    assert chat.headers["Authorization"].removeprefix("Bearer ") not in str(row)


def test_one_guest_cannot_reach_another_s_records(shop, chat):
    owner = shop.guest()
    owner.say("一份盐水鸭", "下单", "好")
    (order,) = owner.records("orders")
    for message in (f"查一下订单{order['number']}", f"取消订单{order['number']}", "好", "取消预订B880001", "好"):
        answer = chat.say(message)
        assert "盐水鸭" not in json.dumps(answer, ensure_ascii=False)
    assert chat.get("records") == {"orders": [], "bookings": [], "refunds": [], "tickets": []}
    assert owner.records("orders") == [order]
    assert shop.guest("demo").records("bookings")[0]["status"] == "booked"


def test_the_open_sign_in_exists_only_in_the_demo(shop):
    body = {"store_id": "lakeside", "customer_id": "demo"}
    assert shop.http.post("/agent/sessions", json=body).status_code == (200 if shop.agent.is_demo else 401)
    shop.start(restaurant=DEMO, api_key=None)
    assert shop.http.post("/agent/sessions", json=body, headers={"Authorization": "Bearer x"}).status_code == 401


@pytest.mark.parametrize("accept", ["application/json", "text/event-stream"])
def test_a_flood_of_turns_is_asked_to_wait(chat, monkeypatch, accept):
    monkeypatch.setattr(limits, "TURNS", limits.Rate(2, 600))
    chat.say("你好", "你好")
    refused = chat.post(accept, message="你好")
    assert refused.status_code == 429
    assert 0 < int(refused.headers["Retry-After"]) <= 600


def test_new_sessions_are_limited_only_without_the_key(shop, monkeypatch):
    monkeypatch.setitem(limits.RATES, "sessions", limits.Rate(1, 600))
    shop.guest()
    refused = shop.http.post("/agent/sessions", json={"store_id": "lakeside"})
    assert (refused.status_code, "Retry-After" in refused.headers) == (429, True)
    assert shop.guest("demo").say("你好")["reply_text"]


def test_one_address_cannot_hold_every_table(shop, monkeypatch):
    monkeypatch.setattr("fufan.tools.bookings.MOST_OPEN_BOOKINGS_OF_CLIENT", 1)
    wish = "订位，明晚七点，两个人，我姓高，电话13912345678"
    first, second = shop.guest(), shop.guest()
    first.say(wish, "好")
    second.say(wish, "好")
    assert (len(first.records("bookings")), len(second.records("bookings"))) == (1, 0)
