"""Rules for clauses that name a dish already ordered, and want no more of it."""

from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, blanked, taken_as
from fufan.planner.rereading.around import Around, rule
from fufan.tools.turn import Turn


@rule("add", "modify", "replace", "set_quantity")
def too_late_to_edit(clause: Clause, around: Around) -> Clause | None:
    """Just after ordering the pork, "less sugar in the pork" and "hurry the pork" order no more of it."""
    named = {name for dish in clause.find("dish")[:1] for name in dish.value}
    turn, sent = around.turn, _sent(around.turn)
    goes_on = sent and clause.act != "add" and turn.focus.last_tool == "place_order" and not turn.cart.lines
    goes_on = goes_on and (clause.act == "replace" or not named) and not turn.cart.waiting
    if not (goes_on or named & sent) or _is_in_the_cart(clause, turn) or _orders_more(clause, around):
        return None
    text = blanked(clause, "dish")
    if says("hurrying", text):
        return taken_as(clause, "order_status")
    is_a_change = clause.act != "add" or clause.find("ingredient") or says("kitchen_wish", text)
    return taken_as(clause, "correct") if is_a_change or says("exchange", text) else None


@rule("add")
def hurried(clause: Clause, around: Around) -> Clause | None:
    """With the pork in the cart, "the pork first" is a note on it."""
    is_a_note = _is_in_the_cart(clause, around.turn) and says("hurrying", blanked(clause, "dish"))
    return taken_as(clause, "modify") if is_a_note and not _orders_more(clause, around) else None


def _is_in_the_cart(clause: Clause, turn: Turn) -> bool:
    return any(line.item in dish.value for dish in clause.find("dish")[:1] for line in turn.cart.lines)


def _orders_more(clause: Clause, around: Around) -> bool:
    text = cue("hurrying").sub("", blanked(clause, "dish"))
    is_an_order = clause.act == "add" and not says("exchange", text)
    asks = is_an_order and (clause.find("number") or clause.find("option") or says("asking_for_one", text))
    return bool(asks) or says("again", text) or any(each.act == "add" for each in around.others)


def _sent(turn: Turn) -> set[str]:
    """The dishes of the order in hand, until it is served."""
    order = turn.ledger.order(turn.focus.order) if turn.focus.order else None
    return {line.item for line in order.lines} if order and order.status not in ("completed", "cancelled") else set()
