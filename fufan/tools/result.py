"""The envelope that every tool returns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from fufan.dialogue import Card, Cart, Focus, Slots, Unfinished
from fufan.restaurant.value import Value

Topic = Literal["changes", "total", "warnings", "needs"]


class ShownDish(Value):
    item: str
    price: int
    quantity: int = 1


class Action(Value):
    """A button that sends `message` as if the guest had typed it."""

    label: str
    message: str


@dataclass(frozen=True)
class Offer:
    """What a `propose` tool would do. On a yes the tool runs again with `arguments`, inside the
    transaction, and `carry_out` is called only if that second offer has the same `terms`."""

    arguments: dict[str, Any]
    """Fully resolved JSON values: record numbers and ISO dates, never "tomorrow" or "my last one"."""
    terms: dict[str, Any]
    """What the guest agrees to, as JSON values."""
    question: str
    card: Card
    carry_out: Callable[[], "Result"]
    tool: str = ""
    """The tool that the proposal belongs to, if not the one that was called."""


@dataclass(frozen=True)
class Result:
    status: Literal["ok", "needs_input", "refused", "error"] = "ok"
    """`refused` is a business rule and is explained to the guest; `error` goes to `reflect`."""
    text: str = ""
    """Statements for the guest, in whole sentences."""
    provisional: dict[Topic, str] = field(default_factory=dict)
    """Parts of `text` that the reply leaves out if a later call of the turn `covers` their topic."""
    covers: tuple[Topic, ...] = ()
    question: str = ""
    """Apart from `text`, because a reply asks one question, and no other while a proposal stands."""
    data: dict[str, Any] = field(default_factory=dict)
    """The few facts that a chat model needs for its next step."""
    code: str = ""
    retry: bool = False
    next_step: str = ""
    """What a planner should do about an error or refusal."""

    dishes: tuple[ShownDish, ...] = ()
    cards: tuple[Card, ...] = ()
    actions: tuple[Action, ...] = ()

    cart: Cart | None = None
    slots: Slots | None = None
    focus: Focus | None = None
    unfinished: Unfinished | None = None
    """Replaces this tool's unfinished task; None ends it."""
    offer: Offer | None = None
    drops_proposal: bool = False
    offers_a_choice: bool = False
    """Whether the reply names its `actions`, so that a typed "yes" or "the second" may pick one."""
    in_passing: bool = False
    """The guest's next words will follow from the call before this one."""


class BadArgument(ValueError):
    """A value that a planner should correct. The message says how, and is never shown to a guest."""
