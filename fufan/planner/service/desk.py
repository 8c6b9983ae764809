"""What is already in hand when a message arrives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any

from fufan.dialogue import Call, Unfinished
from fufan.language.wordlists import has_word
from fufan.planner.reading import Clause, Mention
from fufan.restaurant.records import Booking
from fufan.tools.booking_lookup import open_bookings
from fufan.tools.turn import Turn
from fufan.triage.remarks import Remark, remarks_in

DROP = Call(tool="drop_task")

_LIKELY = 0.62

BOOKING_TOOLS = ("book_table", "change_booking", "cancel_booking")
ORDER_TOOLS = ("cancel_order", "request_refund")
BOOKING_VALUES = ("date", "clock", "party", "party_change", "shift")
SPEAKING = ("book", "detail", "contact", "booking_change")
"""The acts whose values are meant for a booking."""


@dataclass(frozen=True)
class Desk:
    turn: Turn

    @property
    def in_hand(self) -> str:
        """The tool, of any area, that a bare no would be about."""
        turn = self.turn
        if turn.proposal:
            return turn.proposal.kind
        is_about_the_cart = bool(turn.cart.waiting or turn.tentative)
        return turn.focus.unfinished[-1].call.tool if turn.focus.unfinished else "add_dishes" * is_about_the_cart

    @cached_property
    def task(self) -> Unfinished | None:
        """The booking or after-sales task that a bare detail would belong to. A proposal misses nothing."""
        proposal = self.turn.proposal
        tasks = [*self.turn.focus.unfinished, *([Unfinished(call=proposal.call, missing="")] if proposal else [])]
        return next((task for task in reversed(tasks) if task.call.tool in BOOKING_TOOLS + ORDER_TOOLS), None)

    @property
    def tool(self) -> str:
        return self.task.call.tool if self.task else ""

    @property
    def missing(self) -> list[str]:
        return self.task.missing.split() if self.task else []

    @cached_property
    def bookings(self) -> list[Booking]:
        return open_bookings(self.turn)

    @property
    def booked_days(self) -> set[date]:
        return {self.turn.local(booking.starts_at).date() for booking in self.bookings}

    @cached_property
    def remarks(self) -> list[Remark]:
        """How triage reads the message."""
        return remarks_in(self.turn.message)

    @property
    def has_live_order(self) -> bool:
        return any(order.status not in ("completed", "cancelled") for order in self.turn.ledger.orders())

    def arguments_of(self, *tools: str) -> dict[str, Any]:
        return self.task.call.arguments if self.task and self.tool in tools else {}


def says(clause: Clause, words: str) -> bool:
    """Whether it holds a word of this list in `words/service.yaml`."""
    return has_word(clause.text, f"service.{words}")


def is_of_the_past(clause: Clause) -> bool:
    return says(clause, "past_visit") and not says(clause, "this_visit")


def read_as(clause: Clause, act: str) -> Clause:
    """The new act inherits the odds of the old one, and context makes it at least likely enough to act on."""
    if act == clause.act:
        return clause
    confidence = max(_LIKELY, clause.confidence + odds_of(clause, act))
    return replace(clause, act=act, confidence=confidence, rivals=((act, confidence),))


def odds_of(clause: Clause, act: str) -> float:
    return dict(clause.rivals).get(act, 0)


def doing(clauses: Iterable[Clause], *acts: str) -> list[Clause]:
    return [clause for clause in clauses if clause.act in acts]


def found(clauses: Iterable[Clause], *kinds: str) -> list[Mention]:
    return [mention for clause in clauses for mention in clause.mentions if mention.kind in kinds]


def text_of(clauses: Sequence[Clause], leaving_out: Sequence[str] = ()) -> str:
    """Their words, without mentions of these kinds."""
    return ", ".join(blanked(clause, found([clause], *leaving_out)) for clause in clauses)


def blanked(clause: Clause, mentions: Iterable[Mention]) -> str:
    text = clause.text
    for mention in mentions:
        text = text[: mention.start] + " " * (mention.end - mention.start) + text[mention.end :]
    return text


def call(tool: str, **arguments: Any) -> Call:
    """Empty arguments are left out."""
    return Call(tool=tool, arguments={name: value for name, value in arguments.items() if value})
