"""What the conversation so far says about the acts to expect."""

from dataclasses import dataclass
from typing import Literal, Self

from fufan.tools.turn import Turn

Stage = Literal[
    "start", "cart", "shown", "suggested", "choice_asked", "order_proposed", "booking_asked", "booking_proposed",
    "refund_proposed", "record_asked", "coupons", "answered", "ticket",
]  # fmt: skip
"""What the agent last did. The messages in `training/messages/` are filed under these."""

_BOOKING_TOOLS = ("book_table", "change_booking")
_PROPOSALS: dict[str, Stage] = {
    "place_order": "order_proposed",
    **dict.fromkeys((*_BOOKING_TOOLS, "cancel_booking"), "booking_proposed"),
    **dict.fromkeys(("request_refund", "cancel_order"), "refund_proposed"),
}
_REPLIES: dict[str, Stage] = {
    "recommend": "suggested",
    "open_ticket": "ticket",
    **dict.fromkeys(("search_menu", "describe_dishes"), "shown"),
    **dict.fromkeys(("list_coupons", "explain_coupon", "choose_coupons"), "coupons"),
    **dict.fromkeys(("answer_question", "store_facts"), "answered"),
}


@dataclass(frozen=True)
class Situation:
    stage: Stage = "start"
    ordered: frozenset[str] = frozenset()
    talking_of_dishes: bool = False
    suggested: bool = False
    booking: bool = False

    @classmethod
    def of(cls, turn: Turn) -> Self:
        in_hand = [task.call.tool for task in turn.focus.unfinished] + ([turn.proposal.kind] if turn.proposal else [])
        booking = any(tool in _BOOKING_TOOLS for tool in in_hand)
        waiting = [name for line in turn.cart.waiting for name in line.choices or (line.item,)]
        return cls(
            stage=_stage(turn, booking),
            ordered=frozenset([line.item for line in turn.cart.lines] + waiting),
            talking_of_dishes=bool(turn.focus.dishes or turn.focus.shown),
            suggested=bool(turn.focus.suggestion),
            booking=booking,
        )


def _stage(turn: Turn, booking: bool) -> Stage:
    tasks = turn.focus.unfinished
    if turn.proposal:
        return _PROPOSALS.get(turn.proposal.kind, "order_proposed")
    if turn.tentative:
        return "order_proposed"
    if tasks and tasks[-1].choices and tasks[-1].call.tool not in _BOOKING_TOOLS:
        return "record_asked"
    if turn.cart.waiting:
        return "choice_asked"
    if booking:
        return "booking_asked"
    return _REPLIES.get(turn.focus.last_tool, "cart" if turn.cart.lines else "start")
