"""Reads a typed "yes" or "the second" as a tap on one of the buttons that our last question offered."""

from dataclasses import replace

from fufan.language.text import normalise
from fufan.planner.cart.references import position_in
from fufan.planner.cues import says
from fufan.planner.parsing.reader import read
from fufan.tools.turn import Turn


def with_the_offer_taken(turn: Turn) -> Turn:
    offered = turn.focus.offered
    if not offered or turn.proposal or turn.focus.unfinished or turn.cart.waiting:
        return turn
    text = normalise(turn.message)
    if offered[1:]:
        place = position_in(text) if says("only_an_ordinal", text) else None
    elif turn.focus.last_tool == "ask_to_clarify":
        place = 0 if says("eager_yes", text) or _is_a_yes(turn) else None
    else:
        # After "I don't know, but I can fetch someone", a mere "okay" asks for nobody.
        place = 0 if says("eager_yes", text) else None
    return replace(turn, message=offered[place]) if place is not None and abs(place) < len(offered) else turn


def _is_a_yes(turn: Turn) -> bool:
    return [(clause.act, clause.mentions) for clause in read(turn)] == [("yes", ())]
