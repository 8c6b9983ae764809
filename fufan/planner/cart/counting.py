"""Counts and options that only the cart, the party or the menu can place: half of them, one for each guest."""

from dataclasses import replace

from fufan.language.numbers import count_of
from fufan.planner.cart.degrees import chosen
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.guests import for_each_guest
from fufan.planner.cart.kinds import served_as
from fufan.planner.cart.phrases import Mark, Phrase
from fufan.planner.cart.placing import with_marks_placed
from fufan.planner.cart.references import fits_of, items_meant
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, Mention

_MOST_KINDS = 6


def with_halves_counted(draft: Draft, clause: Clause, text: str) -> Clause:
    halves = [found.span() for found in cue("half").finditer(text)]
    if not halves:
        return clause
    whole = Phrase(cue("half").sub("", text), dish=next(iter(clause.find("dish")), None))
    units = sum(item.quantity for item in items_meant(draft, whole, selecting=True))
    if units < 2 or units % 2:
        return clause
    others = [each for each in clause.mentions if not any(start < each.end <= end for start, end in halves)]
    counts = [Mention("number", start, end, text[start:end], units // 2) for start, end in halves]
    return replace(clause, mentions=tuple(sorted([*others, *counts], key=lambda each: each.start)))


def shared_out(draft: Draft, phrases: list[Phrase], party: int | None) -> list[Phrase]:
    """The phrases as the party and the menu show them to be meant."""
    draft.unused += [number for phrase in phrases for number in phrase.spare]
    phrases = phrases[1:] if announces(phrases[0], phrases[1:]) else phrases
    phrases = _broken_down(phrases[0], phrases[1:]) or phrases
    if _counts_the_guests(phrases[0], phrases[1:]):
        party, phrases = phrases[0].count, phrases[1:]
    phrases = for_each_guest(draft, with_marks_placed(draft, phrases), party)
    phrases = [_as_many_again(draft, _by_weight(draft, phrase)) for phrase in phrases]
    return _evenly_between_options(draft, phrases) or phrases


def announces(first: Phrase, rest: list[Phrase]) -> bool:
    """In 两杯，一杯红茶一杯绿茶 the first count is only the sum of the others."""
    measure = cue("measure").search(first.text)
    if first.dish or first.marks or len(rest) < 2 or says("besides", rest[0].text):
        return False
    are_alike = all(measure[0] in each.text for each in rest) if measure else says("so_many_things", first.bare)
    return are_alike and first.count == sum(each.count or 1 for each in rest)


def _broken_down(first: Phrase, rest: list[Phrase]) -> list[Phrase]:
    """In "two large pizzas, one cheese, one pepperoni" both are large, and there are no others."""
    is_a_sum = len(rest) > 1 and all(each.counted for each in rest) and first.count == sum(e.count or 0 for e in rest)
    if not (is_a_sum and first.marks and first.dish and first.dish is rest[0].dish and not rest[0].marks):
        return []
    return [replace(each, marks=[*first.marks, *each.marks]) for each in rest]


def _counts_the_guests(first: Phrase, rest: list[Phrase]) -> bool:
    """Whoever is counted before "two buns each" is eating, whatever they are called."""
    are_served = rest and (says("per_person", rest[0].text) or says("each_guest", rest[-1].text))
    return bool(are_served and first.counted and not (first.dish or first.marks))


def _evenly_between_options(draft: Draft, phrases: list[Phrase]) -> list[Phrase]:
    """Asked "custard or cream?" about two puddings, a guest may say "one of each"."""
    line = next(iter(draft.turn.cart.waiting), None)
    if not line or not line.group or any(phrase.dish or phrase.marks for phrase in phrases):
        return []
    count, left_over = divmod(line.quantity, len(line.choices))
    if left_over or not says("evenly", "".join(phrase.text for phrase in phrases)):
        return []
    return [Phrase(count=count, counted=True, marks=[chosen(name)]) for name in line.choices]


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


def _as_many_again(draft: Draft, phrase: Phrase) -> Phrase:
    """土豆也照这个数 takes the last dish's count, and "a pie for me and Dad will have the same" is two pies."""
    if not phrase.dish:
        return phrase
    if says("the_same_for_another", phrase.text.rpartition("_")[2]):
        return replace(phrase, count=(phrase.count or 1) + 1, counted=True, owner="")
    last = draft.items[-1:] if says("as_many", phrase.text) and not phrase.counted else []
    is_another = last and {*last[0].fits}.isdisjoint(phrase.dish.value)
    return replace(phrase, count=last[0].quantity, counted=True) if is_another else phrase


def for_each_dish(draft: Draft, act: str, phrases: list[Phrase]) -> list[Phrase]:
    """Saying "one more of each" is a phrase for every dish in the cart."""
    phrase = phrases[0]
    if act == "add" and len(phrases) == 1 and phrase.dish and says("each_kind", phrase.text):
        return _for_each_kind(draft, phrase, fits_of(phrase.dish, draft.turn.menu))
    of_each = says("each_dish", phrase.text) or says("each", phrase.text)
    if len(phrases) > 1 or phrase.dish or phrase.marks or not (phrase.counted and of_each):
        return phrases
    items = draft.current if draft.named else draft.items
    dishes = list(dict.fromkeys(item.name for item in items if not item.waiting))
    if not dishes or act not in ("reduce", "set_quantity", "add"):
        return phrases
    if act == "add" and not says("again", phrase.text):
        return phrases
    dishes = served_as(phrase.text, dishes, draft.turn.menu) or dishes
    return [replace(phrase, dish=Mention("dish", 0, 0, name, (name,))) for name in dishes]


def _for_each_kind(draft: Draft, phrase: Phrase, fits: tuple[str, ...]) -> list[Phrase]:
    """As in "one of each dumpling". A dish with no siblings has for its kinds the options that must be chosen."""
    each = replace(phrase, text="+", count=phrase.count or 1, counted=True)
    if 1 < len(fits) <= _MOST_KINDS:
        return [replace(each, dish=Mention("dish", 0, 0, name, (name,))) for name in fits]
    open_groups = [group for group in draft.choices_of(Item("", fits)) if not group.default]
    if len(fits) != 1 or len(open_groups) != 1 or phrase.marks:
        return [phrase]
    return [replace(each, marks=[chosen(option.name)]) for option in open_groups[0].options]
