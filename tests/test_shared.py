"""Two workers' limits and wake-ups through a real Redis, and without it."""

import asyncio
import signal
from contextlib import closing

import pytest
from sqlalchemy import select

from fufan import bell, breakers, limits
from fufan.shared import Shared
from fufan.staff import orders
from fufan.staff.changes import Actor
from fufan.storage import schema
from tests.records import seed
from tests.systems import eventually, place_order


@pytest.fixture
def two(redis):
    with closing(Shared(redis.url)) as one, closing(Shared(redis.url)) as other:
        yield one, other


def counters(database):
    with database.read() as connection:
        return connection.scalars(select(schema.counters.c.uses)).all()


def test_workers_count_together_in_redis_and_then_in_the_database(database, redis, two, monkeypatch):
    monkeypatch.setitem(limits.RATES, "sessions", limits.Rate(2, 600))
    one, other = (limits.Limits(database, shared) for shared in two)
    for stored in ([], [3]):
        assert (one.allow("sessions", "a"), other.allow("sessions", "a")) == (None, None)
        assert 0 < one.allow("sessions", "a") <= 600
        assert counters(database) == stored
        redis.crash()


def test_a_frozen_redis_is_given_a_rest(redis, two, caplog):
    redis.process.send_signal(signal.SIGSTOP)
    assert [two[0].count("a", 60) for _ in range(10)] == [None] * 10
    assert caplog.text.count("Redis failed") == breakers.FAILURES


async def test_a_notice_rings_on_another_worker_by_redis_and_then_by_polling(database, redis, two, monkeypatch):
    async def is_rung_by(change):
        rung.clear()
        change(Actor(database, "till"), number)
        return await asyncio.wait_for(rung.wait(), 10)

    number, (listener, writer) = seed(database).new.number, two
    for has_redis in (True, False):
        monkeypatch.setattr(bell, "POLL_SECONDS", 3600 if has_redis else 0.01)
        ringer = bell.Bell(database, listener)
        bell.Bell(database, writer)
        with ringer.listening("demo") as rung, ringer.listening("someone else") as others:
            await asyncio.to_thread(eventually, lambda: listener.is_listening)
            if has_redis:
                assert await is_rung_by(orders.mark_paid)
            else:
                redis.crash()
                assert await is_rung_by(lambda *which: orders.move(*which, "ready"))
            assert not others.is_set()
        await asyncio.to_thread(eventually, lambda: not listener.is_listening)


def test_guests_order_while_redis_is_down(shop, redis):
    shop.start(redis_url=redis.url)
    shop.guest()
    assert counters(shop.agent.database) == []
    redis.crash()
    assert place_order(shop.guest())["status"] == "placed"
