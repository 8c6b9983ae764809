"""Tells a guest who goes over the cart again from one who orders more of the same."""

from collections.abc import Sequence

from fufan.planner.cart.draft import Draft
from fufan.planner.cart.phrases import Phrase
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, blanked

_CLOSING = ("checkout", "show_cart", "ask_price")


def is_a_recap(clause: Clause, clauses: Sequence[Clause], draft: Draft) -> bool:
    """It opens as a summing-up does, or it is part of a list of the whole cart on the way to checking out."""
    if clause.act != "add" or not draft.items:
        return False
    lists = [each for each in clauses if each.act == "add"]
    if any(says("for_someone_else", blanked(each, "dish", "option")) for each in lists):
        return False
    if any(says("summing_up", blanked(each, "dish", "option")) for each in lists[: lists.index(clause) + 1]):
        return True
    named = {name for each in lists for dish in each.find("dish") for name in dish.value}
    ordered = {line.item for line in draft.turn.cart.lines}
    adds_on = says("in_addition", cue("up_to_the_first_dish").findall(blanked(lists[0], "dish"))[0])
    return (
        bool(ordered)
        and ordered <= named
        and any(each.act in _CLOSING and not each.mentions for each in clauses)
        and not adds_on
    )


def goes_over(draft: Draft, phrase: Phrase) -> bool:
    """Whether a phrase of a recap is about what the draft holds. A count that differs is the new total."""
    held = [item for item in draft.items if phrase.dish and {*phrase.dish.value} & {*item.fits}]
    made = [item for item in held if all(draft.has(item, mark) for mark in phrase.marks)]
    if not made or says("another", phrase.text) or any(item.waiting for item in held):
        return False
    if len(held) == 1 and phrase.counted and phrase.count:
        held[0].quantity = phrase.count
    return True
