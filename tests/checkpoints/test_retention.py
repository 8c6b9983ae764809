import time
from datetime import UTC, datetime, timedelta

from fufan.checkpoints.retention import sweep
from fufan.staff import feedback, tickets
from fufan.staff.changes import Actor
from fufan.storage import bookings, model_calls
from fufan.storage.schema import sessions
from fufan.triage import triage
from tests.history import booking_of
from tests.stored import add_model_call, tables_holding
from tests.systems import eventually, get, place_order, propose_order, put

KEEP = timedelta(days=90)


def ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def change_session(database, chat, **values):
    with database.write() as connection:
        connection.execute(sessions.update().filter_by(id=chat.id).values(**values))


def run_sweep(shop, keep=KEEP):
    shop.http.portal.call(sweep, shop.agent.database, keep)


def test_the_server_expires_a_conversation_and_keeps_its_order_and_cost(shop, chat, database):
    order, then = place_order(chat), ago(31)
    chat.say("hello from marzipan")
    add_model_call(database, chat.id, "marzipan", then)
    add_model_call(database, "triage", "marzipan", then)
    assert tables_holding(shop, "marzipan") >= {"turns", "checkpoints", "model_calls"}
    assert "receipts" in tables_holding(shop, chat.id)
    change_session(database, chat, opened_at=then, active_at=ago(3))

    shop.start(retention_days=30)
    eventually(lambda: not tables_holding(shop, "marzipan"))
    assert not tables_holding(shop, chat.id) & {"sessions", "turns", "receipts", "checkpoints", "writes"}
    assert chat.post(message="你好").status_code == 401
    assert get(shop, f"orders/{order['number']}")["total"] == order["total"]
    with database.read() as connection:
        assert model_calls.cost_of_day(connection, "lakeside", then.date()) == 0.5


def test_a_session_in_use_keeps_its_paused_confirmation(shop, chat, database):
    proposal = propose_order(chat)
    change_session(database, chat, opened_at=ago(200), active_at=ago(1))
    run_sweep(shop)
    chat.tap(proposal)
    assert len(chat.records("orders")) == 1


def test_a_guest_who_comes_back_during_the_sweep_is_not_cut_off(shop, chat, database):
    chat.say("你好")
    change_session(database, chat, opened_at=ago(91), active_at=ago(91), locked_until=time.time() + 600)
    run_sweep(shop)
    assert len(chat.get("turns")) == 1


def test_a_visitor_s_session_waits_for_their_booking(shop, chat, database):
    with database.write() as connection:
        bookings.save(connection, booking_of("B1", ago(-3), guest_id=f"guest:{chat.id}"))
    change_session(database, chat, opened_at=ago(91), active_at=ago(91))
    run_sweep(shop)
    assert len(chat.records("bookings")) == 1


def test_news_of_a_record_expires_too(shop, chat):
    put(shop, f"orders/{place_order(chat)['number']}/progress", progress="left with marzipan")
    assert tables_holding(shop, "marzipan") == {"orders", "notices"}
    run_sweep(shop, timedelta(0))
    assert tables_holding(shop, "marzipan") == {"orders"}


def test_an_old_review_s_words_go_once_its_ticket_is_closed(shop, database):
    actor, review = Actor(database, "mei"), "The marzipan was stale"
    ticket = feedback.open_ticket(actor, "lakeside", review, "https://example.com/", triage(review, "en"), ago(91))
    run_sweep(shop)
    tickets.close(actor, ticket.number)
    run_sweep(shop, timedelta(days=92))
    assert tables_holding(shop, "marzipan") == {"tickets"}
    run_sweep(shop)
    assert not tables_holding(shop, "marzipan")
    assert tickets.close(actor, ticket.number).categories == ticket.categories
