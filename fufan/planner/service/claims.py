"""Clauses that read like ordering but belong to a refund, a cancellation, a booking or the last answer."""

from collections.abc import Sequence
from dataclasses import replace

from fufan.planner.reading import Clause
from fufan.planner.service.desk import BOOKING_VALUES, ORDER_TOOLS, Desk, doing, found, says
from fufan.planner.service.pointing import dishes_in
from fufan.planner.service.talk import follows_up
from fufan.tools.order_lookup import items_named
from fufan.tools.turn import Turn

_TAKING_OUT = ("remove", "reduce")
_EDITS = (*_TAKING_OUT, "keep_only", "set_quantity", "modify", "replace", "add")


def claims(clauses: Sequence[Clause], turn: Turn) -> list[Clause]:
    desk = Desk(turn)
    return [clause for clause in clauses if _claimed_act(clause, clauses, desk)]


def as_claimed(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    return [replace(clause, act=_claimed_act(clause, clauses, desk) or clause.act) for clause in clauses]


def _claimed_act(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> str:
    if clause.act.startswith("ask_") and not clause.mentions and follows_up(clause.text, desk):
        return "faq"
    if clause.act not in (*_EDITS, "mention", "ask_available", "clear", "show_cart", "reorder"):
        return ""
    if clause.act == "show_cart":
        asks_of_the_past = found([clause], "date", "record") or not desk.turn.cart.lines
        return "order_status" if asks_of_the_past and desk.turn.ledger.orders() else ""
    if not found([clause], "dish", "option", "ingredient", "category") and (act := _about_a_booking(clause, desk)):
        return act
    return _about_an_order(clause, clauses, desk) if clause.act != "ask_available" else ""


def _about_a_booking(clause: Clause, desk: Desk) -> str:
    if clause.act in ("mention", "reorder"):
        return ""
    if clause.act in ("remove", "clear") and says(clause, "booking") and desk.bookings:
        return "booking_cancel"
    if found([clause], *BOOKING_VALUES) and says(clause, "booking"):
        return "book"
    in_hand = desk.in_hand in ("book_table", "change_booking")
    counts = clause.act == "set_quantity" and clause.find("number") and not desk.turn.cart.lines
    return "detail" if in_hand and (counts or found([clause], *BOOKING_VALUES) or says(clause, "room")) else ""


def _about_an_order(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> str:
    turn = desk.turn
    asked = doing(clauses, "refund", "order_cancel")
    in_hand = desk.in_hand in ORDER_TOOLS
    if not (asked or in_hand or (clause.act in (*_TAKING_OUT, "clear") and not turn.cart.lines)):
        return ""
    dishes = dishes_in(clause, desk)
    if any(line.item in dish.value for dish in dishes for line in turn.cart.lines):
        return ""
    if not all(items_named(turn, turn.ledger.orders(), dish.text) for dish in dishes):
        return ""
    if "which" in desk.missing:
        return "pick" if dishes or clause.act != "add" else ""
    if clause.act in ("mention", "reorder") or (clause.act == "add" and not says(clause, "only")):
        return "mention" * (clause.act == "mention")
    if doing(clauses, "refund") or desk.in_hand == "request_refund":
        return "refund" if dishes or clause.find("number") else ""
    is_removal = clause.act in (*_TAKING_OUT, "clear") and (dishes or not turn.cart.lines)
    return "order_cancel" if is_removal and desk.has_live_order and not turn.cart.waiting else ""
