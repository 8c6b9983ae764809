"""Leaves out of a message's dishes the foods that its other clauses speak against."""

from collections.abc import Iterable, Sequence

from fufan.planner.acts import DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.phrases import Mark
from fufan.planner.cues import before, says
from fufan.planner.menu.needs import Needs
from fufan.planner.menu.stances import foods_in
from fufan.planner.reading import Clause


def leave_out_dislikes(draft: Draft, clauses: Sequence[Clause], needs: Needs) -> None:
    """An allergen stays, to be warned of, unless the guest asks for the dish without it."""
    new = [item for item in draft.items if item.origin is None]
    told = [clause for clause in clauses if new and clause.act not in EDITS and clause.find("ingredient")]
    spurned = (food for clause in told for food in _spurned(clause, clauses))
    refused = (
        food.text
        for clause in told
        for food in clause.find("ingredient")
        if clause.act == "diet" and before("hold_it_before", clause.text, food.start)
    )
    _leave_out(draft, [*needs.avoid, *refused, *(food for food in spurned if food not in needs.allergies)], new)


def _spurned(clause: Clause, message: Sequence[Clause]) -> list[str]:
    """In a remark, in "can it come without onions?", or before "so one without them"."""
    is_asked = clause.act in DISH_QUESTIONS and says("going_without", clause.text)
    if is_asked or any(each.act in EDITS and says("without_it", each.text) for each in message):
        return [food.text for food in clause.find("ingredient")]
    return [food.text for food in foods_in(clause) if food.stance == "refused"] if clause.act in QUIET else []


def _leave_out(draft: Draft, foods: Iterable[str], items: Sequence[Item]) -> None:
    """Not where the message has already said which units of a dish go without, or the food is what the dish is."""
    for mark in (Mark(food, wanted=False) for food in foods):
        settled = {item.name for item in items if draft.has(item, mark)}
        for item in items:
            if item.name not in settled and mark.text not in item.name.lower() and draft.takes(item, mark):
                draft.make(item, [mark])
