"""Turns that ask for nothing to be done: small talk, a no or a repeat."""

from collections.abc import Sequence
from typing import Literal

from fufan.tools.basket import next_steps
from fufan.tools.booking_lookup import open_bookings
from fufan.tools.clarifying import wish_buttons
from fufan.tools.phrasing import button
from fufan.tools.result import Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn
from fufan.wording import phrases

_MOST_DISHES = 6


@tool("read", "chitchat")
def small_talk(
    turn: Turn,
    kind: Literal["greet", "thanks", "bye", "identity", "praise", "chat", "okay", "wait", "check"],
    dishes: Sequence[str] = (),
) -> Result:
    """Answer a message with no request. wait: hesitation. check: a yes that was not plain. dishes: any mentioned."""
    if kind == "okay" and not dishes:
        return _acknowledgement(turn)
    text = turn.say(f"talk.{kind}", brand=turn.catalogue.name, assistant=turn.catalogue.assistant)
    suggests = kind in ("greet", "identity", "chat") and not turn.proposal
    named = tuple(name for name in dishes[:_MOST_DISHES] if name in turn.menu.dishes)
    focus = turn.focus.but(dishes=named, shown=named if named[1:] else turn.focus.shown) if named else None
    return Result(text=text, actions=wish_buttons(turn) if suggests else (), focus=focus)


@tool("read", "off_topic")
def decline_off_topic(turn: Turn) -> Result:
    """Decline a request or question that is not about this restaurant."""
    actions = () if turn.proposal else wish_buttons(turn)
    return Result(text=turn.say("talk.off_topic", brand=turn.catalogue.name), actions=actions)


@tool("read", "chitchat")
def repeat_reply(turn: Turn) -> Result:
    """Say the last reply again."""
    # The reply ends with a standing proposal's question in any case.
    said = turn.last_reply.removesuffix(turn.proposal.question) if turn.proposal else turn.last_reply
    return Result(text=said.strip() if turn.last_reply else turn.say("talk.nothing_said"))


@tool("draft", "chitchat")
def drop_task(turn: Turn) -> Result:
    """The guest says no, or wants nothing done. Drops any proposal or open question. The cart stays."""
    tasks = turn.focus.unfinished
    if turn.tentative:
        return Result(text=turn.say("talk.unchanged"), actions=next_steps(turn))
    if not (turn.proposal or tasks or turn.cart.waiting):
        return _acknowledgement(turn)
    dropped = turn.proposal.kind if turn.proposal else tasks[-1].call.tool if tasks else ""
    key = f"dropped_{dropped}"
    return Result(
        text=turn.say(f"talk.{key}" if key in phrases(turn.say.language, "talk") else "talk.dropped"),
        cart=None if turn.proposal else turn.cart.but(waiting=()),
        slots=turn.slots.but(date=None, time=None, seating=None) if dropped == "change_booking" else None,
        focus=turn.focus.but(unfinished=tuple(task for task in tasks if task.call.tool != dropped)),
        actions=next_steps(turn) if turn.cart.lines else wish_buttons(turn),
        drops_proposal=True,
    )


def _acknowledgement(turn: Turn) -> Result:
    """A no just after a booking or an order may be meant to cancel it, so the guest is told that it stands."""
    focus = turn.focus
    just_done = "" if turn.proposal or focus.unfinished else focus.last_tool
    if just_done in ("book_table", "change_booking") and focus.booking in (each.number for each in open_bookings(turn)):
        cancel = button(turn, "booking.cancel", number=focus.booking)
        return Result(text=turn.say("talk.booking_stands"), actions=(cancel,))
    if just_done == "place_order" and (order := turn.ledger.order(focus.order)) and order.status == "placed":
        cancel = button(turn, "after_sales.cancel", number=order.number)
        return Result(text=turn.say("talk.order_stands"), actions=(cancel,))
    return Result(text=turn.say("talk.okay"))
