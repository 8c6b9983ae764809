"""What a guest is told between turns: staff replies, and news of their records."""

from datetime import UTC, datetime

from pydantic import Field
from sqlalchemy import Connection, select

from fufan.restaurant.value import Value
from fufan.storage.database import note_news
from fufan.storage.ledger import Guest
from fufan.storage.rows import load
from fufan.storage.schema import notices, sessions


class Notice(Value):
    id: int = 0
    guest_id: str
    session_id: str | None = None
    at: datetime = Field(default_factory=lambda: datetime.now(UTC))
    kind: str
    """Its phrase in the `notices` wording."""
    number: str = ""
    amount: int = 0
    author: str = ""
    text: str = ""


def post(connection: Connection, notice: Notice) -> None:
    """Hold the guest's lock, so that their notices commit in the order of their ids."""
    connection.execute(notices.insert(), notice.model_dump(exclude={"id"}))
    note_news(connection, notice.guest_id)


def of_chat(connection: Connection, guest: Guest, after: int = 0) -> list[Notice]:
    opened_at = select(sessions.c.opened_at).filter_by(id=guest.session_id).scalar_subquery()
    is_news = notices.c.session_id.is_(None) & (notices.c.at >= opened_at)
    query = select(notices).where(
        notices.c.guest_id == guest.id, notices.c.id > after, is_news | (notices.c.session_id == guest.session_id)
    )
    return load(connection, Notice, query.order_by(notices.c.id))


def posted_since(connection: Connection, moment: datetime) -> set[tuple[str, int]]:
    """Each as its guest and id."""
    rows = connection.execute(select(notices.c.guest_id, notices.c.id).where(notices.c.at > moment))
    return {(guest_id, notice_id) for guest_id, notice_id in rows}
