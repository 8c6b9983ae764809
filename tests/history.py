"""Orders and bookings to put into a test's database."""

from datetime import timedelta

from fufan.restaurant.records import Booking, Order, PricedLine
from fufan.storage import bookings, orders
from tests.diner import NOW


def at(hour, minute=0, days=0):
    return NOW.replace(hour=hour, minute=minute) + timedelta(days=days)


def order_of(number, *lines, **fields):
    """Each line is (dish, quantity, unit price)."""
    priced = tuple(PricedLine(item=item, quantity=quantity, unit_price=price) for item, quantity, price in lines)
    total = sum(line.quantity * line.unit_price for line in priced)
    usual = {"guest_id": "", "store_id": "lakeside", "placed_at": at(12), "status": "completed", "paid": True}
    return Order(**{**usual, "number": number, "lines": priced, "total": total, **fields})


def booking_of(number, start, party_size=4, table="B1", **fields):
    usual = {"guest_id": "", "store_id": "lakeside", "name": "顾青", "phone": "+8613700001111"}
    times = {"starts_at": start, "ends_at": start + timedelta(hours=2)}
    return Booking(**{**usual, **times, "number": number, "party_size": party_size, "table": table, **fields})


def give(diner, *records):
    """Those that name no guest become this diner's."""
    with diner.database.write() as connection:
        for record in records:
            save = orders.save if isinstance(record, Order) else bookings.save
            save(connection, record.but(guest_id=record.guest_id or diner.guest.id))
