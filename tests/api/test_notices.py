import asyncio

from fufan import bell
from fufan.staff import chats, orders, refunds
from fufan.staff.changes import Actor
from fufan.storage import ratings
from tests.records import seed


def texts(chat, query=""):
    return [notice["text"] for notice in chat.get(f"notices{query}")]


def test_a_member_hears_of_their_records_in_their_language_and_nobody_else_does(shop, database):
    records, till = seed(database), Actor(database, "till")
    member, stranger = shop.guest("demo", language="zh"), shop.guest()
    member.say("Hello, what time do you close?")
    orders.move(till, records.new.number, "ready")
    refunds.decide(till, records.refund.number, approve=True)
    ready, approved = texts(member)
    assert ready == f"Order {records.new.number} is ready."
    assert approved.startswith("Your refund of ¥100 is approved.")
    assert texts(member, f"?after={member.get('notices')[0]['id']}") == [approved]
    assert texts(stranger) == texts(shop.guest("demo")) == []


def test_a_staff_reply_reaches_only_its_own_chat(shop, database):
    phone, tablet, actor = shop.guest("demo"), shop.guest("demo"), Actor(database, "mei")
    chats.take_over(actor, phone.id, "Mei")
    chats.reply(actor, phone.id, "Mei", "{amount} <b>")
    assert (texts(phone)[-1], texts(tablet)) == ("{amount} <b>", [])
    for what in ("notices", "events"):
        assert shop.http.get(f"/agent/sessions/{phone.id}/{what}", headers=tablet.headers).status_code == 401


async def test_the_bell_wakes_only_the_guest_whose_notice_was_written(database, monkeypatch):
    monkeypatch.setattr(bell, "POLL_SECONDS", 0.01)
    ringer = bell.Bell(database)
    with ringer.listening("demo") as theirs, ringer.listening("someone else") as others:
        orders.mark_paid(Actor(database, "till"), seed(database).new.number)
        await asyncio.wait_for(theirs.wait(), 10)
        assert not others.is_set()


def test_a_chat_keeps_its_latest_rating(shop, chat, database):
    def rate(stars):
        return shop.http.put(f"/agent/sessions/{chat.id}/rating", json={"stars": stars}, headers=chat.headers)

    assert [rate(stars).status_code for stars in (2, 5, 0, 6)] == [204, 204, 422, 422]
    with database.read() as connection:
        assert ratings.of_session(connection, chat.id) == 5
