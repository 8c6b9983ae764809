"""Tokens with which the browser extension acts for a member of staff. Only their hashes are kept."""

import secrets
from datetime import UTC, datetime

from sqlalchemy import Connection, select

from fufan.restaurant.value import Value
from fufan.storage.accounts import Account
from fufan.storage.rows import load, upsert
from fufan.storage.schema import accounts, staff_tokens
from fufan.storage.sessions import hashed

PREFIX = "fufan_staff_"
"""By which the extension tells such a token from the API key, and refuses to keep the key."""


class StaffToken(Value):
    token_hash: str
    username: str
    label: str
    made_at: datetime


def make(connection: Connection, username: str, label: str) -> str:
    token = PREFIX + secrets.token_urlsafe(32)
    kept = StaffToken(token_hash=hashed(token), username=username, label=label, made_at=datetime.now(UTC))
    upsert(connection, staff_tokens, [kept])
    return token


def seen_by(connection: Connection, account: Account) -> list[StaffToken]:
    """An owner sees everyone's, and so can revoke those of a lost laptop."""
    query = select(staff_tokens).order_by(staff_tokens.c.made_at.desc())
    return load(
        connection, StaffToken, query if account.role == "owner" else query.filter_by(username=account.username)
    )


def revoke(connection: Connection, token: StaffToken) -> None:
    connection.execute(staff_tokens.delete().filter_by(token_hash=token.token_hash))


def holder_of(connection: Connection, token: str) -> Account | None:
    query = select(accounts).join(staff_tokens).where(staff_tokens.c.token_hash == hashed(token))
    return next(iter(load(connection, Account, query)), None)
