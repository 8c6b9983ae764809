"""Which table a party gets."""

from collections.abc import Sequence
from datetime import datetime

from fufan.restaurant.catalogue import Seating, Table
from fufan.restaurant.records import Hold


def fitting_tables(tables: Sequence[Table], party_size: int, seating: Seating | None = None) -> list[Table]:
    """Smallest first. Rooms are for those who ask for one, and for parties too large for any table."""
    has_table = any(table.kind == "table" and table.seats >= party_size for table in tables)
    kind = "table" if has_table and seating != "room" else "room"
    fitting = (table for table in tables if table.kind == kind and table.min_party <= party_size <= table.seats)
    return sorted(fitting, key=lambda table: (table.seats, table.min_spend))


def free_table(
    tables: Sequence[Table],
    holds: Sequence[Hold],
    start: datetime,
    end: datetime,
    party_size: int,
    seating: Seating | None = None,
) -> Table | None:
    """The smallest table that fits and is free from `start` until `end`."""
    # Two times in one zone compare by the wall clock, which repeats an hour when daylight saving ends.
    since, until = start.timestamp(), end.timestamp()
    taken = {hold.table for hold in holds if hold.starts_at.timestamp() < until and since < hold.ends_at.timestamp()}
    return next((table for table in fitting_tables(tables, party_size, seating) if table.name not in taken), None)
