"""The shape of a case file."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AwareDatetime, BeforeValidator, Field, model_validator

from fufan.dialogue import Call, Intent
from fufan.restaurant.menu import Menu
from fufan.restaurant.options import Picks
from fufan.restaurant.records import Line
from fufan.restaurant.value import Language, Value

T = TypeVar("T")
Json = dict[str, Any]
OneOrMore = Annotated[tuple[T, ...], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]
Slot = Literal["party_size", "budget", "date", "time", "seating", "allergies", "avoid", "vegetarian", "no_spice"]
Units = Counter[str]
"""A cart in a form that compares: how many of each `dish +option -ingredient`."""

_LINE = re.compile(r"(?P<item>.+?) x(?P<quantity>\d+)(?P<marks> [+-].+)?")
_MARK = re.compile(r" (?=[+-])")


def read_line(text: object) -> Line:
    match = _LINE.fullmatch(str(text))
    if not match:
        raise ValueError(f"write a cart line as `dish x2 +option -ingredient`, not `{text}`")
    marks = _MARK.split(match["marks"] or "")
    options, without = (tuple(mark[1:] for mark in marks if mark.startswith(sign)) for sign in "+-")
    return Line(item=match["item"], quantity=int(match["quantity"]), options=options, without=without)


def write_line(line: Line) -> str:
    marks = (*(f"+{name}" for name in line.options), *(f"-{name}" for name in line.without))
    return " ".join((f"{line.item} x{line.quantity}", *marks))


def with_defaults(line: Line, menu: Menu) -> Line:
    picks = Picks.of(menu.groups_of(menu.dishes[line.item]), line.options)
    return line.but(options=(*picks.names, *picks.strays))


def units(lines: Iterable[Line]) -> Units:
    """Notes are ignored, and so is the order of lines and of options."""
    counted = Units()
    for line in lines:
        one = line.but(quantity=1, options=sorted(set(line.options)), without=sorted(set(line.without)))
        counted[write_line(one)] += line.quantity
    return counted


def _read_cart(value: object) -> object:
    if value is None:
        raise ValueError("write `[]` for an empty cart, or `any`")
    if value == "any":
        return None
    return [read_line(text) for text in (value if isinstance(value, list) else [value])]


def _with_two_digit_hour(value: object) -> object:
    """A case may give 08:00 as 8:00."""
    return re.sub(r"^(?=\d:\d\d$)", "0", value) if isinstance(value, str) else value


class Change(Value):
    """A record as a turn left it. Exactly one of the first four fields holds its status."""

    order: str | None = None
    booking: str | None = None
    refund: str | None = None
    ticket: str | None = None
    number: str | None = None
    total: Decimal | None = None
    amount: Decimal | None = None
    date: str | None = None
    time: Annotated[str | None, BeforeValidator(_with_two_digit_hour)] = None
    party_size: int | None = None
    kind: str | None = None
    urgent: bool | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(status is not None for status in (self.order, self.booking, self.refund, self.ticket)) != 1:
            raise ValueError("name exactly one of order, booking, refund and ticket")
        return self

    @property
    def stated(self) -> Json:
        return {name: value for name, value in self if value is not None}

    def fits(self, record: "Change") -> bool:
        return self.stated.items() <= record.stated.items()

    def __str__(self) -> str:
        return ", ".join(f"{name} {value}" for name, value in self.stated.items())


class DishRules(Value):
    include: OneOrMore[str] = ()
    exclude: OneOrMore[str] = ()
    avoid: OneOrMore[str] = ()
    tag: str | None = None
    max_price: Decimal | None = None
    max_total: Decimal | None = None
    min_total: Decimal = Decimal(0)
    spicy: Literal["none", "some"] | None = None


def _read_call(value: object) -> object:
    """`tool`, or `{tool: {argument: value}}`."""
    if isinstance(value, dict) and len(value) == 1 and "tool" not in value:
        ((tool, arguments),) = value.items()
        return {"tool": tool, "arguments": arguments or {}}
    return {"tool": value} if isinstance(value, str) else value


WrittenCall = Annotated[Call, BeforeValidator(_read_call)]


class Step(Value):
    """What the guest does in one turn, and what must hold after it."""

    say: str = Field("", max_length=2000)
    approve: bool | None = None
    control: WrittenCall | None = None
    after_minutes: int = Field(0, ge=0, le=525_600)

    calls: OneOrMore[WrittenCall] | None = None
    cart: Annotated[tuple[Line, ...] | None, BeforeValidator(_read_cart)] = None
    changes: OneOrMore[Change] = ()
    ticket_ok: bool = False
    pending: str | None = None
    total: Decimal | None = None
    coupons: OneOrMore[str] | None = None
    slots: dict[Slot, Annotated[Any, BeforeValidator(_with_two_digit_hour)]] = Field(default_factory=dict)
    intent: OneOrMore[Intent] = ()
    reply_has: OneOrMore[OneOrMore[str]] = ()
    reply_lacks: OneOrMore[OneOrMore[str]] = ()
    dishes: Annotated[DishRules | None, BeforeValidator(lambda rules: rules or {})] = None
    no_dishes: OneOrMore[str] = ()

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.say.strip() and self.approve is None and not self.control:
            raise ValueError("a turn needs `say`, `approve` or `control`")
        return self

    def states(self, key: str) -> bool:
        """`pending: null` and `cart: any` differ from leaving the key out."""
        return key in self.model_fields_set

    def cart_after(self, before: Units | None, menu: Menu) -> Units | None:
        """None where any cart will do."""
        if self.states("cart"):
            return None if self.cart is None else units(with_defaults(line, menu) for line in self.cart)
        return Units() if any(change.order == "placed" for change in self.changes) else before


class Given(Value):
    """The records are written as in `customers.yaml`, whose reader checks them."""

    guest: bool = False
    table: str = ""
    language: Language | None = None
    sold_out: OneOrMore[str] = ()
    taken: tuple[Json, ...] = ()
    stranger_order: Json | None = None
    coupons: tuple[Json, ...] = ()
    orders: tuple[Json, ...] = ()
    bookings: tuple[Json, ...] = ()
    preferences: tuple[Json, ...] = ()


def mark_of(guest_id: str) -> str:
    """What erasing a guest finds their cases by."""
    return "guest-" + hashlib.sha256(guest_id.encode()).hexdigest()[:16]


class Case(Value):
    id: str = Field(min_length=1, max_length=200)
    known_failure: str = ""
    saved_from: str = ""
    now: AwareDatetime | None = None
    store: str | None = None
    given: Annotated[Given, BeforeValidator(lambda given: given or {})] = Given()
    turns: list[Step] = Field(min_length=1)


class CaseFile(Value):
    restaurant: str | None = None
    """Left out in an installation's saved cases, which run on its current catalogue."""
    now: AwareDatetime
    store: str | None = None
    cases: list[Case] = Field(min_length=1)
