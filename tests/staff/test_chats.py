import threading

import pytest
from typer.testing import CliRunner

from fufan.cli import app
from fufan.staff import chats
from fufan.staff.changes import Actor, Refused
from fufan.storage import duty, sessions
from tests.chat import cart, pending


@pytest.fixture
def actor(database):
    return Actor(database, "mei")


@pytest.fixture
def proposed(chat):
    chat.call("add_dishes", dishes=[{"dish": "米饭"}])
    return chat.call("place_order")


def test_the_agent_is_silent_and_idle_until_the_chat_is_handed_back(actor, chat, proposed):
    chats.take_over(actor, chat.id, "Mei")
    for answer in (chat.say("好"), chat.tap(proposed), chat.say("再来一份东坡肉"), chat.call("place_order")):
        assert (answer["reply_text"], answer["with_staff"], answer["pending"]) == ("", True, None)
        assert cart(answer) == {"米饭": 1}
    chats.hand_back(actor, chat.id)
    for answer in (chat.say("好"), chat.tap(proposed)):
        assert answer["reply_text"] and not answer["with_staff"]
    assert chat.records("orders") == []
    assert len(chat.get("turns")) == 8
    chat.tap(chat.call("place_order"))
    assert len(chat.records("orders")) == 1


@pytest.mark.parametrize("way", ["yes", "button", "question first"])
def test_a_proposal_is_void_even_if_the_guest_said_nothing_meanwhile(actor, chat, proposed, way):
    chats.take_over(actor, chat.id, "Mei")
    chats.hand_back(actor, chat.id)
    if way == "question first":
        assert pending(chat.say("你们几点关门")) is None
    answer = chat.tap(proposed) if way == "button" else chat.say("好")
    assert answer["pending"] != proposed["pending"]
    chat.tap(proposed)
    assert chat.records("orders") == []


def test_a_chat_that_was_taken_over_replays_the_same(actor, chat, proposed, tmp_path):
    chats.take_over(actor, chat.id, "Mei")
    chat.say("好")
    chats.hand_back(actor, chat.id)
    chat.say("好", "转人工")
    replayed = CliRunner().invoke(app, ["replay", chat.id, "--data", str(tmp_path)])
    assert replayed.exit_code == 0, replayed.output


def test_taking_over_waits_for_a_running_turn(actor, chat, database):
    with database.write() as connection:
        sessions.lock(connection, chat.id, "a turn", "")
    taking = threading.Thread(target=chats.take_over, args=(actor, chat.id, "Mei"))
    taking.start()
    taking.join(0.3)
    assert chats.find(actor, chat.id)[1].taken_by is None
    with database.write() as connection:
        sessions.unlock(connection, chat.id, "a turn")
    taking.join()
    assert chats.find(actor, chat.id)[1].taken_by == "Mei"


def test_staff_speak_only_in_a_chat_that_they_have_taken(actor, chat):
    with pytest.raises(Refused):
        chats.reply(actor, chat.id, "Mei", "Hello")


def test_a_guest_who_asks_for_a_person_is_told_when_nobody_is_on_duty(shop, database):
    with database.write() as connection:
        duty.report(connection, "station")
    alone, attended = (shop.guest(store_id=store) for store in ("lakeside", "station"))
    assert "没有人工客服在线" in alone.say("转人工")["reply_text"]
    assert "没有人工客服在线" not in attended.say("转人工")["reply_text"]
    assert len(alone.records("tickets")) == 1
