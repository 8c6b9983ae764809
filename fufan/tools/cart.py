"""Tools that fill, change and show the cart."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from fufan.dialogue import WaitingLine
from fufan.language.names import names
from fufan.restaurant.cart import MOST_LINES, resized, share_out
from fufan.restaurant.records import Line
from fufan.tools.basket import Basket, asking_about_waiting, next_steps
from fufan.tools.billing import bill_of
from fufan.tools.dish_wording import bill_card, lines_in_words, total_in_words
from fufan.tools.result import Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn
from fufan.tools.wishes import Tweak, Tweaked, Wish, has, tweaked


@tool("draft", "ordering")
def add_dishes(turn: Turn, dishes: Annotated[list[Wish], Field(min_length=1)]) -> Result:
    """Add dishes in the guest's words, listed or not, or settle one waiting for a choice."""
    basket = Basket(turn)
    # One past the limit is enough to be refused, and bounds the work.
    for wish in dishes[: MOST_LINES + 1]:
        basket.add(wish)
    if dishes[MOST_LINES + 1 :]:
        basket.refuse_as_too_much()
    return basket.result()


@tool("draft", "ordering")
def change_line(
    turn: Turn,
    dish: str,
    having: Sequence[str] = (),
    units: Annotated[int, Field(ge=1)] | None = None,
    quantity: Annotated[int, Field(ge=0)] | None = None,
    by: int | None = None,
    options: Sequence[str] = (),
    drop_options: Sequence[str] = (),
    without: Sequence[str] = (),
    put_back: Sequence[str] = (),
    note: str = "",
) -> Result:
    """Change a dish in the cart. `having` picks a line by option; `units` changes only that many; `by` is ±n."""
    basket = Basket(turn)
    found = _lines_of(basket, dish, having)
    if question := _which_of(turn, found):
        return question
    if not found:
        return basket.result()
    if options and not having:
        found = [line for line in found if isinstance(line, WaitingLine)] or found
    held = sum(line.quantity for line in found)
    total = held + (by or 0) if quantity is None else quantity if units is None else held - min(units, held) + quantity
    if total <= 0:
        basket.take_out(found)
        return basket.result()
    tweak = Tweak(options, without, note, drop_options, put_back)
    remade = _remade(turn, resized(found, total), tweak, units if quantity is None else quantity if units else None)
    basket.rework(dict(zip(found, remade, strict=True)))
    return basket.result()


def _remade(turn: Turn, lines: Sequence[Line], tweak: Tweak, units: int | None) -> list[list[Tweaked]]:
    """What each line becomes. With `units`, only that many change, taken from lines that are not yet as asked."""
    made = [_tweaked(turn, line, tweak) for line in lines]
    differing = [line.but(quantity=line.quantity * (each.line != line)) for line, each in zip(lines, made, strict=True)]
    shares = share_out(sum(line.quantity for line in lines) if units is None else units, differing)
    return [
        [Tweaked(line.but(quantity=line.quantity - share), ()), Tweaked(each.line.but(quantity=share), each.noted)]
        for line, each, share in zip(lines, made, shares, strict=True)
    ]


def _tweaked(turn: Turn, line: Line, tweak: Tweak) -> Tweaked:
    if _is_dish(turn, line):
        return tweaked(turn, line, tweak)
    # Which dish it is has yet to be settled, so the words wait with it.
    words = {"options": (*line.options, *tweak.options), "without": (*line.without, *tweak.without)}
    return Tweaked(line.but(**words, note=tweak.note or line.note), ())


def _is_dish(turn: Turn, line: Line) -> bool:
    return line.item in turn.menu.dishes and not (isinstance(line, WaitingLine) and not line.group)


def _lines_of(basket: Basket, dish: str, having: Sequence[str] = ()) -> list[Line]:
    """The lines that the words mean. If there are none, the basket is told so."""
    turn, everything = basket.turn, [*basket.lines, *basket.waiting]
    fits = {dish} if any(line.item == dish for line in everything) else set(names(turn.menu).dishes(dish))
    found = [line for line in everything if line.item in fits]
    found = found or [line for line in basket.waiting if not line.group and fits & set(line.choices)]
    if not found:
        name = next(iter(fits)) if len(fits) == 1 else turn.heard(dish)
        basket.refusals.append(
            turn.say("cart.not_in_cart", dish=name) if name else turn.say("cart.not_in_cart_unnamed")
        )
        return []
    # A cart stepper names its own line in full, with its note even if that is empty.
    if exact := [line for line in found if {*line.options, *line.without, line.note} == set(having)]:
        return exact
    fitting = [line for line in found if all(has(turn, line, text) for text in having)]
    if not fitting:
        basket.refusals.append(turn.say("cart.no_such_line", lines=lines_in_words(turn, found)))
    return [line for line in fitting if having and {*line.options, *line.without} == set(having)] or fitting


def _which_of(turn: Turn, lines: Sequence[Line]) -> Result | None:
    dishes = list(dict.fromkeys(line.item for line in lines))
    if len(dishes) < 2:
        return None
    question = turn.say("cart.which_dish", choices=turn.say.one_of(dishes))
    return Result("needs_input", question=question, data={"choices": dishes})


@tool("draft", "ordering")
def remove_dishes(turn: Turn, dishes: Annotated[list[str], Field(min_length=1)]) -> Result:
    """Take whole dishes out of the cart. Not for an order already placed."""
    basket = Basket(turn)
    for dish in dict.fromkeys(dishes):
        found = _lines_of(basket, dish)
        if question := _which_of(turn, found):
            return question
        basket.take_out(found)
    return basket.result()


@tool("draft", "ordering")
def replace_dish(turn: Turn, old: str, new: Wish) -> Result:
    """Swap a dish in the cart for another."""
    basket = Basket(turn)
    found = _lines_of(basket, old)
    if question := _which_of(turn, found):
        return question
    basket.take_out(found)
    wish = new.model_copy(update={"quantity": new.quantity or sum(line.quantity for line in found) or 1})
    if basket.add(wish):
        return basket.result()
    untouched = Basket(turn)
    untouched.refusals = basket.refusals
    if kept := [line for line in found if _is_dish(turn, line)]:
        untouched.refusals.append(turn.say("cart.kept", dish=kept[0].item))
    return untouched.result()


@tool("draft", "ordering")
def clear_cart(turn: Turn) -> Result:
    """Empty the cart."""
    focus = turn.focus.but(dishes=(), removed=turn.cart.lines, wished=(), missed=False, owners={})
    turn = replace(turn, cart=turn.cart.but(lines=(), waiting=()))
    return Result(text=turn.say("cart.cleared"), actions=next_steps(turn), cart=turn.cart, focus=focus)


@tool("read", "ordering")
def show_cart(turn: Turn) -> Result:
    """Say what is in the cart and its total."""
    bill, say = bill_of(turn), turn.say
    if not bill.lines:
        text = "" if turn.cart.waiting else say("cart.empty")
        return asking_about_waiting(turn, Result(text=text, actions=next_steps(turn)))
    listed = Result(
        text=say.sentences([say("cart.holds", lines=lines_in_words(turn, bill.lines)), total_in_words(turn, bill)]),
        cards=(bill_card(turn, bill, say("cart.title")),),
        actions=next_steps(turn),
        focus=turn.focus.but(shown=tuple(dict.fromkeys(line.item for line in bill.lines))),
    )
    return asking_about_waiting(turn, listed)


@tool("draft", "ordering")
def reorder(turn: Turn, order: str = "") -> Result:
    """Copy the latest order, or the one with this number, into the cart."""
    if order:
        earlier = turn.ledger.order(order)
    else:
        orders = turn.ledger.orders()
        earlier = next((each for each in orders if each.status != "cancelled"), next(iter(orders), None))
    if earlier is None:
        text = turn.say("cart.no_such_order" if order else "cart.no_orders")
        return Result("refused", text, code="no_order", actions=next_steps(turn))
    basket = Basket(turn)
    basket.add_again(earlier.lines)
    return basket.result()


@tool("draft", "ordering")
def take_suggestion(turn: Turn) -> Result:
    """Add everything that was just recommended."""
    if not turn.focus.suggestion:
        return Result("refused", turn.say("cart.no_suggestion"), code="no_suggestion", actions=next_steps(turn))
    basket = Basket(replace(turn, focus=turn.focus.but(suggestion=())))
    basket.add_again(turn.focus.suggestion)
    return basket.result()
