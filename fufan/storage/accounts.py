"""Staff accounts, their sign-ins, and the link that creates the first one."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, select

from fufan.restaurant.value import Value
from fufan.storage.rows import load, upsert
from fufan.storage.schema import accounts, setup_links, sign_ins, staff_tokens
from fufan.storage.sessions import hashed

Role = Literal["staff", "manager", "owner"]
ROLES: tuple[Role, ...] = ("staff", "manager", "owner")
"""Each may do all that the ones before it may."""

SIGN_IN_LIFETIME = timedelta(days=14)
SETUP_LINK_LIFETIME = timedelta(days=1)


class Account(Value):
    username: str
    name: str
    role: Role
    stores: tuple[str, ...]
    """An owner has every store, whatever this says."""
    password_hash: str = Field(repr=False)

    def is_at_least(self, role: Role) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)

    def covers(self, store_id: str) -> bool:
        return self.role == "owner" or store_id in self.stores


def everyone(connection: Connection) -> list[Account]:
    return load(connection, Account, select(accounts).order_by(accounts.c.username))


def named(connection: Connection, username: str) -> Account | None:
    return next(iter(load(connection, Account, select(accounts).filter_by(username=username))), None)


def save(connection: Connection, account: Account) -> None:
    upsert(connection, accounts, [account])
    connection.execute(setup_links.delete())


def remove(connection: Connection, username: str) -> None:
    connection.execute(accounts.delete().filter_by(username=username))


def sign_in(connection: Connection, username: str) -> str:
    """The token for the browser's cookie. Only its hash is kept."""
    token, now = secrets.token_urlsafe(32), datetime.now(UTC)
    connection.execute(sign_ins.delete().where(sign_ins.c.expires_at < now))
    row = {"token_hash": hashed(token), "username": username, "expires_at": now + SIGN_IN_LIFETIME}
    connection.execute(sign_ins.insert(), row)
    return token


def signed_in_with(connection: Connection, token: str) -> Account | None:
    current = (sign_ins.c.token_hash == hashed(token), sign_ins.c.expires_at > datetime.now(UTC))
    return next(iter(load(connection, Account, select(accounts).join(sign_ins).where(*current))), None)


def sign_out(connection: Connection, token: str) -> None:
    connection.execute(sign_ins.delete().filter_by(token_hash=hashed(token)))


def sign_out_everywhere(connection: Connection, username: str) -> None:
    connection.execute(sign_ins.delete().filter_by(username=username))
    connection.execute(staff_tokens.delete().filter_by(username=username))


def new_setup_token(connection: Connection) -> str | None:
    """None once there is an account. Earlier tokens stop working."""
    if everyone(connection):
        return None
    token = secrets.token_urlsafe(24)
    connection.execute(setup_links.delete())
    row = {"token_hash": hashed(token), "expires_at": datetime.now(UTC) + SETUP_LINK_LIFETIME}
    connection.execute(setup_links.insert(), row)
    return token


def is_setup_token(connection: Connection, token: str) -> bool:
    current = (setup_links.c.token_hash == hashed(token), setup_links.c.expires_at > datetime.now(UTC))
    return connection.execute(select(setup_links).where(*current)).first() is not None
