"""Merges a message's clauses into one call about an order that was already sent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fufan.dialogue import LONGEST_MESSAGE, Call
from fufan.language.names import names
from fufan.language.spotting import Scene
from fufan.language.text import normalise
from fufan.language.wordlists import is_only, without_words
from fufan.planner.parsing.mentions import find_mentions
from fufan.planner.reading import Clause
from fufan.planner.service.desk import ORDER_TOOLS, Desk, call, doing, found, says, text_of
from fufan.planner.service.pointing import chosen, dishes_in, each_meant
from fufan.planner.service.refunding import scope_of
from fufan.planner.service.units import counts_in
from fufan.restaurant.records import Order
from fufan.restaurant.selection import Clues, select
from fufan.tools.clues import clues_in
from fufan.tools.order_lookup import items_named
from fufan.tools.tickets import open_ticket_of

ACTS = frozenset({"order_status", "order_cancel", "refund", "refund_rules", "refund_status", "not_wanted", "pick"})

_ASKING = ("refund", "order_cancel", "order_status", "pick")
_TELLING = ("complaint", "safety", "aside", "mention", "detail", "favour", "refund_status")
_MOST_REMARKS = 6
_NOT_CLUES = ("phone", "money", "dish")


def calls(clauses: Sequence[Clause], desk: Desk) -> Iterator[Call]:
    tool = _tool(clauses, desk)
    if doing(clauses, "refund_rules") and tool not in ORDER_TOOLS:
        yield call("refund_rules")
    if tool in ORDER_TOOLS and (edit := _cart_edit(clauses, desk, tool)):
        yield edit
    elif tool == "request_refund":
        yield _refund(clauses, desk)
    elif tool == "cancel_order" and (several := each_meant(_cancellable(desk), clauses, desk)):
        yield from (call(tool, which=number) for number in several)
    elif tool:
        which, dishes = _order(clauses, desk, tool)
        yield call(tool, which=which, with_dishes=dishes)
    if doing(clauses, "refund_status") and not tool:
        yield call("find_refunds")


def _cancellable(desk: Desk) -> list[Order]:
    return [order for order in desk.turn.ledger.orders() if order.status == "placed"]


def _tool(clauses: Sequence[Clause], desk: Desk) -> str:
    if doing(clauses, "order_cancel") and any(says(clause, "conditions") for clause in doing(clauses, "no")):
        # "Cancel it, and if you can't, never mind" asks for nothing more.
        return "cancel_order"
    if doing(clauses, "refund"):
        return "cancel_order" if desk.tool == "cancel_order" and not desk.missing else "request_refund"
    if doing(clauses, "order_cancel"):
        return "cancel_order"
    if desk.tool in ORDER_TOOLS and _amends(clauses, desk):
        return desk.tool
    follows_up = desk.turn.focus.last_tool in ("find_orders", *ORDER_TOOLS) and not desk.tool
    picks = doing(clauses, "pick") or (follows_up and found(doing(clauses, "detail"), "date", "clock"))
    if picks and follows_up and not doing(clauses, "order_status"):
        return desk.turn.focus.last_tool
    elsewhere = any(clause.act.startswith("book") for clause in clauses) or doing(clauses, "complaint", "safety")
    quotes = found(clauses, "record") and not (desk.tool or elsewhere or doing(clauses, "refund_status", "contact"))
    return "find_orders" if doing(clauses, "order_status") or quotes else ""


def _amends(clauses: Sequence[Clause], desk: Desk) -> bool:
    if any(says(clause, "withdrawing") for clause in doing(clauses, "no")) and not doing(clauses, "pick"):
        return False
    details = doing(clauses, "detail")
    names_another = found(details, "date", "clock", "record") and not found(details, "party")
    recounts = len(desk.arguments_of("request_refund").get("only", ())) == 1 and counts_in(details)
    return bool(doing(clauses, "pick", "not_wanted") or names_another or recounts)


def _cart_edit(clauses: Sequence[Clause], desk: Desk, tool: str) -> Call | None:
    """Cancelling the rice is about the cart when the rice is there, and on no order that is under way."""
    asking, lines = doing(clauses, "refund", "order_cancel"), desk.turn.cart.lines
    if not lines or desk.has_live_order or desk.tool or found(clauses, "record", "date", "clock"):
        return None
    if any(says(clause, "money") for clause in asking):
        return None
    food = found(asking, "dish", "category", "ingredient")
    dishes = [line.item for line in lines if any(line.item in each.value or each.text in line.item for each in food)]
    if dishes:
        return call("remove_dishes", dishes=dishes)
    if tool != "cancel_order" or not asking or found(asking, "dish"):
        return None
    # A bare "cancel" may be about the last dish alone.
    is_bare = is_only(without_words(text_of(clauses), "service.backing_out"), "service.around_backing_out")
    return call("ask_to_clarify", guesses=["change"]) if is_bare else call("clear_cart")


def _clues(clauses: Sequence[Clause], desk: Desk) -> Clues:
    orders = desk.turn.ledger.orders()
    named = dict.fromkeys(dish.text for clause in clauses for dish in dishes_in(clause, desk))
    dishes = [items_named(desk.turn, orders, dish) for dish in named]
    clues = clues_in(desk.turn, text_of(clauses, _NOT_CLUES), past=True, dishes=dishes)
    sums = [each.value for each in found(clauses, "money") if any(order.total == each.value for order in orders)]
    return replace(clues, total=sums[0] if sums else None)


def _order(clauses: Sequence[Clause], desk: Desk, tool: str) -> tuple[str, list[str]]:
    """The words and dishes that pick the order. A remark beside the request counts only if an order bears it out."""
    turn, orders = desk.turn, desk.turn.ledger.orders()

    def fitting(some: Sequence[Clause]) -> list[str]:
        return [order.number for order in select(orders, _clues(some, desk), turn.now, "", lambda _: True)]

    if quoted := found([clause for clause in clauses if clause.act != "not_wanted"], "record"):
        return f"#{quoted[-1].value}", []
    whole_orders = [clause for clause in clauses if clause.act != "not_wanted" or not dishes_in(clause, desk)]
    if number := chosen(orders, clauses if desk.missing else whole_orders, desk, lambda some: _clues(some, desk)):
        return number, []
    pointing = (doing(clauses, *_ASKING) or doing(clauses, "detail"))[:_MOST_REMARKS]
    if tool == "find_orders" and not fitting(pointing) and desk.has_live_order and not found(pointing, "date"):
        return "", []
    # A remark cannot turn a cancellation to an order that is over.
    over = {order.number for order in orders if order.status in ("completed", "cancelled")}
    ruled_out = over if tool != "request_refund" and desk.has_live_order else set()
    for remark in doing(clauses, *_TELLING)[:_MOST_REMARKS]:
        is_a_clue = remark not in pointing and _clues([remark], desk) != Clues() and not says(remark, "other_plans")
        if is_a_clue and set(fitting([*pointing, remark])) - ruled_out:
            pointing.append(remark)
    if _clues(pointing, desk).total and len(numbers := fitting(pointing)) == 1:
        return numbers[0], []
    dishes = (dish.text for clause in pointing for dish in dishes_in(clause, desk))
    return text_of(pointing, _NOT_CLUES), list(dict.fromkeys(dishes))


def _refund(clauses: Sequence[Clause], desk: Desk) -> Call:
    earlier = desk.arguments_of("request_refund")
    clauses = [*_earlier_complaint(clauses, desk), *clauses]
    which, with_dishes = _order(clauses, desk, "request_refund")
    asking = doing(clauses, "refund", "order_cancel")
    scope = scope_of(clauses, desk)
    # A dish that is named twice is corrected, not doubled.
    only, keep = list({(line["dish"], *line.get("options", ())): line for line in scope.only}.values()), scope.keep
    if earlier and not scope.whole and not (doing(clauses, "pick") and not desk.missing):
        adds = any(says(clause, "also") and not says(clause, "only") for clause in asking)
        named = [each["dish"] for each in only]
        before = [each for each in earlier.get("only", []) if each["dish"] not in named]
        only = (before and before + only) if adds and only else only or before
        keep = [*keep, *(dish for dish in earlier.get("keep", []) if dish not in named)]
        if len(only) == 1 and not scope.only and (counts := counts_in([*asking, *doing(clauses, "detail")])):
            only = [{**only[0], "quantity": int(counts[-1].value)}]
    complaints = text_of(doing(clauses, "complaint", "safety", "aside", "mention"))
    reason = earlier.get("reason") or complaints
    part = not (only or keep or scope.whole) and (scope.part or earlier.get("part"))
    return call("request_refund", which=which, with_dishes=with_dishes, only=only, keep=keep, part=part, reason=reason)


def _earlier_complaint(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    """What a refund that names nothing is about, if it follows a complaint."""
    follows = desk.in_hand not in ORDER_TOOLS or any(says(clause, "this_dish") for clause in clauses)
    names_its_own = found(clauses, "record", "date", "clock") or any(dishes_in(clause, desk) for clause in clauses)
    if not follows or names_its_own or not (ticket := open_ticket_of(desk.turn)):
        return []
    notes = normalise(" ".join(ticket.notes))[:LONGEST_MESSAGE]
    mentions = find_mentions(notes, names(desk.turn.menu), Scene(), desk.turn.now.date())
    return [Clause("complaint", 1, notes, tuple(mentions))]
