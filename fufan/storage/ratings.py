"""What guests thought of their chats."""

from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime

from sqlalchemy import Connection, func, select

from fufan.storage.ledger import Guest
from fufan.storage.rows import upsert_statement
from fufan.storage.schema import ratings


def save(connection: Connection, guest: Guest, stars: int) -> None:
    """A chat has one rating, the latest."""
    given = {"stars": stars, "rated_at": datetime.now(UTC)}
    row = {"session_id": guest.session_id, "store_id": guest.store_id, **given}
    insert = upsert_statement(connection.dialect.name, ratings).values(row)
    connection.execute(insert.on_conflict_do_update(index_elements=["session_id"], set_=given))


def of_session(connection: Connection, session_id: str) -> int | None:
    stars: int | None = connection.scalar(select(ratings.c.stars).filter_by(session_id=session_id))
    return stars


def by_store(
    connection: Connection, store_ids: Collection[str], since: datetime | None = None
) -> dict[str, Counter[int]]:
    """How many chats got each number of stars."""
    c = ratings.c
    query = select(c.store_id, c.stars, func.count()).where(c.store_id.in_(store_ids)).group_by(c.store_id, c.stars)
    found: dict[str, Counter[int]] = {store_id: Counter() for store_id in store_ids}
    for store_id, stars, count in connection.execute(query.where(c.rated_at >= since) if since else query):
        found[store_id][stars] = count
    return found
