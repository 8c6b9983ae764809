"""Selling a dish out, and bringing it back."""

from fufan.staff.changes import Actor
from fufan.storage import audit, stock


def set_sold_out(actor: Actor, store_id: str, item: str, is_sold_out: bool) -> None:
    with actor.database.write(f"store {store_id}") as connection:
        if (item in stock.sold_out(connection, store_id)) != is_sold_out:
            stock.set_sold_out(connection, store_id, item, is_sold_out)
            audit.record(connection, actor.name, "audit.sold_out" if is_sold_out else "audit.back_on", item, store_id)
