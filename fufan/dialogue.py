"""What a conversation remembers between turns. All of it is checkpointed, so a new field needs a default."""

import datetime as dt
from typing import Any, Literal

from pydantic import Field

from fufan.restaurant.catalogue import Seating, Service
from fufan.restaurant.records import Line
from fufan.restaurant.value import Language, Value

LONGEST_MESSAGE = 2000
PROPOSAL_LIFETIME = dt.timedelta(minutes=10)

Intent = Literal["ordering", "coupon", "booking", "support", "faq", "chitchat", "off_topic", "unclear"]
Takeover = Literal["during", "after"]
Area = Literal["ordering", "booking", "support"]


class Call(Value):
    """What either planner turns a message into."""

    tool: str
    arguments: dict[str, Any] = Field(default_factory=dict)


class Decision(Value):
    """A tap on a confirmation card."""

    id: str
    approve: bool


class Utterance(Value):
    """What a guest sent. With a `decision` or a `call`, the message is only what the transcript shows."""

    message: str = ""
    decision: Decision | None = None
    call: Call | None = None
    language: Language | None = None
    """Set when the guest has just chosen one on the page."""
    takeover: Takeover | None = None
    """Set by the server while a person has the chat, and on the first message after they have had it."""


class WaitingLine(Line):
    """A wish that stays out of the cart until the guest says which dish, or which option of `group`."""

    choices: tuple[str, ...]
    group: str = ""


class Cart(Value):
    lines: tuple[Line, ...] = ()
    waiting: tuple[WaitingLine, ...] = ()
    use_coupons: tuple[str, ...] = ()
    keep_coupons: tuple[str, ...] = ()
    service: Service = "dine_in"


class Slots(Value):
    party_size: int | None = None
    budget: int | None = None
    date: dt.date | None = None
    time: dt.time | None = None
    seating: Seating | None = None
    allergies: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    vegetarian: bool = False
    no_spice: bool = False
    lifted: tuple[str, ...] = ()
    """Foods, "vegetarian" or "no_spice" that a member has saved but that do not hold for this visit."""
    budget_per_head: int | None = None
    """Set when the budget was given that way, so that it follows the party's size."""
    name: str = ""
    phone: str = ""
    address: str = ""


class Unfinished(Value):
    """A task that waits for an answer. A planner finishes it by repeating the call with `missing` filled in."""

    call: Call
    missing: str
    choices: tuple[str, ...] = ()
    question: str = ""
    reminded: bool = False


class Sought(Value):
    """What the last list or recommendation was narrowed to, which holds when the guest asks for others."""

    category: str = ""
    words: str = ""
    spicy: bool | None = None
    meal: bool = False
    """It was a whole meal, and not a few dishes to choose from."""


class Asked(Value):
    """The last question about a dish, which "and the soup?" asks again."""

    about: str = ""
    ingredient: str = ""


Need = Literal["allergy", "diet"]


class Focus(Value):
    """What "it", "the second" or a bare answer would mean."""

    language: Language | None = None
    last_tool: str = ""
    shown: tuple[str, ...] = ()
    """The dishes last listed, in order."""
    suggestion: tuple[Line, ...] = ()
    """The meal last recommended."""
    dishes: tuple[str, ...] = ()
    """The dishes last talked about, the latest last."""
    sought: Sought = Sought()
    asked: Asked = Asked()
    missed: bool = False
    """The last change to the cart asked for a dish that could not be had."""
    removed: tuple[Line, ...] = ()
    """What the last change to the cart took out."""
    wished: tuple[Line, ...] = ()
    """What the last change to the cart asked to put in, whether or not it could be had."""
    changed_by: int = 0
    """A checksum of the message that made that change, which may have taken several calls."""
    owners: dict[str, Line] = Field(default_factory=dict)
    """What was last ordered for "me", "wife" or 孩子."""
    compared: tuple[str, ...] = ()
    """The dishes that a run of questions was about, in order."""
    coupon: str = ""
    order: str = ""
    booking: str = ""
    faq: str = ""
    unfinished: tuple[Unfinished, ...] = ()
    """The latest last, and at most one for each tool."""
    request: str = ""
    """What the guest asked of one of the dishes in `shown`, with "{dish}" for it, while we ask which they meant."""
    offered: tuple[str, ...] = ()
    """What the buttons say that the last reply asked the guest to choose from."""
    need_asked: Need | None = None
    """The need whose foods the guest was asked to name, until they do or turn to something else."""
    tentative: tuple[Call, ...] = ()
    """Changes to the cart that the guest was last asked to check."""
    misses: int = 0
    """Messages in a row that were not understood."""
    heard_at: dt.datetime | None = None
    recap: tuple[str, ...] = ()
    """Dishes and records that tools have named, the latest last. It outlives the message window."""
    failures: dict[str, int] = Field(default_factory=dict)
    """For each tool, its errors since it last worked."""


class Link(Value):
    label: str
    url: str


class Card(Value):
    title: str
    rows: tuple[tuple[str, str], ...] = ()
    note: str = ""
    link: Link | None = None


class Proposal(Value):
    """A change that waits for the guest's yes."""

    id: str
    call: Call
    """Repeating it checks the proposal again."""
    terms: dict[str, Any]
    question: str
    card: Card
    made_at: dt.datetime

    @property
    def kind(self) -> str:
        return self.call.tool
