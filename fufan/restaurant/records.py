"""What a restaurant keeps about its guests."""

from datetime import date, datetime
from typing import Literal

from fufan.restaurant.catalogue import Seating, Service
from fufan.restaurant.value import Value

OrderStatus = Literal["placed", "preparing", "ready", "delivering", "completed", "cancelled"]


class Line(Value):
    """Some units of a dish, all made the same way."""

    item: str
    quantity: int = 1
    options: tuple[str, ...] = ()
    """Defaults included."""
    without: tuple[str, ...] = ()
    note: str = ""


class PricedLine(Line):
    unit_price: int
    """Options included."""


class Preference(Value):
    """Something lasting that a member said of themselves."""

    kind: Literal["allergy", "avoid", "like", "vegetarian", "no_spice"]
    subject: str = ""
    stated_on: date


class Member(Value):
    id: str
    name: str = ""
    phone: str = ""
    preferences: tuple[Preference, ...] = ()


class HeldCoupon(Value):
    """One single-use copy of a coupon."""

    id: str
    guest_id: str
    coupon: str
    expires: date | None = None
    used: bool = False


class Order(Value):
    number: str
    guest_id: str
    store_id: str
    placed_at: datetime
    status: OrderStatus
    lines: tuple[PricedLine, ...]
    total: int
    paid: bool = False
    held_coupons: tuple[str, ...] = ()
    service: Service = "dine_in"
    table: str = ""
    phone: str = ""
    address: str = ""
    progress: str = ""
    """What the till last said of the delivery."""
    paid_back: bool = False
    """Whether a cancelled order's payment has gone back to the guest."""
    external: bool = False
    """Placed elsewhere, and reported by the till."""
    allergies: tuple[str, ...] = ()
    """Those stated when it was placed, for the kitchen."""


class Refund(Value):
    number: str
    guest_id: str
    store_id: str
    order: str
    requested_at: datetime
    status: Literal["approved", "review", "refused"]
    amount: int
    units: tuple[int, ...]
    """How many units of each of the order's lines it covers."""
    reason: str = ""
    paid_out: bool = False


class Booking(Value):
    number: str
    guest_id: str
    store_id: str
    starts_at: datetime
    ends_at: datetime
    party_size: int
    table: str
    kind: Seating = "table"
    status: Literal["booked", "seated", "no_show", "cancelled"] = "booked"
    name: str = ""
    phone: str = ""
    note: str = ""


class Hold(Value):
    """A table that is not free for a while, with nothing about who holds it but the booking's number."""

    table: str
    starts_at: datetime
    ends_at: datetime
    booking: str = ""


class Ticket(Value):
    number: str
    guest_id: str
    store_id: str
    session_id: str
    opened_at: datetime
    matter: Literal["complaint", "safety", "person", "favour", "failure", "allergy"]
    notes: tuple[str, ...]
    status: Literal["open", "closed"] = "open"
    urgent: bool = False
    summary: str = ""
    categories: tuple[str, ...] = ()
