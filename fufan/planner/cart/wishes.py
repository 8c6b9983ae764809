"""Wishes that no option answers, and which go to the kitchen in the guest's own words."""

from dataclasses import replace

from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.kinds import cooked_among
from fufan.planner.cart.phrases import Mark, Phrase
from fufan.planner.cart.references import latest
from fufan.planner.cues import says
from fufan.planner.reading import Clause


def in_their_own_words(draft: Draft, phrase: Phrase, clause: Clause, item: Item) -> Phrase:
    """Of "ketchup on the side" the kitchen needs more than "ketchup". 汤和粉丝分开 asks for no extra noodles."""
    is_only_a_wish = not any(_changes_the_line(draft, mark, item) for mark in phrase.marks)
    is_whole = len(phrase.text) == len(clause.text) and not 0 < (phrase.count or 0) <= item.quantity
    if phrase.marks and is_whole and (is_only_a_wish or says("kept_apart", phrase.text)):
        return replace(phrase, marks=[], notes=[_wording(clause)], count=None, counted=False)
    if phrase.marks or phrase.notes or phrase.counted or says("unchanged", phrase.text):
        return phrase
    return replace(phrase, notes=[] if phrase.dish and not phrase.text.strip("_ ,") else [_wording(clause)])


def _changes_the_line(draft: Draft, mark: Mark, item: Item) -> bool:
    is_put_back = draft.has(item, replace(mark, wanted=False))
    return not mark.wanted or mark.spurned or is_put_back or draft.takes(item, mark)


def _wording(clause: Clause) -> str:
    return clause.text.strip(" .!?。")


def wished_of_the_food(draft: Draft, phrase: Phrase) -> list[Item]:
    """After several dishes, "not too oily" is for the cooked ones, and not for the beer that was named last."""
    is_placed = phrase.dish or phrase.count or phrase.owner or draft.current or says("pointing", phrase.text)
    together = [] if is_placed or says("of_a_drink", phrase.bare) else latest(draft)
    if len({item.name for item in together}) < 2 or any(item.waiting for item in draft.items):
        return []
    if not (phrase.marks or phrase.notes) or any(draft.takes(each, m) for each in draft.items for m in phrase.marks):
        return []
    cooked = cooked_among([item.name for item in together], draft.turn.menu)
    return [item for item in together if item.name in cooked]
