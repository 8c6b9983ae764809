"""Finding a guest's orders, and telling them where each stands."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pydantic.json_schema import SkipJsonSchema

from fufan.dialogue import Call, Card, Link, Unfinished
from fufan.language.names import names
from fufan.language.text import normalise
from fufan.language.wordlists import has_word
from fufan.restaurant.payment import pay_link
from fufan.restaurant.records import Line, Order, Refund
from fufan.restaurant.selection import Clues, select
from fufan.tools.clues import clues_in, number_in, number_in_hand
from fufan.tools.dish_wording import line_name
from fufan.tools.phrasing import button, person_button, recent_moment, short_moment
from fufan.tools.result import Action, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

MOST_LISTED = 5
_MOST_LINES_SPOKEN = 4


@tool("read", "support")
def find_orders(
    turn: Turn, which: str = "", with_dishes: Sequence[str] = (), to_change: SkipJsonSchema[bool] = False
) -> Result:
    """Status and contents of orders already sent; not the cart. which: its number, or the guest's words for it."""
    found = orders_meant(turn, which, with_dishes, lambda order: order.status not in ("completed", "cancelled"), True)
    unsent = turn.say("after_sales.unsent", lines=spoken_lines(turn, turn.cart.lines)) if turn.cart.lines else ""
    if isinstance(found, Result):
        has_only_a_cart = unsent and found.code == "none"
        return replace(found, text=unsent, actions=(button(turn, "cart.check_out"),)) if has_only_a_cart else found
    listed = found[::-1][:MOST_LISTED]
    advice = turn.say("after_sales.cannot_change") if to_change else "" if turn.proposal else unsent
    return Result(
        text=turn.say.sentences([*(_status(turn, order) for order in listed[:2]), advice]),
        data={"orders": [{"number": order.number, "status": order.status} for order in listed]},
        cards=tuple(order_card(turn, order) for order in listed),
        actions=_next_steps(turn, listed[0]),
        focus=turn.focus.but(
            order=listed[0].number if len(listed) == 1 else "",
            dishes=tuple(line.item for line in listed[0].lines if line.item in turn.menu.dishes),
        ),
    )


def orders_meant(
    turn: Turn, which: str, dishes: Sequence[str], suits: Callable[[Order], bool], browsing: bool = False
) -> list[Order] | Result:
    """At least one order, earliest first, or else the refusal. Someone `browsing` is shown all that fit their words."""
    orders = turn.ledger.orders()
    numbers = [order.number for order in orders]
    clues = clues_in(turn, which, past=True, dishes=[items_named(turn, orders, dish) for dish in sorted({*dishes})])
    in_hand = number_in_hand(which, turn.focus.order, numbers)
    # A number that was not the guest's stays in hand, so that "cancel it anyway" cannot reach an order that is.
    if number := number_in(which, numbers) or (in_hand if in_hand not in numbers and clues == Clues() else ""):
        if order := turn.ledger.order(number):
            return [order]
        return _not_found(turn, "unknown_number", number)
    if browsing and (clues != Clues() or has_word(normalise(which), "records.all")):
        in_hand, suits = in_hand if clues.other else "", lambda _: True
    return select(orders, clues, turn.now, in_hand, suits) or _not_found(turn, "none_fits" if orders else "none")


def one_order(turn: Turn, call: Call, suits: Callable[[Order], bool], dishes: Sequence[str]) -> Order | Result:
    """The order that a call is about, or else the refusal or the question that would settle it."""
    found = orders_meant(turn, call.arguments["which"], dishes, suits)
    if isinstance(found, Result):
        return found
    if len(found) == 1:
        return found[0]
    listed = found[-MOST_LISTED:]
    briefs = turn.say("after_sales.between").join(brief(turn, order) for order in listed)
    return Result(
        status="needs_input",
        text=turn.say("after_sales.several", count=len(found), orders=briefs),
        question=turn.say("after_sales.ask_which"),
        actions=tuple(Action(label=short_moment(turn, order.placed_at), message=order.number) for order in listed),
        focus=turn.focus.but(order=""),
        unfinished=Unfinished(call=call, missing="which", choices=tuple(order.number for order in listed)),
    )


def items_named(turn: Turn, orders: Iterable[Order], words: str) -> frozenset[str]:
    """The ordered dishes that a name, part of one, ingredient or category means. They may have left the menu."""
    items = {line.item for order in orders for line in order.lines}
    said, index = normalise(words), names(turn.menu)
    if same := {item for item in items if normalise(item) == said}:
        return frozenset(same)
    if words in turn.menu.dishes or not said:
        return frozenset()
    if named := (items & set(index.dishes(words))) or {item for item in items if _overlap(said, normalise(item))}:
        return frozenset(named)
    served = (turn.menu.dishes[item] for item in items if item in turn.menu.dishes)
    kinds = index.categories(words)
    return frozenset(dish.name for dish in served if dish.category in kinds or index.ingredient(dish, words))


def _overlap(said: str, item: str) -> bool:
    """A guest may remember a dish by part of its name, or by a longer one."""
    return said in item or item in said


def spoken_lines(turn: Turn, lines: Sequence[Line]) -> str:
    first = (
        turn.say("after_sales.line", item=each.item, quantity=each.quantity) for each in lines[:_MOST_LINES_SPOKEN]
    )
    said = turn.say("common.comma").join(first)
    return turn.say("after_sales.more", lines=said, count=len(lines)) if len(lines) > _MOST_LINES_SPOKEN else said


def brief(turn: Turn, order: Order) -> str:
    return turn.say(
        "after_sales.brief", when=recent_moment(turn, order.placed_at), lines=spoken_lines(turn, order.lines)
    )


def spoken_refund(turn: Turn, refund: Refund) -> str:
    """An approved refund is owed until staff say that they have paid it out."""
    state = "paid_out" if refund.paid_out else refund.status
    return turn.say(f"after_sales.refund_{state}", amount=turn.say.money(refund.amount))


def payment_back(turn: Turn, order: Order) -> str:
    """What becomes of the payment once the order is cancelled. It is owed until staff say that it has gone back."""
    key = "after_sales.refund_paid_out" if order.paid_back else "after_sales.money_back"
    return turn.say(key, amount=turn.say.money(order.total)) if order.paid and order.total else ""


def refunds_on(turn: Turn, order: Order) -> list[str]:
    return [spoken_refund(turn, refund) for refund in turn.ledger.refunds() if refund.order == order.number]


def order_card(turn: Turn, order: Order, title: str = "title") -> Card:
    say = turn.say
    lines = ((line_name(turn, line, in_full=True), f"×{line.quantity}") for line in order.lines)
    rows = (
        (say("after_sales.row_when"), short_moment(turn, order.placed_at)),
        *lines,
        (say("after_sales.row_total"), say.money(order.total)),
        (say("after_sales.row_status"), say(f"after_sales.state_{order.status}")),
    )
    url = pay_link(turn.catalogue, order)
    link = Link(label=say("checkout.pay", total=say.money(order.total)), url=url) if url else None
    return Card(title=say(f"after_sales.{title}", number=order.number), rows=rows, link=link)


def _next_steps(turn: Turn, order: Order) -> tuple[Action, ...]:
    """Only staff know how much longer an open order will take."""
    cancel = (button(turn, "after_sales.cancel", number=order.number),) if order.status == "placed" else ()
    return () if order.status in ("completed", "cancelled") else (*cancel, person_button(turn))


def _status(turn: Turn, order: Order) -> str:
    say = turn.say
    state = say(f"after_sales.{order.status}")
    status = say("after_sales.status", order=brief(turn, order), total=say.money(order.total), status=state)
    progress = say("after_sales.progress", progress=order.progress) if order.progress else ""
    money = payment_back(turn, order) if order.status == "cancelled" else ""
    return say.sentences([status, progress, money, *refunds_on(turn, order)])


def _not_found(turn: Turn, code: str, number: str = "") -> Result:
    return Result(
        status="refused",
        code=code,
        text=turn.say(f"after_sales.{code}"),
        actions=(person_button(turn) if code == "none" else button(turn, "after_sales.mine"),),
        focus=turn.focus.but(order=number),
    )
