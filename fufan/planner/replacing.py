"""Puts one dish in the place of another."""

from dataclasses import replace

from fufan.planner.adding import Unclear, add
from fufan.planner.cues import cue, says
from fufan.planner.draft import Draft, Item
from fufan.planner.phrases import Mark, Phrase, phrases_of
from fufan.planner.reading import Clause, part_of
from fufan.planner.references import items_meant, listed, picked, talked_about
from fufan.planner.removing import take_out


def swap(draft: Draft, clause: Clause, phrases: list[Phrase], text: str) -> None:
    old, new = _around_the_turn(clause, text) or _sides(draft, phrases, text)
    items = _outgoing(draft, old, new)
    units = sum(item.quantity for item in items) or sum(item.quantity for item in draft.removed[-1:])
    units = min(old.count, units) if old and old.counted and old.count else units
    before = list(draft.items)
    added: list[Item] = []
    for phrase in new:
        if not (phrase.dish or picked(phrase.text, listed(draft), draft.turn.menu) or added):
            raise Unclear(*(item.name for item in items[:1]))
        count = phrase.count if phrase.counted or added else units or None
        added += add(
            draft,
            replace(phrase, count=count, counted=bool(count), text=phrase.text if not phrase.dish else "+"),
            restating=False,
        )
    if items and all(_can_be_had(draft, item) for item in added):
        take_out(draft, Phrase(text="all", count=units), [item for item in items if item in before], "remove")
    draft.current = added
    draft.named += [item.fits for item in added]


def _around_the_turn(clause: Clause, text: str) -> tuple[Phrase, list[Phrase]] | None:
    """With one dish named, the words before "to" or 换成 say what goes, and those after it what comes."""
    dishes = clause.find("dish")
    turn = cue("turning").search(text)
    if len(dishes) != 1 or not turn or (turn[0] == "with" and turn.start() > dishes[0].start):
        return None
    before, after = part_of(clause, 0, turn.start()), part_of(clause, turn.end(), len(text))
    return phrases_of(before)[0], phrases_of(after)


def _sides(draft: Draft, phrases: list[Phrase], text: str) -> tuple[Phrase | None, list[Phrase]]:
    """What goes and what comes. The cart tells which is which better than word order does."""
    named = [phrase for phrase in phrases if phrase.dish]
    held = [phrase for phrase in named if items_meant(draft, phrase, selecting=True)]
    if len(named) < 2:
        if held:
            return held[0], [Phrase(text=text[held[0].dish.end :] if held[0].dish else text)]
        lead = Phrase(text=text[: named[0].dish.start], count=phrases[0].count) if named and named[0].dish else None
        return (phrases[0] if named and phrases[0] is not named[0] else lead), named or phrases
    if not held and not any(phrase.denied for phrase in named) and not says("exchange", text):
        return None, phrases
    first, second = named[0].dish, named[1].dish
    backwards = (
        first
        and second
        and (says("new_first", text[first.end : second.start]) or (says("substitute", text) and " for " in text))
    )
    old = held[0] if len({phrase.dish.value for phrase in held if phrase.dish}) == 1 else named[1 if backwards else 0]
    new = [
        phrase
        for phrase in phrases
        if phrase is not old and (phrase.dish or phrases.index(phrase) > phrases.index(old))
    ]
    return old, [
        phrase
        for phrase in new
        if not (phrase.dish and old.dish and phrase.dish.value == old.dish.value and not phrase.marks)
    ]


def _outgoing(draft: Draft, old: Phrase | None, new: list[Phrase]) -> list[Item]:
    if old and old.dish:
        items = items_meant(draft, old, selecting=True)
        if len({item.name for item in items}) > 1:
            raise Unclear(*dict.fromkeys(item.name for item in items))
        return items
    if draft.removed:
        return []
    items = items_meant(draft, old or Phrase(), selecting=True)
    dishes = talked_about(draft)
    pointed = old and (old.marks or picked(old.text, [item.name for item in draft.items], draft.turn.menu))
    if draft.turn.focus.missed and not (pointed or draft.current):
        # After a dish that could not be had, "make it the pork" replaces that wish and nothing in the cart.
        return []
    return items if pointed or any(item.waiting or {*dishes} & {*item.fits} for item in items) else []


def _can_be_had(draft: Draft, item: Item) -> bool:
    return any(not draft.turn.why_unavailable(dish) for dish in draft.dishes_of(item))


def carry_over(draft: Draft, *, alike_only: bool) -> None:
    """Makes the new dishes as the one that they replace, or else as the last one ordered.

    `alike_only`: the guest did not ask for it, so only between dishes that are made in the same ways.
    """
    models = draft.removed or [item for item in draft.items if item not in draft.current and not alike_only]
    for item in (each for each in draft.current if each.origin is None and models):
        marks = [Mark(name, wanted=True, option=True) for name in models[-1].options]
        marks += [Mark(name, wanted=False) for name in models[-1].without if not alike_only]
        ways = {dish.option_groups for each in (item, models[-1]) for dish in draft.dishes_of(each)}
        if alike_only and (len(ways) > 1 or len(next(iter(ways), ())) < 2):
            continue
        unsaid = [mark for mark in marks if {*draft.group_of(item, mark.text)}.isdisjoint(item.options)]
        draft.make(item, [mark for mark in unsaid if draft.takes(item, mark)])
