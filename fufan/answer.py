"""A turn as the API returns it."""

from typing import Self

from fufan.dialogue import Card, Intent, Slots
from fufan.restaurant.bill import Bill
from fufan.restaurant.records import Line, PricedLine
from fufan.restaurant.value import Language, Value
from fufan.tools.result import Action
from fufan.wording import decimal


class DishView(Value):
    item: str
    quantity: int
    price: str


class LineView(Line):
    unit_price: str

    @classmethod
    def of(cls, line: PricedLine) -> Self:
        return cls(**{**dict(line), "unit_price": decimal(line.unit_price)})


class CartView(Value):
    lines: tuple[LineView, ...]
    subtotal: str
    discount: str
    total: str
    coupons: tuple[str, ...]

    @classmethod
    def of(cls, bill: Bill) -> Self:
        return cls(
            lines=tuple(LineView.of(line) for line in bill.lines),
            subtotal=decimal(bill.subtotal),
            discount=decimal(bill.discount),
            total=decimal(bill.total),
            coupons=bill.coupons,
        )


class SlotsView(Value):
    party_size: int | None
    budget: str | None
    date: str | None
    time: str | None
    seating: str | None
    allergies: tuple[str, ...]
    avoid: tuple[str, ...]
    vegetarian: bool
    no_spice: bool

    @classmethod
    def of(cls, slots: Slots) -> Self:
        spelled = {
            "budget": None if slots.budget is None else decimal(slots.budget),
            "date": slots.date and slots.date.isoformat(),
            "time": slots.time and f"{slots.time:%H:%M}",
        }
        return cls(**{**{name: getattr(slots, name) for name in cls.model_fields}, **spelled})


class Pending(Value):
    id: str
    kind: str
    card: Card


class Usage(Value):
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Answer(Value):
    reply_text: str
    suggested_actions: tuple[Action, ...]
    dishes: tuple[DishView, ...]
    cards: tuple[Card, ...]
    cart: CartView
    slots: SlotsView
    pending: Pending | None
    intents: tuple[Intent, ...]
    language: Language
    usage: Usage
    with_staff: bool = False
    """A person has the chat, so the agent says and does nothing. Their replies come as notices."""
