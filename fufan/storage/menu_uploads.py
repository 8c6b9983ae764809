"""The menu that each account has previewed and not yet applied. Any worker can then apply it."""

from sqlalchemy import Connection, select

from fufan.storage.schema import menu_uploads
from fufan.storage.sessions import hashed


def keep(connection: Connection, username: str, menu: bytes) -> str:
    """Replaces the account's earlier upload, and returns a digest to ask for this one by."""
    digest = hashed(menu.decode())
    discard(connection, username)
    connection.execute(menu_uploads.insert().values(username=username, digest=digest, menu=menu))
    return digest


def find(connection: Connection, username: str, digest: str) -> bytes | None:
    menu: bytes | None = connection.scalar(select(menu_uploads.c.menu).filter_by(username=username, digest=digest))
    return menu


def discard(connection: Connection, username: str) -> None:
    connection.execute(menu_uploads.delete().filter_by(username=username))
