"""What guests thought of their chats."""

from datetime import UTC, datetime

from sqlalchemy import Connection, select

from fufan.storage.ledger import Guest
from fufan.storage.rows import upsert_statement
from fufan.storage.schema import ratings


def save(connection: Connection, guest: Guest, stars: int) -> None:
    """A chat has one rating, the latest."""
    given = {"stars": stars, "rated_at": datetime.now(UTC)}
    insert = upsert_statement(connection, ratings).values(session_id=guest.session_id, store_id=guest.store_id, **given)
    connection.execute(insert.on_conflict_do_update(index_elements=["session_id"], set_=given))


def of_session(connection: Connection, session_id: str) -> int | None:
    stars: int | None = connection.scalar(select(ratings.c.stars).filter_by(session_id=session_id))
    return stars
