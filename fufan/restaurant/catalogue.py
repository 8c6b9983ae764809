"""What a chain offers: stores, dishes, coupons and policies. An edit makes a new catalogue."""

from datetime import time
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from fufan.restaurant.value import Language, Value

Service = Literal["dine_in", "takeaway", "delivery"]
Seating = Literal["table", "room"]


class Span(Value):
    """Part of a day. One that ends no later than it starts runs past midnight."""

    start: time
    end: time

    def __contains__(self, moment: time) -> bool:
        if self.start < self.end:
            return self.start <= moment < self.end
        return not self.end <= moment < self.start

    def __str__(self) -> str:
        return f"{self.start:%H:%M}-{self.end:%H:%M}"


def within(spans: tuple[Span, ...], moment: time) -> bool:
    """No spans means all day."""
    return not spans or any(moment in span for span in spans)


class Option(Value):
    name: str
    price: int = 0
    aliases: tuple[str, ...] = ()


class OptionGroup(Value):
    name: str
    pick: Literal["one", "any"]
    options: tuple[Option, ...]
    default: str | None = None


class Part(Value):
    """One dish of a set meal."""

    item: str
    quantity: int = 1


class Dish(Value):
    name: str
    price: int
    category: str = ""
    aliases: tuple[str, ...] = ()
    option_groups: tuple[str, ...] = ()
    spice: int = 0
    ingredients: tuple[str, ...] = ()
    allergens: tuple[str, ...] | None = None
    """None is unknown, which is never called safe; an empty tuple is none."""
    tags: tuple[str, ...] = ()
    serves: int | None = None
    includes: tuple[Part, ...] = ()
    hours: tuple[Span, ...] = ()
    calories: int | None = None
    monthly_sales: int | None = None
    description: str = ""
    photo: str = ""


class Coupon(Value):
    id: str
    name: str
    kind: Literal["amount", "percent", "item"]
    value: float = 0
    """Cents for `amount`, per cent for `percent`."""
    min_spend: int = 0
    max_discount: int | None = None
    items: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    hours: tuple[Span, ...] = ()
    weekdays: tuple[int, ...] = ()
    """Monday is 1."""
    stacks_with: tuple[str, ...] = ()


class Table(Value):
    name: str
    seats: int
    kind: Seating = "table"
    min_party: int = 1
    min_spend: int = 0


class Faq(Value):
    ask: tuple[str, ...]
    answer: str


class Passage(Value):
    """Part of an FAQ document."""

    source: str
    heading: str
    text: str


class Store(Value):
    id: str
    name: str
    address: str = ""
    phone: str = ""
    hours: tuple[Span, ...] = ()
    tables: tuple[Table, ...] = ()
    faq: tuple[Faq, ...] = ()
    services: tuple[Service, ...] = ("dine_in", "takeaway")
    prices: dict[str, int] = Field(default_factory=dict)
    """Dishes that cost something else here."""
    not_served: tuple[str, ...] = ()


class BookingPolicy(Value):
    minutes: int = 120
    days_ahead: int = 30
    min_notice_minutes: int = 30


class RefundPolicy(Value):
    auto_limit: int = 0
    within_hours: int = 24


class Policies(Value):
    booking: BookingPolicy = BookingPolicy()
    refund: RefundPolicy = RefundPolicy()


class Catalogue(Value):
    name: str
    assistant: str
    language: Language
    currency: str
    timezone: str
    country: str
    stores: tuple[Store, ...]
    dishes: tuple[Dish, ...]
    option_groups: tuple[OptionGroup, ...] = ()
    coupons: tuple[Coupon, ...] = ()
    policies: Policies = Policies()
    faq: tuple[Faq, ...] = ()
    passages: tuple[Passage, ...] = ()
    tools_off: tuple[str, ...] = ()
    pay_link: str = ""
    """A template for the address at which an order is paid. Without one, guests pay at the counter."""
    public_url: str = ""
    """Where guests reach the server, for table codes. Without one, the address that the console was opened at."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)
