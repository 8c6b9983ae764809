"""Asks before making a doubtful change to the cart, and makes it once the guest agrees."""

from collections.abc import Sequence

from fufan.dialogue import Call
from fufan.planner.reading import Clause
from fufan.tools.registry import all_tools
from fufan.tools.tentative import CART_EDITS, tried
from fufan.tools.turn import Turn

_SAID_BY_THE_CHECK = ("ask_to_clarify", "show_cart", "small_talk")


def with_a_check(calls: Sequence[Call], turn: Turn) -> Sequence[Call]:
    """An order is read back in any case, and while a proposal stands a yes would answer that."""
    edits = [call for call in calls if call.tool in CART_EDITS]
    others = [call for call in calls if call.tool not in (*CART_EDITS, *_SAID_BY_THE_CHECK)]
    is_proposed = turn.proposal or any(all_tools()[call.tool].effect == "propose" for call in others)
    if is_proposed or tried(turn, edits).cart.lines == turn.cart.lines:
        return calls
    return [*others, Call(tool="ask_to_clarify", arguments={"tentative": [edit.model_dump() for edit in edits]})]


def agreed_to(clauses: Sequence[Clause], turn: Turn) -> tuple[Call, ...]:
    """The changes just read back, if the guest says yes or only amends them: "no, make it three"."""
    acts = {clause.act for clause in clauses}
    amends = not acts.isdisjoint(("modify", "set_quantity")) and not any(each.find("dish") for each in clauses)
    agrees = "yes" in acts and acts.isdisjoint(("no", "correct", "clear"))
    return turn.tentative if amends or agrees else ()
