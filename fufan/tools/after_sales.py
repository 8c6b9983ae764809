"""Cancelling an order, and refunding one that is past cancelling."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from fufan.dialogue import Call, Card, Unfinished
from fufan.restaurant.records import Line, Order, Refund
from fufan.restaurant.refunds import money_left, refund_amount, refund_status, units_left
from fufan.restaurant.value import Value
from fufan.tools.order_lookup import (
    MOST_LISTED,
    brief,
    items_named,
    one_order,
    order_card,
    payment_back,
    refunds_on,
    spoken_lines,
    spoken_refund,
)
from fufan.tools.phrasing import button, person_button
from fufan.tools.result import Action, Offer, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn


class Refunded(Value):
    dish: str
    quantity: Annotated[int, Field(ge=1)] | None = None
    options: tuple[str, ...] = ()


@tool("propose", "support")
def cancel_order(turn: Turn, which: str = "", with_dishes: Sequence[str] = ()) -> Result:
    """Cancel an order already sent; not the cart or a booking. which: its number, or the guest's words for it."""
    call = Call(tool="cancel_order", arguments={"which": which, "with_dishes": list(with_dishes)})
    order = one_order(turn, call, lambda order: order.status == "placed", with_dishes)
    return order if isinstance(order, Result) else _cancellation(turn, order)


@tool("propose", "support")
def request_refund(
    turn: Turn,
    which: str = "",
    with_dishes: Sequence[str] = (),
    only: Sequence[Refunded] = (),
    keep: Sequence[str] = (),
    part: bool = False,
    reason: str = "",
) -> Result:
    """Refund a whole order, `only` some dishes, or all but those to `keep`. which and with_dishes pick the order.
    part: only some, but they have not said which. Never ask for a reason. Not for questions about refunds."""
    arguments = {"with_dishes": list(with_dishes), "only": [each.model_dump() for each in only], "keep": list(keep)}
    call = Call(tool="request_refund", arguments={"which": which, "part": part, "reason": reason, **arguments})
    refunds = turn.ledger.refunds()
    dishes = [*with_dishes, *(each.dish for each in only)]
    order = one_order(turn, call, lambda order: order.status == "placed" or money_left(order, refunds) > 0, dishes)
    if isinstance(order, Result):
        return order
    if order.status in ("placed", "cancelled"):
        return _cancellation(turn, order)
    if not order.paid:
        unpaid = turn.say("after_sales.unpaid", order=brief(turn, order))
        return _refusal(turn, order, "unpaid", [unpaid], person_button(turn))
    if not all(items_named(turn, [order], each.dish) for each in only):
        return _refusal(turn, order, "not_on_order", [turn.say("after_sales.not_on_order", order=brief(turn, order))])
    units = _units(turn, order, only, keep)
    if not (amount := refund_amount(order, refunds, units)):
        parts = [turn.say("after_sales.nothing_left"), *refunds_on(turn, order)]
        return _refusal(turn, order, "nothing_left", parts, person_button(turn))
    call = call.but(arguments={**call.arguments, "which": order.number})
    if part and not (only or keep) and sum(units) > 1:
        return _ask_which_dishes(turn, order, call)
    return _refund(turn, order, units, amount, call.arguments)


@tool("read", "support")
def find_refunds(turn: Turn) -> Result:
    """Where the guest's refund requests stand."""
    refunds = sorted(turn.ledger.refunds(), key=lambda refund: refund.requested_at)[-MOST_LISTED:]
    in_hand = turn.ledger.order(turn.focus.order) if turn.focus.order else None
    if in_hand and in_hand.status == "cancelled":
        return _cancellation(turn, in_hand)
    text = turn.say.sentences(spoken_refund(turn, refund) for refund in refunds) or turn.say("after_sales.no_refunds")
    return Result(text=text, actions=(person_button(turn),))


@tool("read", "support", cached=True)
def refund_rules(turn: Turn) -> Result:
    """How cancelling and refunds work, for a guest who only asks."""
    policy, say = turn.catalogue.policies.refund, turn.say
    key = "after_sales.rules_auto" if policy.auto_limit else "after_sales.rules_review"
    who_decides = say(key, hours=policy.within_hours, limit=say.money(policy.auto_limit))
    return Result(text=say.sentences([say("after_sales.rules_cancel"), who_decides]))


def _cancellation(turn: Turn, order: Order) -> Result:
    say, named = turn.say, brief(turn, order)
    money = payment_back(turn, order)
    if order.status == "cancelled":
        return _refusal(turn, order, "was_cancelled", [say("after_sales.was_cancelled", order=named), money])
    if order.status != "placed":
        parts = [say("after_sales.too_late", order=named, status=say(f"after_sales.{order.status}"))]
        if not money_left(order, turn.ledger.refunds()):
            return _refusal(turn, order, "too_late", parts, person_button(turn))
        refund = button(turn, "after_sales.refund", number=order.number)
        return _refusal(turn, order, "too_late", [*parts, say("after_sales.may_refund")], refund, person_button(turn))
    returns = [money, say("after_sales.coupons_back") if order.held_coupons else ""]

    def carry_out() -> Result:
        turn.ledger.cancel_order(order)
        return Result(text=say.sentences([say("after_sales.cancelled_now", number=order.number), *returns]))

    offer = Offer(
        tool="cancel_order",
        arguments={"which": order.number},
        terms={"order": order.number, "total": order.total},
        question=say("after_sales.confirm_cancel"),
        card=order_card(turn, order, "title_cancel").but(link=None),
        carry_out=carry_out,
    )
    text = say.sentences([say("after_sales.propose_cancel", order=named), *returns])
    return Result(text=text, offer=offer, focus=turn.focus.but(order=order.number))


def _ask_which_dishes(turn: Turn, order: Order, call: Call) -> Result:
    items = list(dict.fromkeys(line.item for line in order.lines))[:MOST_LISTED]
    return Result(
        status="needs_input",
        question=turn.say("after_sales.ask_dishes"),
        cards=(order_card(turn, order),),
        actions=tuple(button(turn, "after_sales.dish", dish=item) for item in items),
        focus=turn.focus.but(order=order.number),
        unfinished=Unfinished(call=call, missing="dishes"),
    )


def _units(turn: Turn, order: Order, only: Sequence[Refunded], keep: Sequence[str]) -> tuple[int, ...]:
    """How many units of each line to refund, out of those that no refund covers yet."""
    kept = {item for dish in keep for item in items_named(turn, [order], dish)}
    left = units_left(order, turn.ledger.refunds())
    if not only:
        return tuple(0 if line.item in kept else count for line, count in zip(order.lines, left, strict=True))
    units = [0] * len(left)
    for wish in only:
        items = items_named(turn, [order], wish.dish) - kept
        places = [n for n, line in enumerate(order.lines) if line.item in items]
        wanted = wish.quantity or sum(left)
        for n in [n for n in places if set(wish.options) <= set(order.lines[n].options)] or places:
            taken = min(wanted, left[n] - units[n])
            units[n] += taken
            wanted -= taken
    return tuple(units)


def _refund(turn: Turn, order: Order, units: tuple[int, ...], amount: int, arguments: dict[str, object]) -> Result:
    say, money = turn.say, turn.say.money(amount)
    status = refund_status(order, turn.ledger.refunds(), amount, turn.catalogue.policies.refund, turn.now)
    lines = [Line(item=line.item, quantity=count) for line, count in zip(order.lines, units, strict=True) if count]
    caveat = say("after_sales.needs_review") if status == "review" else ""

    def carry_out() -> Result:
        refund = Refund(
            number=turn.ledger.new_number("refund", turn.now.date()),
            guest_id=order.guest_id,
            store_id=order.store_id,
            order=order.number,
            requested_at=turn.now,
            status=status,
            amount=amount,
            units=units,
            reason=str(arguments["reason"]),
        )
        turn.ledger.add_refund(refund)
        return Result(text=say(f"after_sales.{status}", amount=money, number=refund.number))

    rows = (*((line.item, f"×{line.quantity}") for line in lines), (say("after_sales.row_refund"), money))
    offer = Offer(
        arguments=arguments,
        terms={"order": order.number, "units": list(units), "amount": amount, "status": status},
        question=say("after_sales.confirm_refund"),
        card=Card(title=say("after_sales.title_refund", number=order.number), rows=rows, note=caveat),
        carry_out=carry_out,
    )
    text = say.sentences([say("after_sales.propose_refund", lines=spoken_lines(turn, lines), amount=money), caveat])
    return Result(text=text, offer=offer, focus=turn.focus.but(order=order.number))


def _refusal(turn: Turn, order: Order, code: str, parts: Sequence[str], *actions: Action) -> Result:
    focus = turn.focus.but(order=order.number)
    return Result(status="refused", code=code, text=turn.say.sentences(parts), actions=actions, focus=focus)
