"""One record of each kind, put straight into the database."""

from datetime import timedelta
from types import SimpleNamespace

from fufan.restaurant.records import Booking, Order, PricedLine, Refund, Ticket
from fufan.storage import bookings, orders, tickets
from tests.diner import NOW


def seed(database, store_id="lakeside", text="plain", guest_id="demo", session_id="s_test", tag="1", note=None):
    """`text` fills every field that a guest or a menu can word; `note` overrides it in what a guest types freely."""
    note = note or text
    owner = {"guest_id": guest_id, "store_id": store_id}
    line = PricedLine(item=text, quantity=2, options=(text,), without=(text,), note=note, unit_price=5000)
    new = Order(number=f"7700{tag}1", placed_at=NOW, status="placed", lines=(line,), total=10000, **owner)
    new = new.but(table=text, address=text, progress=text, phone="+8613912345678")
    served = new.but(number=f"7700{tag}2", status="completed", paid=True)
    refund = Refund(
        number=f"R77{tag}", order=served.number, requested_at=NOW, status="review", amount=10000, units=(2,), **owner
    ).but(reason=note)
    start = NOW + timedelta(hours=1)
    booking = Booking(
        number=f"B77{tag}", starts_at=start, ends_at=start + timedelta(hours=2), party_size=2, table="A1", **owner
    ).but(name=text, note=note, phone="+8613912345678")
    ticket = Ticket(
        number=f"T77{tag}", session_id=session_id, opened_at=NOW, matter="complaint", notes=(note,), **owner
    ).but(summary=note)
    with database.write() as connection:
        orders.save(connection, new)
        orders.save(connection, served)
        orders.save_refund(connection, refund)
        bookings.save(connection, booking)
        tickets.save(connection, ticket)
    return SimpleNamespace(new=new, served=served, refund=refund, booking=booking, ticket=ticket)
