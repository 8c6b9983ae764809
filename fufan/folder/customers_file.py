"""`customers.yaml`: members with their coupons, orders and bookings. It is history, and is taken as it stands."""

import re
from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import get_args

from fufan.folder import values
from fufan.folder.document import Section
from fufan.folder.faults import Problem
from fufan.restaurant.catalogue import Catalogue, Seating, Service, Store
from fufan.restaurant.options import Picks
from fufan.restaurant.records import Booking, HeldCoupon, Hold, Member, Order, OrderStatus, PricedLine
from fufan.restaurant.seating import free_table

_AGO = re.compile(r"([+-]\d{1,4})([mhd])")
_DAY_AND_TIME = re.compile(r"(?:([+-]\d{1,4})d|(\S+?))[ T](\d{1,2}):(\d.*)")
_UNITS = {"m": timedelta(minutes=1), "h": timedelta(hours=1), "d": timedelta(days=1)}
_BOOKING_STATUSES = get_args(Booking.model_fields["status"].annotation)


class Customers:
    """The records of the members read so far."""

    def __init__(self, catalogue: Catalogue, now: datetime) -> None:
        self.members: list[Member] = []
        self.held_coupons: list[HeldCoupon] = []
        self.orders: list[Order] = []
        self.bookings: list[Booking] = []
        self._catalogue = catalogue
        self._stores = {store.id: store for store in catalogue.stores}
        self._dishes = {dish.name: dish for dish in catalogue.dishes}
        self._groups = {group.name: group for group in catalogue.option_groups}
        self._now = now.astimezone(catalogue.zone).replace(microsecond=0)
        self._taken: defaultdict[str, set[str]] = defaultdict(set)
        self._holds: defaultdict[str, list[Hold]] = defaultdict(list)

    def read(self, entry: Section) -> None:
        member = Member(id=self._unique(entry, "id", "member"), name=entry.text("name"), phone=entry.text("phone"))
        self.members.append(member)
        self.held_coupons += [self._coupon(each, member, n) for n, each in enumerate(entry.sections("coupons"), 1)]
        self.orders += [self._order(each, member) for each in entry.sections("orders")]
        self.bookings += [self._booking(each, member) for each in entry.sections("bookings")]

    def _unique(self, entry: Section, key: str, kind: str) -> str:
        name = entry.name(key)
        if name and name in self._taken[kind]:
            entry.report(key, Problem("repeated", name=name))
        self._taken[kind].add(name)
        return name

    def _store(self, entry: Section) -> Store:
        if len(self._stores) == 1 and not entry.text("store"):
            return self._catalogue.stores[0]
        store_id = _reference(entry, "store", self._stores, "unknown_store")
        return self._stores.get(store_id) or Store(id=store_id, name=store_id)

    def _moment(self, text: str) -> datetime:
        """`2027-03-05 12:10`, or counted from now: `-2h`, `+1d 18:30`."""
        if ago := _AGO.fullmatch(text):
            return self._now + int(ago[1]) * _UNITS[ago[2]]
        if not (match := _DAY_AND_TIME.fullmatch(text.replace("：", ":"))):
            raise Problem("not_a_moment", value=text)
        try:
            day = self._now.date() + timedelta(int(match[1])) if match[1] else values.day(match[2])
            moment = datetime.fromisoformat(f"{day}T{match[3]:0>2}:{match[4].replace(' ', '')}")
            return moment.replace(tzinfo=moment.tzinfo or self._now.tzinfo).astimezone(self._now.tzinfo)
        except (ValueError, OverflowError) as error:
            raise Problem("not_a_moment", value=text) from error

    def _coupon(self, entry: Section, member: Member, position: int) -> HeldCoupon:
        return HeldCoupon(
            id=f"{member.id}-{position}",
            guest_id=member.id,
            coupon=_reference(entry, "coupon", [coupon.id for coupon in self._catalogue.coupons], "unknown_coupon"),
            expires=entry.get("expires", values.day, None),
            used=entry.get("used", values.flag, False),
        )

    def _order(self, entry: Section, member: Member) -> Order:
        store = self._store(entry)
        paid = entry.get("paid", values.money, None)
        lines = tuple(self._line(each, store) for each in entry.sections("lines"))
        return Order(
            number=self._unique(entry, "number", "order"),
            guest_id=member.id,
            store_id=store.id,
            placed_at=entry.need("placed_at", self._moment, self._now),
            status=entry.get("status", values.one_of(get_args(OrderStatus)), "completed"),
            lines=lines,
            total=sum(line.unit_price * line.quantity for line in lines) if paid is None else paid,
            paid=paid is not None,
            service=entry.get("service", values.one_of(get_args(Service)), "dine_in"),
            table=entry.text("table"),
            address=entry.text("address"),
            progress=entry.text("progress"),
        )

    def _line(self, entry: Section, store: Store) -> PricedLine:
        item = entry.name("item")
        dish = self._dishes.get(item)
        groups = [self._groups[name] for name in dish.option_groups if name in self._groups] if dish else []
        picks = Picks.of(groups, entry.names("options"))
        listed = store.prices.get(item, dish.price) + picks.price if dish else None
        unit_price = entry.get("unit_price", values.money, listed)
        if unit_price is None and item and self._dishes:
            entry.report("item", Problem("unpriced_dish", name=item))
        quantity = entry.get("quantity", values.count, 1)
        if quantity < 1:
            entry.report("quantity", Problem("not_positive"))
        return PricedLine(
            item=item,
            quantity=quantity,
            options=(*picks.names, *picks.strays),
            without=entry.names("without"),
            note=entry.text("note"),
            unit_price=unit_price or 0,
        )

    def _booking(self, entry: Section, member: Member) -> Booking:
        store = self._store(entry)
        number = self._unique(entry, "number", "booking")
        start = entry.need("at", self._moment, self._now)
        end = start + timedelta(minutes=self._catalogue.policies.booking.minutes)
        party_size = entry.need("party_size", values.count, 1)
        seating = entry.get("kind", values.one_of(get_args(Seating)), None)
        status = entry.get("status", values.one_of(_BOOKING_STATUSES), "booked")
        table = free_table(store.tables, self._holds[store.id], start, end, party_size, seating)
        if table and status in ("booked", "seated"):
            self._holds[store.id].append(Hold(table=table.name, starts_at=start, ends_at=end, booking=number))
        return Booking(
            number=number,
            guest_id=member.id,
            store_id=store.id,
            starts_at=start,
            ends_at=end,
            party_size=party_size,
            table=table.name if table else "",
            kind=table.kind if table else seating or "table",
            status=status,
            name=member.name,
            phone=member.phone,
            note=entry.text("note"),
        )


def _reference(entry: Section, key: str, known: Collection[str], problem: str) -> str:
    name = entry.name(key)
    if name and name not in known:
        entry.report(key, Problem(problem, name=name))
    return name
