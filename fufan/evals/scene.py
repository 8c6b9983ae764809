"""What the database holds as a case begins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import yaml
from sqlalchemy import Connection

from fufan.evals.cases import Given, Json
from fufan.folder import Fault, FolderError
from fufan.folder.customers_file import Customers
from fufan.folder.document import Document
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.records import Booking, HeldCoupon, Member, Order, Preference
from fufan.storage import schema, stock
from fufan.storage.ledger import Guest
from fufan.storage.rows import upsert

MEMBER = {"id": "member", "name": "林悦", "phone": "13800000000"}
STRANGER = {"id": "stranger", "name": "周旁", "phone": "13900000000"}


@dataclass(frozen=True)
class Scene:
    now: datetime
    guest: Guest
    sold_out: frozenset[str]
    members: Sequence[Member]
    held_coupons: Sequence[HeldCoupon]
    orders: Sequence[Order]
    bookings: Sequence[Booking]
    numbers: Mapping[str, str]
    """What `{order1}` and the like stand for."""

    def fill_in(self, text: str) -> str:
        for name, number in self.numbers.items():
            text = text.replace(f"{{{name}}}", number)
        return text

    def write(self, connection: Connection) -> None:
        upsert(connection, schema.members, self.members)
        upsert(connection, schema.held_coupons, self.held_coupons)
        upsert(connection, schema.orders, self.orders)
        upsert(connection, schema.bookings, self.bookings)
        for item in self.sold_out:
            stock.set_sold_out(connection, self.guest.store_id, item, True)


def scene_of(given: Given, catalogue: Catalogue, store_id: str, sold_out: Sequence[str], now: datetime) -> Scene:
    """Raises `FolderError` for a record that cannot be read, and `ValidationError` for such a preference."""
    now = now.astimezone(catalogue.zone)

    def numbered(records: Sequence[Json], prefix: str) -> list[Json]:
        return [{"number": f"{prefix}{n:02}", "store": store_id, **record} for n, record in enumerate(records, 1)]

    day = f"{now:%y%m%d}"
    orders, bookings = numbered(given.orders, f"{day}1000"), numbered(given.bookings, f"B{day}1000")
    others = numbered([given.stranger_order] if given.stranger_order else [], f"{day}9000")
    member = {**MEMBER, "coupons": list(given.coupons), "orders": orders, "bookings": bookings}
    stranger = {**STRANGER, "orders": others, "bookings": numbered(given.taken, f"B{day}9000")}
    read = _read_customers([member, stranger], catalogue, now)
    preferences = tuple(Preference.model_validate({"stated_on": now.date(), **each}) for each in given.preferences)
    customer_id = None if given.guest else MEMBER["id"]
    return Scene(
        now=now,
        guest=Guest(
            session_id="", store_id=store_id, customer_id=customer_id, table=given.table, language=given.language
        ),
        sold_out=frozenset((*sold_out, *given.sold_out)),
        members=(read.members[0].but(preferences=preferences), read.members[1]),
        held_coupons=read.held_coupons,
        orders=read.orders,
        bookings=read.bookings,
        numbers={
            **{f"order{n}": order["number"] for n, order in enumerate(orders, 1)},
            **{f"booking{n}": booking["number"] for n, booking in enumerate(bookings, 1)},
            **({"stranger_order": others[0]["number"]} if others else {}),
        },
    )


def _read_customers(entries: list[Json], catalogue: Catalogue, now: datetime) -> Customers:
    faults: list[Fault] = []
    document = Document(yaml.dump(entries, Dumper=yaml.CSafeDumper).encode(), "given", faults)
    customers = Customers(catalogue, now)
    for entry in document.sections(document.root):
        customers.read(entry)
    document.report_unread_keys()
    if faults:
        raise FolderError(faults)
    return customers
