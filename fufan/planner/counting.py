"""Counts and options that only the cart, the party or the menu can place: half of them, one for each guest."""

from dataclasses import replace

from fufan.language.numbers import count_of
from fufan.planner.cues import cue, says
from fufan.planner.draft import Draft, Item
from fufan.planner.phrases import Mark, Phrase
from fufan.planner.reading import Clause, Mention
from fufan.planner.references import fits_of, items_meant

_NEIGHBOURS = 4


def with_halves_counted(draft: Draft, clause: Clause, text: str) -> Clause:
    halves = [found.span() for found in cue("half").finditer(text)]
    if not halves:
        return clause
    whole = Phrase(dish=next(iter(clause.find("dish")), None))
    units = sum(item.quantity for item in items_meant(draft, whole, selecting=True))
    if units < 2 or units % 2:
        return clause
    others = [each for each in clause.mentions if not any(start < each.end <= end for start, end in halves)]
    counts = [Mention("number", start, end, text[start:end], units // 2) for start, end in halves]
    return replace(clause, mentions=tuple(sorted([*others, *counts], key=lambda each: each.start)))


def shared_out(draft: Draft, phrases: list[Phrase], party: int | None) -> list[Phrase]:
    """The phrases as the party and the menu show them to be meant."""
    draft.unused += [number for phrase in phrases for number in phrase.spare]
    _give_marks_to_their_dishes(draft, phrases)
    return [_by_weight(draft, phrase) for phrase in _for_each_guest(phrases, party)]


def _for_each_guest(phrases: list[Phrase], party: int | None) -> list[Phrase]:
    marked = [says("per_person", each.text) or bool(each.count and says("each_guest", each.text)) for each in phrases]
    if not any(marked):
        return phrases
    text = "".join(each.text for each in phrases)
    guests = cue("guests").search(text)
    party = count_of(guests[guests.lastindex or 0]) if guests else 2 if says("both_guests", text) else party
    # "A burger and a coke each" and 每人一个汉堡一杯可乐 are about both dishes.
    runs_back = says("each_guest", phrases[-1].text) and all(each.count and not each.counted for each in phrases)
    runs_on = False
    done = []
    for phrase, is_marked in zip(phrases, marked, strict=True):
        runs_on = runs_on and not says("besides", phrase.text)
        if party and (is_marked or runs_on or runs_back) and not (phrase.owner or says("to_share", phrase.text)):
            done.append(replace(phrase, count=(phrase.count or 1) * party, counted=True, text=""))
        else:
            done.append(phrase)
        runs_on = runs_on or (says("per_person", phrase.text.partition("_")[0]) and phrase is phrases[0])
    return done


def _give_marks_to_their_dishes(draft: Draft, phrases: list[Phrase]) -> None:
    """In "a steak and a coke, rare" only one of the dishes can be made so."""
    dishes = [(phrase, Item("", fits_of(phrase.dish, draft.turn.menu))) for phrase in phrases if phrase.dish]
    for index, (phrase, dish) in enumerate(dishes if len(dishes) > 1 else ()):
        for mark in [mark for mark in phrase.marks if dish.fits and not draft.takes(dish, mark)]:
            near = dishes[max(index - _NEIGHBOURS, 0) : index + 2]
            takers = [other for other, its_dish in near if not other.denied and draft.takes(its_dish, mark)]
            if len(takers) == 1:
                phrase.marks.remove(mark)
                takers[0].marks += [] if mark in takers[0].marks else [mark]


def _by_weight(draft: Draft, phrase: Phrase) -> Phrase:
    """两斤 is two of a dish that is sold by that weight. For any other, the kitchen gets a note."""
    weight = cue("weight").search(phrase.text)
    if not weight or not phrase.dish or phrase.counted:
        return phrase
    item, one = Item("", fits_of(phrase.dish, draft.turn.menu)), Mark(f"一{weight[2]}", wanted=True, option=True)
    marks = [one] if draft.takes(item, one) else []
    if marks or any(cue("sold_by_weight").search(f"{dish.name} {dish.description}") for dish in draft.dishes_of(item)):
        return replace(phrase, count=count_of(weight[1]), counted=True, marks=[*phrase.marks, *marks])
    draft.unused.append(weight[0])
    return replace(phrase, notes=[*phrase.notes, weight[0]])


def for_each_dish(draft: Draft, act: str, phrases: list[Phrase]) -> list[Phrase]:
    """Saying "one more of each" is a phrase for every dish in the cart."""
    phrase = phrases[0]
    if len(phrases) > 1 or phrase.dish or phrase.marks or not phrase.counted or not says("each_dish", phrase.text):
        return phrases
    dishes = list(dict.fromkeys(item.name for item in draft.items if not item.waiting))
    if not dishes or draft.named or act not in ("reduce", "set_quantity", "add"):
        return phrases
    if act == "add" and not says("another", phrase.text):
        return phrases
    return [replace(phrase, dish=Mention("dish", 0, 0, name, (name,))) for name in dishes]
