"""What must hold alike on both stores."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from sqlalchemy.exc import DBAPIError

from fufan.storage import catalogues, members, numbers, orders, schema, sessions
from fufan.storage.database import Database
from fufan.storage.ledger import Guest
from fufan.storage.postgres import CONNECTIONS
from tests.diner import NOW
from tests.history import at, booking_of
from tests.stored import second_after_first


def test_a_lease_goes_by_the_databases_clock(database, monkeypatch):
    with database.write() as connection:
        sessions.create(connection, Guest(session_id="s", store_id="lakeside"))
        assert sessions.lock(connection, "s", "first", "")
        an_hour_ahead = time.time() + 3600
        monkeypatch.setattr(time, "time", lambda: an_hour_ahead)
        assert not sessions.lock(connection, "s", "second", "")


def test_nested_reads_cannot_drain_the_pool(database):
    all_hold_one = Barrier(CONNECTIONS)

    def read_twice(_):
        with database.read():
            all_hold_one.wait(30)
            return catalogues.Catalogues(database).current().version

    with ThreadPoolExecutor(CONNECTIONS) as threads:
        assert set(threads.map(read_twice, range(CONNECTIONS))) == {1}


def test_a_failed_transaction_leaves_nothing(database):
    with pytest.raises(ZeroDivisionError), database.write() as connection:
        connection.execute(schema.members.delete())
        raise ZeroDivisionError
    with database.read() as connection:
        assert members.with_id(connection, "demo")


def test_a_read_only_database_refuses_writes(database):
    url = database.engine.url.render_as_string(hide_password=False)
    with closing(Database(url, read_only=True)) as reader, pytest.raises(DBAPIError), reader.read() as connection:
        connection.execute(schema.members.delete())


def test_large_amounts_and_nuls_are_stored(database):
    with database.write() as connection:
        order = orders.of_guest(connection, "demo")[0]
        orders.save(connection, order.but(total=2**40, address="3\0号楼"))
        (stored,) = orders.of_guest(connection, "demo", order.number)
        assert (stored.total, stored.address[::2]) == (2**40, "3号")
        assert members.with_id(connection, "demo\0") == []


def test_two_stores_cannot_draw_one_number(database, monkeypatch):
    draws = iter([7, 7, 8])
    monkeypatch.setattr(numbers.secrets, "randbelow", lambda _: next(draws))

    def book(pause=lambda: None):
        with database.write() as connection:
            number = numbers.unused_number(connection, "booking", NOW.date())
            pause()
            connection.execute(schema.bookings.insert(), booking_of(number, at(19, days=1)).model_dump())
        return number

    assert second_after_first(book, book).endswith("8")


@pytest.mark.sqlite_only
def test_a_write_that_skips_the_disk_leaves_the_next_one_durable(database):
    def syncing(**options):
        with database.write(**options) as connection:
            return connection.exec_driver_sql("PRAGMA synchronous").scalar()

    usual = syncing()
    with pytest.raises(ZeroDivisionError), database.write(durable=False):
        raise ZeroDivisionError
    assert (syncing(durable=False), syncing()) == (1, usual)
