"""What a clause that wants less, or another number, takes out of the draft."""

from dataclasses import replace

from fufan.language.numbers import count_of
from fufan.planner.cart.adding import Unclear, add
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.phrases import Mark, Phrase, phrases_of
from fufan.planner.cart.references import (
    SHOWING,
    fits_of,
    items_meant,
    latest,
    listed,
    owned,
    picked,
    position_in,
    talked_about,
)
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, part_of


def declines_a_suggestion(draft: Draft, phrase: Phrase) -> bool:
    """After talk of a dish that is not in the cart, "not that, then" takes nothing out."""
    focus = draft.turn.focus
    if phrase.dish or phrase.marks or says("ordered_earlier", phrase.text):
        return False
    if not (draft.named or focus.last_tool in SHOWING):
        return focus.missed and focus.last_tool == "add_dishes" and not phrase.counted
    meant = picked(phrase.text, listed(draft), draft.turn.menu) or talked_about(draft)
    is_small_talk = focus.last_tool == "small_talk" and not meant
    return not is_small_talk and not any({*meant} & {*item.fits} for item in draft.items)


def clear_target(draft: Draft, phrase: Phrase, items: list[Item], act: str) -> list[Item]:
    """What a phrase may take out. Words that single nothing out must not fall on whatever was touched last."""
    names = list(dict.fromkeys(item.name for item in draft.items))
    if act == "remove" and says("off_a_dish", phrase.text):
        raise Unclear(*(item.name for item in items[:1]))
    if any(draft.has(item, mark) for item in items for mark in phrase.marks) or says("plain", phrase.text):
        return items
    if (
        says("someones", phrase.text)
        and len({item.name for item in items}) == 1
        and (phrase.dish or len(names) == 1 or owned(draft, phrase))
    ):
        return _someones(draft, phrase, items)
    if phrase.dish or len(names) < 2:
        return items
    is_picked = bool(picked(phrase.text, names, draft.turn.menu))
    if (not is_picked or says("whole_cart", phrase.text)) and (describes_in_vain(phrase) or phrase.marks):
        raise Unclear(*names)
    if is_picked or says("whole_cart", phrase.text) or says("just_now", phrase.text):
        return items
    return _of_several(latest(draft), (phrase.count or 1) if act == "reduce" else phrase.count or 0) or items


def describes_in_vain(phrase: Phrase) -> bool:
    """For a phrase that singled nothing out: whether it tried to, and so does not mean just "it"."""
    description = cue("description").search(phrase.text) or cue("a_noun").search(phrase.text)
    tries = description and not says("just_now", description[0])
    return bool(tries) or says("someones", phrase.text) or position_in(phrase.text) not in (None, -1)


def _someones(draft: Draft, phrase: Phrase, items: list[Item]) -> list[Item]:
    """她那杯 is one unit: the line that stands alone, if the units differ."""
    if phrase.counted:
        return items
    if len(items) == 1:
        return [draft.split(items[0], 1)]
    if len(single := [item for item in items if item.quantity == 1]) != 1:
        raise Unclear(items[0].name)
    return single


def _of_several(together: list[Item], units: int) -> list[Item]:
    """Of dishes ordered in one breath, the only one that has more than so many units."""
    names = list(dict.fromkeys(item.name for item in together))
    ample = [name for name in names if sum(item.quantity for item in together if item.name == name) > units]
    if len(names) > 1 and len(ample) != 1:
        raise Unclear(*(ample or names))
    return [item for item in together if len(names) > 1 and item.name in ample]


def leave_off(draft: Draft, phrase: Phrase) -> list[Item]:
    """With no dish of peanuts in the cart, 把花生去掉 is about the peanuts in the dish just asked for."""
    if not phrase.dish or phrase.count:
        return []
    food = phrase.dish.text
    items = [
        item
        for item in draft.current or latest(draft)
        if any(draft.names.ingredient(dish, food) for dish in draft.dishes_of(item))
    ]
    for item in items:
        draft.make(item, [Mark(food, wanted=False)])
    return items


def take_out(draft: Draft, phrase: Phrase, items: list[Item], act: str) -> list[Item]:
    if not items:
        if not phrase.dish:
            raise Unclear
        only_declines = says("no_more_than_no", phrase.text) and phrase.dish.kind == "category"
        draft.absent += [] if only_declines or phrase.dish.value in draft.named else [phrase.dish.text]
        return []
    several = len({item.name for item in items}) > 1
    run = says("last_few", phrase.text) or says("first_few", phrase.text)
    if several and not (run or says("everywhere", phrase.text) or (phrase.dish and phrase.dish.kind == "category")):
        raise Unclear(*dict.fromkeys(item.name for item in items))
    held = sum(item.quantity for item in items)
    if act == "reduce" and phrase.counted and says("fewer_to", phrase.text):
        return set_quantity(draft, phrase, items)
    units = phrase.count if phrase.count and not several else 1 if act == "reduce" else held
    for item in reversed(items):
        taken = min(units, item.quantity)
        draft.removed.append(replace(item, quantity=taken))
        item.quantity, units = item.quantity - taken, units - taken
    draft.drop([item for item in items if not item.quantity])
    return items


def set_quantity(draft: Draft, phrase: Phrase, items: list[Item]) -> list[Item]:
    held = sum(item.quantity for item in items)
    total = phrase.count if phrase.counted else _only_number(phrase.text)
    if total is None or not (total or phrase.dish):
        raise Unclear(items[0].name)
    for item in reversed(items):
        change = max(total - held, -item.quantity)
        item.quantity, item.counted, held = item.quantity + change, True, held + change
        draft.make(item, [mark for mark in phrase.marks if not draft.has(item, mark)])
    draft.drop([item for item in items if not item.quantity])
    return items


def _only_number(text: str) -> int | None:
    """A new total that looked like something else: the "to four" of "bump it to four" is no time of day."""
    found = cue("new_total").search(text)
    return None if not found else count_of(found[1]) if found[1] else 1


def keep_only(draft: Draft, clause: Clause, phrases: list[Phrase]) -> None:
    kept: list[Item] = []
    spared: list[Item] = []
    for kind, dish in zip(clause.find("category")[:1], clause.find("dish"), strict=False):
        members = {*fits_of(kind, draft.turn.menu)}
        if kind.end <= dish.start and members.issuperset(dish.value):
            # "Of the drinks, keep only the coke" leaves the food alone.
            spared = [item for item in draft.items if members.isdisjoint(item.fits)]
            phrases = phrases_of(part_of(clause, kind.end, len(clause.text)))
    for phrase in [each for each in phrases if each.dish and not (each.denied and each is not phrases[0])] or phrases:
        items = items_meant(draft, phrase, selecting=True)
        if items and phrase.counted:
            set_quantity(draft, phrase, items)
        if not items and says("excepting", phrase.text):
            return
        if not items and not (phrase.dish and phrase.dish.kind == "dish" and phrase.dish.value):
            raise Unclear
        is_only_talk = phrase is not phrases[-1] and not (phrase.count or says("keeping", phrase.text))
        kept += items or ([] if is_only_talk else add(draft, phrase, restating=False))
    draft.drop([item for item in draft.items if item not in kept + spared and draft.staying.isdisjoint(item.fits)])
    draft.current = kept
