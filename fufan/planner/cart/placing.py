"""Gives each option and ingredient to the dish that the menu shows it to belong to."""

from dataclasses import replace
from itertools import pairwise

from fufan.planner.cart.degrees import chosen, option_by_amount, option_by_degree
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.phrases import Mark, Phrase
from fufan.planner.cart.references import fits_of
from fufan.planner.cues import cue, says
from fufan.planner.reading import Mention

_NEIGHBOURS = 4


def with_marks_placed(draft: Draft, phrases: list[Phrase]) -> list[Phrase]:
    phrases = [*(_sharing_a_dish(draft, *pair) for pair in pairwise(phrases)), phrases[-1]]
    phrases = _with_halves_joined(draft, _with_omissions_joined(draft, phrases))
    phrases = [part for phrase in phrases for part in _with_side_dish_apart(draft, phrase)]
    dishes = [(phrase, _item(draft, phrase)) for phrase in phrases if phrase.dish]
    for index, (phrase, dish) in enumerate(dishes if len(dishes) > 1 else ()):
        near = [pair for pair in dishes[max(index - _NEIGHBOURS, 0) : index + 2] if pair[0] is not phrase]
        for mark in [mark for mark in phrase.marks if dish.fits and _is_out_of_place(draft, mark, phrase, dish)]:
            takers = [other for other, its_dish in near if not other.denied and draft.takes(its_dish, mark)]
            if len(takers) == 1:
                phrase.marks.remove(mark)
                takers[0].marks += [] if mark in takers[0].marks else [mark]
    for phrase, dish in dishes:
        phrase.marks += _by_superlative(draft, phrase, dish) or _by_amount(draft, phrase, dish)
    return phrases


def _by_superlative(draft: Draft, phrase: Phrase, item: Item) -> list[Mark]:
    """The size in "the biggest latte you do"."""
    found = cue("superlative").search(phrase.text)
    if not found or len(item.fits) != 1:
        return []
    names = (option_by_degree(found[0], group) for group in draft.choices_of(item))
    return [chosen(name) for name in names if name][:1]


def _by_amount(draft: Draft, phrase: Phrase, item: Item) -> list[Mark]:
    name = option_by_amount(phrase.text, draft.choices_of(item)) if len(item.fits) == 1 else None
    return [chosen(name)] if name else []


def _item(draft: Draft, phrase: Phrase) -> Item:
    return Item("", fits_of(phrase.dish, draft.turn.menu) if phrase.dish else ())


def _sharing_a_dish(draft: Draft, phrase: Phrase, following: Phrase) -> Phrase:
    """In "one chicken and one tofu curry" the chicken is no dish of its own. "Two large and a coke" is one coke."""
    if phrase.dish and phrase.dish is following.dish and not following.marks and phrase.marks:
        is_borrowed = "_" * len(phrase.dish.text) in following.text and says("listing", following.text)
        if is_borrowed and not any(draft.takes(_item(draft, phrase), mark) for mark in phrase.marks):
            return replace(phrase, dish=None)
    if not (phrase.dish and phrase.count and following.marks and following.marks[0].leads):
        return phrase
    dish, mark = _item(draft, following), Mark(phrase.dish.text, wanted=True, option=True, leads=True)
    group = draft.group_of(dish, mark.text)
    is_rival = group and group == draft.group_of(dish, following.marks[0].text)
    return replace(phrase, dish=following.dish, marks=[mark, *phrase.marks]) if is_rival else phrase


def _with_omissions_joined(draft: Draft, phrases: list[Phrase]) -> list[Phrase]:
    """In "a sandwich, no slaw" the slaw is on the menu, but here it is what to leave out."""
    done = phrases[:1]
    for phrase in phrases[1:]:
        omission = Mark(phrase.dish.text, wanted=False) if phrase.dish and phrase.denied else None
        if omission and not done[-1].denied and draft.takes(_item(draft, done[-1]), omission):
            done[-1] = replace(done[-1], marks=[*done[-1].marks, omission, *phrase.marks])
        else:
            done.append(phrase)
    return done


def _with_halves_joined(draft: Draft, phrases: list[Phrase]) -> list[Phrase]:
    """One pizza that is "half this, half that" is a wish for the kitchen, and not two pizzas."""
    for index, (left, right) in enumerate(pairwise(phrases)):
        if not (left.dish and right.dish and says("half_and_half", left.text + right.text)):
            continue
        held = [item for item in draft.items if {*item.fits} & {*left.dish.value, *right.dish.value}]
        if max([*(item.quantity for item in held), *(each.count or 1 for each in phrases[: index + 2])]) > 1:
            break
        dish = replace(left.dish, text=held[-1].said, value=held[-1].fits) if held else left.dish
        note = f"half {left.dish.text}, half {right.dish.text}"
        whole = replace(left, dish=dish, marks=[*left.marks, *right.marks], notes=[note], as_place=bool(held))
        return [*phrases[:index], whole, *phrases[index + 2 :]]
    return phrases


def _is_out_of_place(draft: Draft, mark: Mark, phrase: Phrase, dish: Item) -> bool:
    """A coke cannot be rare, and in "korma mild madras hot" the madras cannot be both."""
    if not draft.takes(dish, mark):
        return True
    trailing = [each for each in phrase.marks if each.wanted and not each.leads] if mark.leads and mark.wanted else []
    group = draft.group_of(dish, mark.text) if trailing else ()
    return bool(group) and any(draft.group_of(dish, each.text) == group for each in trailing)


def _with_side_dish_apart(draft: Draft, phrase: Phrase) -> list[Phrase]:
    """In "a pie and chips" the chips are a dish of their own, unless the pie can come with them."""
    side = next((mark for mark in phrase.marks if mark.listed and mark.wanted), None)
    if not side or not (fits := draft.names.dishes(side.text)):
        return [phrase]
    dish = _item(draft, phrase)
    if draft.takes(dish, side) or draft.takes(dish, replace(side, wanted=False)):
        return [phrase]
    rest = [mark for mark in phrase.marks if mark is not side]
    its_own = [mark for mark in rest if not draft.takes(dish, mark) and draft.takes(Item("", fits), mark)]
    named = Mention("dish", 0, 0, side.text, fits)
    if not phrase.dish:
        return [replace(phrase, dish=named, marks=rest)] if side.listed == "portion" else [phrase]
    return [replace(phrase, marks=[mark for mark in rest if mark not in its_own]), Phrase("+", named, marks=its_own)]
