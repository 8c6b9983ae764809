"""Orders more of what the cart holds: twice as much, another round, the same again."""

from dataclasses import replace

from fufan.planner.acts import QUIET
from fufan.planner.cart.adding import Unclear, add
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.kinds import of_the_kind
from fufan.planner.cart.phrases import Phrase
from fufan.planner.cart.references import items_meant, latest
from fufan.planner.cues import before, cue, says
from fufan.planner.reading import Clause, blanked


def factor_in(clause: Clause) -> int | None:
    """What "double the order" multiplies by. In "double the napkins" and 双倍浓缩 no dish is counted."""
    found = cue("times_over").search(clause.text)
    if not found or clause.act not in QUIET | {"add", "modify", "set_quantity"}:
        return None
    for each in clause.mentions:
        overlaps = each.start < found.end() and found.start() < each.end
        if each.kind in (("dish",) if overlaps else ("option", "ingredient", "group")):
            return None
    is_of_something_else = says("a_noun", blanked(clause, "dish", "category")[found.start() :])
    if not clause.find("dish") and clause.act != "set_quantity":
        is_of_something_else = is_of_something_else or not before("only_pointing", clause.text, found.start())
    return None if is_of_something_else else 3 if says("threefold", found[0]) else 2


def multiply(draft: Draft, phrases: list[Phrase], factor: int) -> None:
    named = [phrase for phrase in phrases if phrase.dish]
    items = [
        item
        for each in named
        for item in items_meant(draft, each, selecting=True) or add(draft, replace(each, count=None), restating=False)
    ]
    if not named:
        everything = any(says("the_order", each.text) or says("whole_cart", each.text) for each in phrases)
        items = draft.items if everything else latest(draft)
    if not items:
        raise Unclear
    for item in dict.fromkeys(items):
        item.quantity *= factor
    draft.current = list(items)


def ordered_again(draft: Draft, phrase: Phrase) -> list[Item]:
    """Another round is the drinks again, and "the same for him" all that was last ordered together."""
    items: list[Item] = []
    if phrase.dish or phrase.marks or (phrase.count or 1) > 1 or draft.named:
        return items
    if says("another_round", phrase.text):
        drinks = of_the_kind("drink", [item.name for item in draft.items], draft.turn.menu)
        items = [item for item in draft.items if item.name in drinks] or latest(draft)
    elif says("the_same", phrase.text) and len({item.name for item in latest(draft)}) > 1:
        items = latest(draft)
    ready = [item for item in items if not item.waiting]
    notes = {item: (item.origin.note,) if item.origin and item.origin.note else item.notes for item in ready}
    return [draft.add(replace(item, origin=None, notes=notes[item], owner="")) for item in ready]
