"""Dishes' photos. They are in the database so that every host serves them and a backup holds them."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, select

from fufan.storage.schema import photos

_GRACE = timedelta(days=1)
"""A photo is stored before the dish that will show it."""


def save(connection: Connection, name: str, picture: bytes) -> None:
    connection.execute(photos.delete().filter_by(name=name))
    connection.execute(photos.insert().values(name=name, stored_at=datetime.now(UTC), picture=picture))


def named(connection: Connection, name: str) -> bytes | None:
    picture: bytes | None = connection.scalar(select(photos.c.picture).filter_by(name=name))
    return picture


def forget_all_but(connection: Connection, names: Collection[str]) -> None:
    is_old = photos.c.stored_at < datetime.now(UTC) - _GRACE
    connection.execute(photos.delete().where(is_old, photos.c.name.not_in(names)))
