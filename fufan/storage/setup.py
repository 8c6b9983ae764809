"""Brings a database to this release's schema, and fills an empty one from a restaurant folder."""

from datetime import datetime
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from fufan.folder import DEMO, read_folder
from fufan.settings import Settings
from fufan.storage import catalogues, schema, stock
from fufan.storage.database import Database, lock
from fufan.storage.rows import upsert


def open_database(settings: Settings) -> Database:
    location = settings.served_location()
    location.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    database = Database(location.database_url)
    migrate(database)
    fill(database, settings.restaurant or DEMO, settings.clock())
    return database


def migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", "fufan.storage:migrations")
    return config


def migrate(database: Database) -> None:
    with database.write() as connection:
        if not database.is_sqlite:
            # One worker migrates, and the others wait for however long that takes.
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        lock(connection, "migrations")
        config = migrations()
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise CommandError(f"{error}. A newer release of Fufan has probably upgraded this database.") from error


def fill(database: Database, restaurant: Path, now: datetime) -> None:
    """The folder is not even read once the database holds a restaurant, so later edits stay."""
    with database.write("catalogue") as connection:
        if catalogues.latest_version(connection):
            return
        folder = read_folder(restaurant, now=now)
        catalogues.save(connection, folder.catalogue)
        upsert(connection, schema.members, folder.members)
        upsert(connection, schema.held_coupons, folder.held_coupons)
        upsert(connection, schema.orders, folder.orders)
        upsert(connection, schema.bookings, folder.bookings)
        for store_id, items in folder.sold_out.items():
            for item in items:
                stock.set_sold_out(connection, store_id, item, True)
