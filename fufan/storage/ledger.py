"""One guest's view of the database for one turn. It can reach no other guest's records."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any, Literal, TypeVar

from sqlalchemy import Connection

from fufan.restaurant.menu import Chain
from fufan.restaurant.records import Booking, HeldCoupon, Hold, Member, Order, Preference, Refund, Ticket
from fufan.restaurant.value import Language, Value
from fufan.storage import bookings, catalogues, duty, members, orders, receipts, stock, tickets
from fufan.storage.database import Database
from fufan.storage.numbers import unused_number
from fufan.storage.tape import Tape
from fufan.storage.turns import CATALOGUE_FACT

T = TypeVar("T")


class Guest(Value):
    session_id: str
    store_id: str
    customer_id: str | None = None
    table: str = ""
    language: Language | None = None
    client: str | None = None
    """A digest of the address that opened the session, unless the API key did."""

    @property
    def id(self) -> str:
        """Whom records belong to: the member, or else this one session."""
        return self.customer_id or f"guest:{self.session_id}"


class Ledger:
    def __init__(
        self, database: Database, guest: Guest, tape: Tape | None = None, chains: Mapping[int, Chain] | None = None
    ) -> None:
        """A replay gives the `tape`, and as `chains` the versions of the catalogue that it names."""
        self.guest = guest
        self.tape = tape or Tape()
        self._database = database
        self._chains = chains or {}

    def latest_chain(self, known: Chain) -> Chain:
        """`known`, unless the catalogue has been edited since."""
        version = self._read(CATALOGUE_FACT, int, catalogues.latest_version)
        if version <= known.version:
            return known
        return self._chains.get(version) or catalogues.Catalogues(self._database).version(version)

    def sold_out(self) -> list[str]:
        return self._read("sold_out", list[str], stock.sold_out, self.guest.store_id)

    def is_staffed(self) -> bool:
        return self._read("staffed", bool, duty.is_staffed, self.guest.store_id)

    def member(self) -> Member | None:
        if not self.guest.customer_id:
            return None
        return next(iter(self._read("member", list[Member], members.with_id, self.guest.id)), None)

    def coupons(self) -> list[HeldCoupon]:
        """Used and expired ones too."""
        if not self.guest.customer_id:
            return []
        return self._read("coupons", list[HeldCoupon], members.coupons_of, self.guest.id)

    def orders(self) -> list[Order]:
        """The most recent ones from all stores, newest first."""
        return self._read("orders", list[Order], orders.of_guest, self.guest.id)

    def order(self, number: str) -> Order | None:
        return next(iter(self._read(f"order {number}", list[Order], orders.of_guest, self.guest.id, number)), None)

    def refunds(self) -> list[Refund]:
        return self._read("refunds", list[Refund], orders.refunds_of, self.guest.id)

    def bookings(self) -> list[Booking]:
        """From all stores, earliest first."""
        return self._read("bookings", list[Booking], bookings.of_guest, self.guest.id)

    def open_bookings_of_client(self, now: datetime) -> int:
        """Made by any guest at this session's address."""
        if not self.guest.client:
            return 0
        return self._read("client's bookings", int, bookings.count_open_of_client, self.guest.client, now)

    def holds(self, start: datetime, end: datetime) -> list[Hold]:
        """Everyone's bookings and blocks at this store that overlap this stretch of time."""
        store_id = self.guest.store_id
        name = f"holds {store_id} {start:%FT%H:%M} {end:%FT%H:%M}"
        return self._read(name, list[Hold], bookings.holds, store_id, start, end)

    def tickets(self) -> list[Ticket]:
        """Newest first."""
        return self._read("tickets", list[Ticket], tickets.of_guest, self.guest.id)

    def receipt(self, key: str) -> str:
        """What the guest was to be told of the write with this key; empty if it never ran."""
        return self._read(f"receipt {key}", str, receipts.find, key)

    def new_number(self, kind: Literal["order", "booking", "refund", "ticket"], today: date) -> str:
        return self._read(f"new {kind}", str, unused_number, kind, today)

    def new_proposal_id(self, step: int) -> str:
        return self.tape.take(f"new proposal {step}", str, lambda: f"p_{secrets.token_urlsafe(12)}")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Reads inside it are fresh, and nobody else changes this guest's or store's records meanwhile."""
        self.tape.expire()
        try:
            with self._database.write(f"guest {self.guest.id}", f"store {self.guest.store_id}"):
                yield
        finally:
            self.tape.expire()

    def place_order(self, order: Order) -> None:
        """Also spends its coupons."""
        self._write(orders.place, order)

    def save_order(self, order: Order) -> None:
        self._write(orders.save, order)

    def cancel_order(self, order: Order) -> None:
        """Also gives its coupons back."""
        self._write(orders.cancel, order)

    def add_refund(self, refund: Refund) -> None:
        self._write(orders.save_refund, refund)

    def save_booking(self, booking: Booking) -> None:
        self._write(bookings.save, booking)

    def save_ticket(self, ticket: Ticket) -> None:
        self._write(tickets.save, ticket)

    def save_preferences(self, preferences: tuple[Preference, ...]) -> None:
        self._write(members.save_preferences, self.guest.id, preferences)

    def save_receipt(self, key: str, text: str) -> None:
        self._write(receipts.save, key, self.guest.session_id, text)

    def _read(self, name: str, shape: type[T], query: Callable[..., T], *arguments: Any) -> T:
        def load() -> T:
            with self._database.read() as connection:
                return query(connection, *arguments)

        return self.tape.take(name, shape, load)

    def _write(self, change: Callable[..., None], *arguments: Any) -> None:
        connection: Connection = self._database.open_transaction()
        change(connection, *arguments)
