"""What a clause that wants less, or another number, takes out of the draft."""

from dataclasses import replace

from fufan.planner.adding import Unclear, add
from fufan.planner.cues import cue, says
from fufan.planner.draft import Draft, Item
from fufan.planner.phrases import Phrase
from fufan.planner.references import SHOWING, items_meant, listed, picked, talked_about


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


def require_a_clear_target(draft: Draft, phrase: Phrase, items: list[Item]) -> None:
    """A description that we could not place must not take out whatever was touched last."""
    names = list(dict.fromkeys(item.name for item in draft.items))
    placed = bool(phrase.dish) or any(draft.has(item, mark) for item in items for mark in phrase.marks)
    placed = placed or says("plain", phrase.text) or bool(picked(phrase.text, names, draft.turn.menu))
    description = cue("description").search(phrase.text)
    if len(draft.items) > 1 and not placed and description and not says("just_now", description[0]):
        raise Unclear(*names)


def take_out(draft: Draft, phrase: Phrase, items: list[Item], act: str) -> list[Item]:
    if not items:
        if not phrase.dish:
            raise Unclear
        draft.absent += [] if phrase.dish.value in draft.named else [phrase.dish.text]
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
    total = 2 * held if says("doubled", phrase.text) else phrase.count if phrase.counted else None
    if total is None or not (total or phrase.dish):
        raise Unclear(items[0].name)
    for item in reversed(items):
        change = max(total - held, -item.quantity)
        item.quantity, item.counted, held = item.quantity + change, True, held + change
        draft.make(item, [mark for mark in phrase.marks if not draft.has(item, mark)])
    draft.drop([item for item in items if not item.quantity])
    return items


def keep_only(draft: Draft, phrases: list[Phrase]) -> None:
    kept: list[Item] = []
    for phrase in [each for each in phrases if each.dish] or phrases:
        items = items_meant(draft, phrase, selecting=True)
        if items and phrase.counted:
            set_quantity(draft, phrase, items)
        if not items and says("excepting", phrase.text):
            return
        if not items and not (phrase.dish and phrase.dish.kind == "dish" and phrase.dish.value):
            raise Unclear
        kept += items or add(draft, phrase, restating=False)
    draft.drop([item for item in draft.items if item not in kept])
    draft.current = kept
