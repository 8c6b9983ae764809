"""Puts one dish in the place of another."""

from dataclasses import replace

from fufan.planner.cart.adding import Unclear, add
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.kinds import likeness
from fufan.planner.cart.phrases import Mark, Phrase, phrases_of
from fufan.planner.cart.references import fits_of, items_meant, latest, listed, owned, picked, refused, talked_about
from fufan.planner.cart.removing import describes_in_vain, take_out
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, Mention, part_of


def swap(draft: Draft, clause: Clause, phrases: list[Phrase], text: str) -> None:
    if len(dishes := clause.find("dish")) > 3 and (joint := cue("next_swap").search(text, dishes[1].end)):
        for start, end in ((0, joint.start()), (joint.end(), len(text))):
            part = part_of(clause, start, end)
            swap(draft, part, phrases_of(part), text[start:end])
        return
    old, new = _around_the_turn(clause, text) or _sides(draft, phrases, text)
    if old and old[0].dish and not any(each.dish for each in new) and any(e.origin is None for e in draft.current):
        # In 来个排骨，把牛柳换掉 the new dish has come already.
        take_out(
            draft, Phrase(), [item for item in _outgoing(draft, old[0], old[0]) if item not in draft.current], "remove"
        )
        return
    new = [_with_its_dish(draft, new[0], old), *new[1:]] if new else []
    if not new:
        raise Unclear
    going = [_outgoing(draft, phrase, new[0]) for phrase in old or [Phrase()]]
    units = sum(item.quantity for item in going[0]) or _units_given_up(draft)
    units = 1 if going[0] and (_is_one_guests(old) or says("one_unit", text) or says("the_other_unit", text)) else units
    units = min(old[0].count, units) if old and old[0].counted and old[0].count else units
    added: list[Item] = []
    for phrase in new:
        count = phrase.count if phrase.counted or added or len(old) > 1 else units or None
        wish = replace(phrase, count=count, counted=bool(count), text="+" if phrase.dish else phrase.text)
        added += add(draft, wish, restating=False)
    if all(_can_be_had(draft, item) for item in added):
        for items in filter(None, going):
            take_out(draft, Phrase(text="all", count=units if items is going[0] else None), items, "remove")
    draft.current = added
    draft.named += [item.fits for item in added]


def _is_one_guests(old: list[Phrase]) -> bool:
    """Whether only one unit goes: 我那份换成排骨, "my wife wants the korma instead"."""
    return any(says("someones", each.text) or (not each.dish and says("one_guest", each.text)) for each in old[:1])


def _around_the_turn(clause: Clause, text: str) -> tuple[list[Phrase], list[Phrase]] | None:
    """With one dish named, the words before "to" or 换成 say what goes, and those after it what comes."""
    dishes = clause.find("dish")
    turn = cue("turning").search(text)
    if len(dishes) != 1 or not turn or says("substitute", text) or cue("recipient_after").match(text, turn.start() - 1):
        return None
    if turn.start() > dishes[0].start and (turn[0] == "with" or says("instead", text)):
        return None
    before, after = part_of(clause, 0, turn.start()), part_of(clause, turn.end(), len(text))
    return phrases_of(before)[:1], phrases_of(after)


def _sides(draft: Draft, phrases: list[Phrase], text: str) -> tuple[list[Phrase], list[Phrase]]:
    """What goes and what comes. The cart tells which is which better than word order does."""
    named = [phrase for phrase in phrases if phrase.dish]
    held = [phrase for phrase in named if items_meant(draft, phrase, selecting=True)]
    if len(named) < 2:
        if any(each.denied for each in named) and not says("no_the_other", text):
            raise Unclear
        if held and not says("another", text):
            return held, [Phrase(text=text[held[0].dish.end :] if held[0].dish else text)]
        if not (named and named[0].dish):
            return [], phrases
        words = text[: named[0].dish.start]
        lead = Phrase(text=words, count=phrases[0].count, counted=phrases[0].counted and says("some_of", words))
        return [lead if phrases[0] is named[0] else phrases[0]], named
    between = text[named[0].dish.end : named[1].dish.start] if named[0].dish and named[1].dish else ""
    is_between_them = (says("exchange", text) and says("turning", between)) or says("in_place_of_a_dish", text)
    if not (held or is_between_them or any(phrase.denied for phrase in named)):
        return [], phrases
    old = _going(named, held, text)
    later = phrases[phrases.index(old[-1]) :]
    gone = {phrase.dish.value for phrase in old if phrase.dish}
    new = [phrase for phrase in phrases if phrase not in old and (phrase.dish or phrase in later)]
    last = {phrase.dish.value: phrase for phrase in new if phrase.dish}
    new = [phrase for phrase in new if phrase.marks or not phrase.dish or last[phrase.dish.value] is phrase]
    return old, [phrase for phrase in new if phrase.marks or not (phrase.dish and phrase.dish.value in gone)]


def _going(named: list[Phrase], held: list[Phrase], text: str) -> list[Phrase]:
    if len({phrase.dish.value for phrase in held if phrase.dish}) == 1:
        return held[:1]
    if 1 < len(held) < len(named) and held in (named[: len(held)], named[-len(held) :]):
        return held
    first, second = named[0].dish, named[1].dish
    between = text[first.end : second.start] if first and second else ""
    backwards = says("new_first", between) or (says("substitute", text) and " for " in text)
    return [named[1 if backwards else 0]]


def _with_its_dish(draft: Draft, new: Phrase, old: list[Phrase]) -> Phrase:
    """What comes may be one of a list, or the dish that was just talked about: "I'll have that instead"."""
    if new.dish:
        return new
    chosen = picked(new.text, listed(draft), draft.turn.menu)
    if not chosen and says("that_one", new.text):
        ordered = {item.name for item in draft.items}
        chosen = [name for name in talked_about(draft) if name not in ordered]
    if len(chosen) != 1:
        going = items_meant(draft, old[0], selecting=True) if old else []
        raise Unclear(*(item.name for item in going[:1]))
    return replace(new, dish=Mention("dish", 0, 0, chosen[0], (chosen[0],)))


def _outgoing(draft: Draft, old: Phrase, new: Phrase) -> list[Item]:
    is_new = any(item.origin is None for item in draft.current)
    if not old.dish and draft.removed and not is_new:
        return []
    if not (old.dish or old.marks) and says("all_of_it", old.text):
        return list(draft.items)
    if (
        old.dish
        or old.marks
        or owned(draft, old)
        or picked(old.text, [item.name for item in draft.items], draft.turn.menu)
    ):
        items = items_meant(draft, old, selecting=True)
    else:
        is_anothers = says("one_guest", old.text + new.text)
        items = owned(draft, replace(old, owner="she")) if is_anothers else []
        items = items or [item for item in given_up_for(draft, new) if not (is_anothers and item.owner == "me")]
        if len(draft.items) > 1 and not draft.named and old.bare and describes_in_vain(old):
            raise Unclear(*dict.fromkeys(item.name for item in draft.items))
    if len({item.name for item in items}) > 1:
        raise Unclear(*dict.fromkeys(item.name for item in items))
    return items


def given_up_for(draft: Draft, new: Phrase) -> list[Item]:
    """What goes when only the new dish is named: of the dishes last wished for, those that are most like it."""
    menu = draft.turn.menu
    coming = fits_of(new.dish, menu) if new.dish else ()
    pool = [item for item in _last_wished_for(draft, coming) if item.fits != coming]

    def alike(item: Item) -> int:
        return likeness(next(iter(item.fits), ""), next(iter(coming), ""), menu)

    if pool and not any(map(alike, pool)) and not draft.named:
        pool = [item for item in draft.items if alike(item) > 1] or pool
    best = [item for item in pool if alike(item) == max(map(alike, pool))]
    in_one_breath = best and best[-1].origin is None
    return [item for item in best if item.name == best[-1].name] if in_one_breath else best


def _last_wished_for(draft: Draft, coming: tuple[str, ...]) -> list[Item]:
    """None of the cart, if the last wish was for a dish that never entered it or has left it."""
    if new := [item for item in draft.items if item.origin is None]:
        return new if not draft.named or any(item.fits == draft.named[-1] for item in new) else _talked_of(draft)
    if any(item.waiting for item in draft.items) and not draft.named:
        return [item for item in draft.items if item.waiting]
    if {*talked_about(draft)} & {*coming} and not _talked_of(draft):
        return [] if refused(draft.turn) else list(draft.items)
    if draft.named:
        return _talked_of(draft)
    return [] if draft.turn.focus.missed else latest(draft)


def _talked_of(draft: Draft) -> list[Item]:
    dishes = {*talked_about(draft)}
    return [item for item in draft.items if dishes.intersection(item.fits)]


def _units_given_up(draft: Draft) -> int:
    """The count of a dish that has already gone, or could not be had."""
    focus = draft.turn.focus
    taken_out = focus.removed if focus.last_tool in ("change_line", "remove_dishes") else ()
    gone = draft.removed[-1:] or refused(draft.turn)[-1:] or taken_out[-1:]
    return sum(each.quantity for each in gone)


def _can_be_had(draft: Draft, item: Item) -> bool:
    return any(not draft.turn.why_unavailable(dish) for dish in draft.dishes_of(item))


def carry_over(draft: Draft, *, alike_only: bool) -> None:
    """Makes the new dishes as the one that they replace, or else as the last one ordered.

    `alike_only`: the guest did not ask for it, so only between dishes that are made in the same ways.
    """
    models = draft.removed or [item for item in draft.items if item not in draft.current and not alike_only]
    for item in (each for each in draft.current if models and (each.origin is None or not draft.removed)):
        marks = [Mark(name, wanted=True, option=True) for name in models[-1].options]
        marks += [Mark(name, wanted=False) for name in models[-1].without if not alike_only]
        ways = {dish.option_groups for each in (item, models[-1]) for dish in draft.dishes_of(each)}
        if alike_only and (len(ways) > 1 or len(next(iter(ways), ())) < 2):
            continue
        unsaid = [mark for mark in marks if {*draft.group_of(item, mark.text)}.isdisjoint(item.options)]
        draft.make(item, [mark for mark in unsaid if draft.takes(item, mark)])
