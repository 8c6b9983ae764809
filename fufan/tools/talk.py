"""Turns that ask for nothing to be done: small talk, a no, a repeat, or a message that was not understood."""

from collections.abc import Sequence
from typing import Literal

from pydantic.json_schema import SkipJsonSchema

from fufan.dialogue import Call
from fufan.restaurant.catalogue import Dish
from fufan.tools.basket import next_steps
from fufan.tools.booking_lookup import open_bookings
from fufan.tools.dish_wording import focused_on, shown
from fufan.tools.phrasing import button, person_button
from fufan.tools.result import Action, BadArgument, Result
from fufan.tools.tentative import CART_EDITS, Change, read_back
from fufan.tools.tool import tool
from fufan.tools.turn import Turn
from fufan.wording import phrases

MISSES_BEFORE_A_PERSON = 2
_MOST_CHOICES = 6
_USUAL_WISHES = ("recommend", "browse", "book")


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
    named = tuple(name for name in dishes[:_MOST_CHOICES] if name in turn.menu.dishes)
    focus = turn.focus.but(dishes=named, shown=named if named[1:] else turn.focus.shown) if named else None
    return Result(text=text, actions=_buttons(turn, _USUAL_WISHES) if suggests else (), focus=focus)


@tool("read", "off_topic")
def decline_off_topic(turn: Turn) -> Result:
    """Decline a request or question that is not about this restaurant."""
    actions = () if turn.proposal else _buttons(turn, _USUAL_WISHES)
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
        actions=next_steps(turn) if turn.cart.lines else _buttons(turn, _USUAL_WISHES),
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


@tool("draft", "unclear")
def ask_to_clarify(
    turn: Turn,
    guesses: Sequence[str] = (),
    dishes: Sequence[str] = (),
    request: SkipJsonSchema[str] = "",
    tentative: SkipJsonSchema[tuple[Call, ...]] = (),
) -> Result:
    """Ask what an unclear message means. guesses: e.g. book, refund, browse. dishes: any that it names."""
    if tentative:
        return _check(turn, tentative)
    choices = [turn.menu.dishes[name] for name in dishes[:_MOST_CHOICES] if name in turn.menu.dishes]
    if request and len(choices) > 1:
        return _which_dish(turn, choices, request)
    misses = turn.focus.misses + 1
    lost = misses >= MISSES_BEFORE_A_PERSON
    focus = turn.focus.but(request="", tentative=(), misses=misses)
    if dish := next((name for name in dishes if name in turn.menu.dishes), None):
        question = turn.say("talk.ask_dish", dish=dish)
        actions: tuple[Action, ...] = tuple(button(turn, f"talk.{key}_dish", dish=dish) for key in ("order", "about"))
    else:
        known = phrases(turn.say.language, "guesses")
        likely = [act for act in dict.fromkeys(guesses) if act in known and not (lost and act == "human")]
        acts = likely[:2] or _USUAL_WISHES
        question = turn.say("talk.ask_guess", guesses=turn.say.one_of(_guess(turn, act)[0] for act in acts))
        actions = _buttons(turn, acts)
    return Result(
        status="needs_input",
        text=turn.say("talk.unclear_again" if lost else "talk.unclear"),
        question=question,
        actions=(*actions[:2], person_button(turn)) if lost else actions,
        focus=focus.but(dishes=(dish,)) if dish else focus,
    )


def _check(turn: Turn, edits: tuple[Call, ...]) -> Result:
    if any(edit.tool not in CART_EDITS for edit in edits) or not (change := Change.by(edits, turn)).dishes:
        raise BadArgument("Leave out `tentative`.")
    is_asked_again = edits == turn.focus.tentative and turn.focus.misses > 0
    misses = turn.focus.misses + (not is_asked_again)
    person = [person_button(turn)] if misses >= MISSES_BEFORE_A_PERSON else []
    focus = focused_on(turn.focus.but(dishes=()), (line.item for line in (*change.old, *change.new)))
    return Result(
        status="needs_input",
        code="asked_again" if is_asked_again else "",
        question=read_back(turn, change),
        actions=(button(turn, "talk.as_read"), button(turn, "talk.misread"), *person),
        focus=focus.but(request="", tentative=edits, misses=misses),
    )


def _which_dish(turn: Turn, choices: Sequence[Dish], request: str) -> Result:
    return Result(
        status="needs_input",
        question=turn.say("cart.which_dish", choices=turn.say.one_of(dish.name for dish in choices)),
        dishes=shown(choices),
        actions=tuple(Action(label=dish.name, message=dish.name) for dish in choices),
        focus=turn.focus.but(request=request, tentative=()),
    )


def _guess(turn: Turn, act: str) -> tuple[str, str]:
    name, message = turn.say(f"guesses.{act}").split("|")
    return name, message


def _buttons(turn: Turn, acts: Sequence[str]) -> tuple[Action, ...]:
    guesses = (_guess(turn, act) for act in acts if act != "book" or turn.store.tables)
    return tuple(Action(label=name[0].upper() + name[1:], message=message) for name, message in guesses)
