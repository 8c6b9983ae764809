"""What each store has run out of."""

from sqlalchemy import Connection, bindparam, select

from fufan.storage import schema
from fufan.storage.prepared import Prepared

_table = schema.sold_out
_OF_STORE = Prepared(select(_table.c.item).where(_table.c.store_id == bindparam("store_id")).order_by(_table.c.item))


def sold_out(connection: Connection, store_id: str) -> list[str]:
    return _OF_STORE.scalars(connection, store_id=store_id)


def set_sold_out(connection: Connection, store_id: str, item: str, is_sold_out: bool) -> None:
    connection.execute(_table.delete().filter_by(store_id=store_id, item=item))
    if is_sold_out:
        connection.execute(_table.insert().values(store_id=store_id, item=item))


def rename(connection: Connection, item: str, new_name: str | None) -> None:
    """In every store. None forgets the dish."""
    if new_name:
        connection.execute(_table.delete().filter_by(item=new_name))
        connection.execute(_table.update().filter_by(item=item).values(item=new_name))
    else:
        connection.execute(_table.delete().filter_by(item=item))
