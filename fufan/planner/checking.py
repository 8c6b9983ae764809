"""Asks before making a doubtful change to the cart, and reads the guest's answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from fufan.dialogue import Call
from fufan.planner.cart.draft import Draft
from fufan.planner.cues import says
from fufan.planner.parsing.reader import read
from fufan.planner.reading import Clause
from fufan.planner.service.desk import Desk, odds_of
from fufan.planner.service.settling import backs_out
from fufan.tools.registry import all_tools
from fufan.tools.tentative import CART_EDITS, Change, edits_among, tried
from fufan.tools.turn import Turn

Planner = Callable[[Turn], Sequence[Call]]
Bearing = Literal["repeats", "corrects", "apart"]

_SAID_BY_THE_CHECK = ("ask_to_clarify", "show_cart", "small_talk")
_ASIDES = ("answer_question", "store_facts", "show_cart")
_AMENDING = ("modify", "set_quantity")
_HARMFUL_TWICE = ("add", "remove", "reduce", "replace", "reorder", "take_suggestion")
_CLEAR_YES = 0.7
"""Just after a question, almost any stray word reads as a faint yes."""
_MAY_BE_A_REMOVAL = 0.2
_MANY = 6


def with_a_check(calls: Sequence[Call], turn: Turn) -> Sequence[Call]:
    """An order is read back in any case, and while a proposal stands a yes would answer that."""
    edits = edits_among(calls)
    others = [call for call in calls if call.tool not in (*CART_EDITS, *_SAID_BY_THE_CHECK)]
    is_proposed = turn.proposal or any(all_tools()[call.tool].effect == "propose" for call in others)
    return [*others, _check(edits)] if not is_proposed and Change.by(edits, turn).dishes else calls


def may_count_pieces(draft: Draft) -> bool:
    """Whoever asks for "12 wings" may not want twelve plates of them."""
    turn = draft.turn
    many = (item for item in draft.items if not item.origin and _MANY <= item.quantity != turn.slots.party_size)
    return any(says("a_plural", item.name) for item in many) and not says("by_the_portion", turn.message.lower())


def asking_again(calls: Sequence[Call], turn: Turn) -> Sequence[Call]:
    """A side question, hesitation or a faint yes leaves a check standing, as it does a proposal."""
    dishes = Change.by(turn.tentative, turn).dishes
    says_nothing = all(clause.act == "yes" and not clause.mentions for clause in read(turn))
    if dishes and not backs_out(Desk(turn)) and (says_nothing or all(call.tool == "repeat_reply" for call in calls)):
        return [_check(turn.tentative)]
    return [*calls, _check(turn.tentative)] if dishes and all(_is_an_aside(call, dishes) for call in calls) else calls


def after_agreeing(turn: Turn, planner: Planner) -> Turn | None:
    """If the guest takes the change just read back: the turn with it made, and the rest of the message."""
    clauses, made = read(turn), tried(_unasked(turn), turn.tentative)
    asked = Change.by(turn.tentative, turn)
    bearings = [_bearing(clause, asked, turn, planner) for clause in clauses]
    if "corrects" in bearings or (backs_out(Desk(turn)) and "repeats" not in bearings):
        return None
    rest = [
        clause
        for clause, bearing in zip(clauses, bearings, strict=True)
        if bearing == "apart" and (clause.act != "yes" or clause.mentions)
    ]
    acts = {clause.act for clause in rest}
    # Naming one dish of several again is no yes to the others.
    repeats = "repeats" in bearings and len(asked.dishes) == 1
    says_yes = any(clause.act == "yes" and clause.confidence >= _CLEAR_YES for clause in clauses)
    agrees = says_yes or repeats or ("checkout" in acts and not turn.cart.lines)
    if agrees and acts.isdisjoint(("no", "correct", "clear")):
        return replace(made, message=", ".join(clause.text for clause in rest))
    # "No, make it three" wants the dish that was to be added, and keeps one that was to go.
    amends = asked.new and not acts.isdisjoint(_AMENDING) and not any(each.find("dish") for each in clauses)
    return made if amends and Change.by(edits_among(planner(made)), made).dishes else None


def _bearing(clause: Clause, asked: Change, turn: Turn, planner: Planner) -> Bearing:
    """Whether a clause says the change again ("yes, two rice"), or says it otherwise ("yes, three rice")."""
    if _repeats_a_removal(clause, asked):
        return "repeats"
    if clause.act not in _HARMFUL_TWICE:
        return "apart"
    said = Change.by(edits_among(planner(replace(_unasked(turn), message=clause.text))), turn)
    if not (said.dishes and said.is_of_the_dishes_in(asked)):
        return "apart"
    if said.is_part_of(asked):
        return "repeats"
    if says("another", clause.text):
        return "apart"
    return "corrects" if any(mention.kind != "dish" for mention in clause.mentions) else "repeats"


def _repeats_a_removal(clause: Clause, asked: Change) -> bool:
    """Once the dishes have gone, "take them off" would point at others."""
    if clause.mentions or asked.new:
        return False
    if clause.act == "modify":
        return odds_of(clause, "remove") > _MAY_BE_A_REMOVAL
    return clause.act in ("remove", "reduce") or (clause.act == "clear" and len(asked.dishes) > 1)


def _unasked(turn: Turn) -> Turn:
    return replace(turn, focus=turn.focus.but(tentative=(), misses=0))


def _is_an_aside(call: Call, dishes: set[str]) -> bool:
    if call.tool == "describe_dishes":
        return dishes.issuperset(call.arguments.get("dishes", ()))
    return call.tool in _ASIDES or (call.tool == "small_talk" and call.arguments.get("kind") == "wait")


def _check(edits: Sequence[Call]) -> Call:
    return Call(tool="ask_to_clarify", arguments={"tentative": [edit.model_dump() for edit in edits]})
