"""Asks which food "I have an allergy" is about, so that the answer "prawns" orders none."""

from collections.abc import Sequence

from fufan.dialogue import Call
from fufan.language.text import normalise
from fufan.planner.acts import QUIET
from fufan.planner.cart.draft import call
from fufan.planner.cues import says
from fufan.planner.menu.needs import is_a_strange_food, needs_in
from fufan.planner.menu.stances import foods_in
from fufan.planner.reading import Clause, blanked
from fufan.tools.turn import Turn

_NEW_WORDS = ("add", "modify", "mention", "aside", "detail", "contact")
"""What a word that the act model has never met reads as."""
_NO_ANSWER = ("diet_lift", "safety", "complaint", "refund", "remove", "recommend", "ask_price", "ask_taste")


def question_on_a_need(clauses: Sequence[Clause], turn: Turn) -> list[Call]:
    said = " ".join(clause.text for clause in clauses if clause.act == "diet")
    need = next((need for need in ("allergy", "diet") if says(f"some_{need}", said)), None)
    # Beside an order, "she's allergic" is the reason for it and means the allergy that we know of.
    is_known = turn.slots.allergies and any(clause.act not in QUIET | {"diet"} for clause in clauses)
    return [call("note_needs", ask=need)] if need and not (is_known or needs_in(clauses, turn).arguments) else []


def names_the_food(clause: Clause, turn: Turn) -> bool:
    """After that question, a food is the answer unless it is plainly ordered or asked about."""
    answers_the_cart = turn.cart.waiting and (clause.find("dish") or clause.find("option"))
    if clause.act in _NO_ANSWER or answers_the_cart or clause.find("number"):
        return False
    is_a_whole_name = any(dish.text in map(normalise, dish.value) for dish in clause.find("dish"))
    if is_a_whole_name and turn.focus.last_tool != "note_needs":
        return False
    is_food = foods_in(clause) or clause.find("group") or (clause.act in _NEW_WORDS and is_a_strange_food(clause))
    return bool(is_food) and not says("order_or_question", blanked(clause, "dish", "ingredient", "option"))
