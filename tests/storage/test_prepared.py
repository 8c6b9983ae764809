"""A prepared statement must do just what SQLAlchemy's own execution does."""

import pytest
from sqlalchemy import bindparam, select, text
from sqlalchemy.exc import OperationalError, StatementError

from fufan.storage import schema
from fufan.storage.prepared import Prepared, execute
from tests.history import at, booking_of


@pytest.mark.parametrize("table", [schema.orders, schema.bookings, schema.held_coupons])
def test_it_reads_the_same_values(database, table):
    query = select(table).where(table.c.guest_id == bindparam("guest")).order_by(*table.primary_key).limit(2)
    with database.read() as connection:
        assert Prepared(query).run(connection, guest="demo") == execute(connection, query, {"guest": "demo"}) != []


def test_what_it_writes_reads_back_and_rolls_back(database):
    booking = booking_of("B1", at(19, days=1)).model_dump()
    query = select(schema.bookings).filter_by(number="B1")
    with pytest.raises(ZeroDivisionError), database.write() as connection:
        Prepared(schema.bookings.insert()).run(connection, **booking)
        assert execute(connection, query, {}) == [booking]
        raise ZeroDivisionError
    with database.read() as connection:
        assert execute(connection, query, {}) == []


def test_a_missing_parameter_is_an_error(database):
    query = Prepared(select(schema.members).filter_by(id=bindparam("id")))
    with database.read() as connection, pytest.raises((KeyError, StatementError)):
        query.run(connection)


@pytest.mark.sqlite_only
def test_a_failure_is_an_outage_that_shows_no_values(database):
    with pytest.raises(OperationalError) as caught, database.write() as connection:
        connection.execute(text("DROP TABLE receipts"))
        Prepared(schema.receipts.insert()).run(connection, key="k", session_id="s", result="13800138000")
    assert "13800138000" not in str(caught.value)
