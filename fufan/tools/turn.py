"""All that a tool or planner may know about the turn in hand."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from fufan.dialogue import Call, Cart, Focus, Proposal, Slots
from fufan.language.text import normalise
from fufan.restaurant.catalogue import Catalogue, Dish, Store
from fufan.restaurant.menu import Menu
from fufan.storage.ledger import Ledger
from fufan.tools.result import Result
from fufan.wording import Voice

_MOST_COMPARED = 3


@dataclass(frozen=True)
class Turn:
    catalogue: Catalogue
    store: Store
    menu: Menu
    now: datetime
    """In the restaurant's timezone."""
    ledger: Ledger
    message: str = ""
    cart: Cart = field(default_factory=Cart)
    slots: Slots = field(default_factory=Slots)
    focus: Focus = field(default_factory=Focus)
    proposal: Proposal | None = None
    last_reply: str = ""
    write_key: str = ""
    """While a confirmed offer is carried out, an idempotency key for a write to another system."""

    @property
    def say(self) -> Voice:
        return Voice(self.focus.language or self.catalogue.language, self.catalogue.currency)

    @property
    def tentative(self) -> tuple[Call, ...]:
        """The changes to the cart that a yes would make."""
        return self.focus.tentative if self.focus.last_tool == "ask_to_clarify" and not self.proposal else ()

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.now.tzinfo)

    def heard(self, text: str) -> str:
        """`text` if the guest just said it. A reply echoes no other free text, so a model cannot speak through one."""
        return text if normalise(text) in normalise(self.message) else ""

    def why_unavailable(self, dish: Dish) -> str | None:
        return self.menu.why_unavailable(dish, self.ledger.sold_out(), self.now.time())

    def after(self, call: Call, result: Result) -> "Turn":
        """The turn as the next call finds it."""
        if result.status == "error" or result.in_passing:
            return self
        focus = result.focus or self.focus
        failures = {tool: count for tool, count in focus.failures.items() if tool != call.tool}
        unfinished = tuple(task for task in focus.unfinished if task.call.tool != call.tool)
        if result.unfinished:
            unfinished += (result.unfinished.but(question=result.question),)
        shown = tuple(dish.item for dish in result.dishes) or focus.shown
        focus = focus.but(compared=self._compared(shown) if call.tool == "describe_dishes" else ())
        if call.tool not in ("note_needs", "small_talk", "ask_to_clarify", "repeat_reply"):
            focus = focus.but(need_asked=None)
        offered = tuple(action.message for action in result.actions if result.offers_a_choice)
        return replace(
            self,
            cart=result.cart or self.cart,
            slots=result.slots or self.slots,
            focus=focus.but(
                last_tool=call.tool, unfinished=unfinished, shown=shown, failures=failures, offered=offered
            ),
        )

    def _compared(self, asked: tuple[str, ...]) -> tuple[str, ...]:
        """A question about one dish of a short list keeps the others in view."""
        focus = self.focus
        from_the_list = len(focus.shown) <= _MOST_COMPARED and {*asked} < {*focus.shown}
        earlier = focus.compared or (focus.shown if from_the_list else ())
        return tuple(dict.fromkeys([*earlier, *asked]))[-_MOST_COMPARED:]
