"""The rules for staff accounts and their passwords."""

import re
from collections.abc import Collection
from functools import cache

from pwdlib import PasswordHash
from sqlalchemy import Connection

from fufan.staff.changes import NotFound, Refused
from fufan.storage import accounts, audit
from fufan.storage.accounts import Account, Role

LOCK = "accounts"
"""Changes hold this lock, so that two of them cannot leave the chain without an owner."""
SHORTEST_PASSWORD = 10
LONGEST_PASSWORD = 200
LONGEST_NAME = 40

_USERNAME = re.compile(rf"\w[\w.@-]{{0,{LONGEST_NAME - 1}}}")
_HASHER = PasswordHash.recommended()


def as_username(typed: str) -> str:
    return typed.strip().casefold()


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refused("refusals.password_length", shortest=SHORTEST_PASSWORD, longest=LONGEST_PASSWORD)
    return _HASHER.hash(password)


def has_password(account: Account | None, password: str) -> bool:
    """As slow for an unknown account as for a known one, so that timing names nobody."""
    return _HASHER.verify(password, account.password_hash if account else _nobodys_hash()) and account is not None


def new_account(username: str, name: str, role: Role, stores: Collection[str], password: str) -> Account:
    username = as_username(username)
    if not _USERNAME.fullmatch(username):
        raise Refused("refusals.username_shape", longest=LONGEST_NAME)
    name, password_hash = name.strip() or username, hash_password(password)
    return Account(username=username, name=name, role=role, stores=tuple(stores), password_hash=password_hash)


def add(connection: Connection, by: str, account: Account) -> None:
    if accounts.named(connection, account.username):
        raise Refused("refusals.username_taken", username=account.username)
    _save(connection, account)
    audit.record(connection, by, "audit.account_added", account.username)


def change(connection: Connection, by: str, username: str, **changes: object) -> None:
    """A new `password_hash` signs the account out everywhere."""
    _save(connection, _existing(connection, username).but(**changes))
    if "password_hash" in changes:
        accounts.sign_out_everywhere(connection, username)
    audit.record(connection, by, f"audit.{'password' if 'password_hash' in changes else 'account'}_changed", username)


def remove(connection: Connection, by: str, username: str) -> None:
    accounts.remove(connection, _existing(connection, username).username)
    _require_an_owner(connection)
    audit.record(connection, by, "audit.account_removed", username)


def _existing(connection: Connection, username: str) -> Account:
    if account := accounts.named(connection, username):
        return account
    raise NotFound(username)


def _save(connection: Connection, account: Account) -> None:
    if account.role != "owner" and not account.stores:
        raise Refused("refusals.needs_store")
    accounts.save(connection, account)
    _require_an_owner(connection)


def _require_an_owner(connection: Connection) -> None:
    if all(account.role != "owner" for account in accounts.everyone(connection)):
        raise Refused("refusals.needs_owner")


@cache
def _nobodys_hash() -> str:
    return _HASHER.hash("")
