"""Every version of the catalogue, each kept whole: an edit applies entirely or not at all, and old turns replay."""

import zlib
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache

from sqlalchemy import Connection, func, select

from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.menu import Chain
from fufan.storage.database import Database
from fufan.storage.schema import catalogues

LATEST = select(func.max(catalogues.c.version))


def latest_version(connection: Connection) -> int:
    """0 in an empty database."""
    return connection.scalar(LATEST) or 0


def last_saved_at(connection: Connection) -> datetime:
    moment: datetime = connection.execute(select(func.max(catalogues.c.saved_at))).scalar_one()
    return moment


def save(connection: Connection, catalogue: Catalogue) -> None:
    document = zlib.compress(catalogue.model_dump_json().encode())
    version = latest_version(connection) + 1
    connection.execute(catalogues.insert().values(version=version, saved_at=datetime.now(UTC), document=document))


class Catalogues:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.version = lru_cache(maxsize=4)(self._load)

    def current(self) -> Chain:
        with self._database.read() as connection:
            latest = latest_version(connection)
        return self.version(latest)

    def edit(self, change: Callable[[Catalogue], Catalogue]) -> None:
        """`change` runs in the transaction, on the latest version, so two editors cannot undo each other."""
        with self._database.write("catalogue") as connection:
            save(connection, change(self.current().catalogue))

    def _load(self, version: int) -> Chain:
        with self._database.read() as connection:
            document = connection.execute(select(catalogues.c.document).filter_by(version=version)).scalar_one()
        return Chain(Catalogue.model_validate_json(zlib.decompress(document)), version)
