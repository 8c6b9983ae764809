"""What a clause that asks for dishes puts into the draft."""

from dataclasses import replace

from fufan.language.everyday import unfamiliar
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.kinds import served_as
from fufan.planner.cart.phrases import Mark, Phrase
from fufan.planner.cart.references import (
    SHOWING,
    fits_of,
    items_meant,
    listed,
    owned,
    picked,
    position_in,
    talked_about,
)
from fufan.planner.cart.units import another, contradicts, counts_a_topping, further_unit, make_each_way, make_units
from fufan.planner.cues import before, cue, says
from fufan.planner.parsing.reader import read
from fufan.planner.reading import Mention

_MOST_FITS = 20


class Unclear(Exception):
    """The clause does not say which of these dishes it means."""

    def __init__(self, *dishes: str) -> None:
        self.dishes = dishes


def add(draft: Draft, phrase: Phrase, *, restating: bool) -> list[Item]:
    """`restating`: the guest is correcting, so a count for a dish in the cart is its new total."""
    if restored := _restored(draft, phrase):
        return restored
    if phrase.dish:
        return _named(draft, phrase, fits_of(phrase.dish, draft.turn.menu), phrase.dish.text, restating)
    waiting = [item for item in draft.items if item.waiting and len(item.fits) > 1]
    pool = waiting[0].fits if waiting else listed(draft)
    again = says("again", phrase.text) and bool(draft.current)
    if not (again or (draft.current and phrase.marks)) and (chosen := picked(phrase.text, pool, draft.turn.menu)):
        if phrase.count == len(chosen) > 1 and not says("each", phrase.text):
            phrase = replace(phrase, count=1)
        return [item for name in chosen for item in _named(draft, phrase, (name,), name, restating)]
    if named := _ingredient_as_dish(draft, phrase):
        rest = replace(phrase, marks=[mark for mark in phrase.marks if mark is not named])
        return _named(draft, rest, draft.names.dishes(named.text), named.text, restating)
    if is_unplaced(phrase) and not any(item.origin is None for item in draft.current):
        raise Unclear(*pool)
    return _unnamed(draft, phrase, restating)


def is_unplaced(phrase: Phrase) -> bool:
    """It describes a dish in words that singled none out, so it must not fall on whatever was touched last."""
    description = cue("description").search(phrase.text)
    vague = description and (says("just_now", description[0]) or says("plain", phrase.text))
    return bool(description and says("pointing", description[0]) and not (vague or phrase.marks or phrase.owner))


def _restored(draft: Draft, phrase: Phrase) -> list[Item]:
    """Saying "put it back" brings back what was just taken out, as it was."""
    lines = draft.turn.focus.removed if says("restores", phrase.text) else ()
    return [
        draft.add(Item(line.item, (line.item,), phrase.count or line.quantity, line.options, line.without))
        for line in lines
        if not phrase.dish or line.item in phrase.dish.value
    ]


def _ingredient_as_dish(draft: Draft, phrase: Phrase) -> Mark | None:
    """Asking for salmon orders a dish, unless salmon is something that a dish in the cart can come with."""
    foods = [mark for mark in phrase.marks if mark.wanted and not mark.option]
    if len(foods) != 1 or any(draft.takes(item, foods[0]) for item in draft.items):
        return None
    is_a_topping = says("topping", foods[0].wish) and (not phrase.count or says("one_with", phrase.text))
    return None if draft.items and is_a_topping else foods[0]


def _named(draft: Draft, phrase: Phrase, fits: tuple[str, ...], said: str, restating: bool) -> list[Item]:
    fits, said = _settled(draft, phrase, fits, said)
    if waiting := [item for item in draft.items if item.waiting and not item.set_apart and {*fits} & {*item.fits}]:
        return _answer(draft, phrase, waiting[0], fits, said)
    same = [item for item in draft.items if fits and item.fits == fits]
    if same and phrase.as_place:
        return make_units(draft, phrase, same)
    words = cue("listing").sub("", phrase.text) if phrase.definite and phrase.marks else phrase.text
    # The 加 of 牛腩粉加腊肠 asks for a topping, and not for more of the dish.
    words = words if phrase.count else cue("topping_of_a_dish").sub("", words)
    if same and not says("more", words) and (changed := _same_again(draft, phrase, same, restating)):
        return changed
    like = (owned(draft, phrase) or same)[-1] if same and not phrase.marks and says("again", phrase.text) else None
    item = another(like, phrase) if like else Item(said, fits, phrase.count or 1, counted=phrase.counted)
    return make_each_way(draft, draft.add(item), phrase)


def _settled(draft: Draft, phrase: Phrase, fits: tuple[str, ...], said: str) -> tuple[tuple[str, ...], str]:
    """A short name means the one dish of its kind that has the options, was just in view, or is wanted again."""
    if len(fits) > 1:
        ordered = [item.name for item in draft.items] if says("again", phrase.text) or phrase.definite else []
        shown = draft.turn.focus.shown if draft.turn.focus.last_tool in SHOWING else ()
        named = [name for earlier in draft.named if len(earlier) == 1 for name in earlier]
        named = [] if draft.items or draft.absent else named
        chosen = picked(phrase.text, [name for name in shown if name in fits], draft.turn.menu)
        left = {*fits} - _turned_down(draft)
        served = served_as(phrase.text, fits[:_MOST_FITS], draft.turn.menu) if says("a_glass", phrase.text) else []
        for at_hand in (left, chosen, _made_that_way(draft, phrase, fits), served, ordered, shown, named):
            if len(narrowed := left.intersection(at_hand)) == 1:
                return (name := narrowed.pop(),), name
        if not draft.names.dishes(said):
            # The cart looks the words up again, and may know 肉串 but not 烤肉串.
            said = next(
                (said[cut:] for cut in range(1, len(said)) if {*fits} <= {*draft.names.dishes(said[cut:])}), said
            )
    return fits, said


def _turned_down(draft: Draft) -> set[str]:
    """The dishes that this message has refused, and the one that 别的豆腐 is to differ from."""
    refusals = [fits[0] for said in draft.absent if len(fits := draft.names.dishes(said)) == 1]
    return {*refusals, *(draft.turn.focus.dishes[-1:] if says("another_kind", draft.turn.message.lower()) else ())}


def _made_that_way(draft: Draft, phrase: Phrase, fits: tuple[str, ...]) -> list[str]:
    """半只烧鹅 is the goose, since the goose on rice does not come by the half."""
    options = [mark for mark in phrase.marks if mark.wanted and mark.option]
    pool = fits if options and len(fits) <= _MOST_FITS else ()
    return [name for name in pool if all(draft.takes(Item("", (name,)), mark) for mark in options)]


def _answer(draft: Draft, phrase: Phrase, waiting: Item, fits: tuple[str, ...], said: str) -> list[Item]:
    item = draft.split(waiting, phrase.count or waiting.quantity) if phrase.counted else waiting
    item.quantity = phrase.count if phrase.counted and phrase.count else item.quantity
    item.fits, item.said, item.set_apart = tuple(name for name in fits if name in item.fits), said, True
    if item is not waiting and len(waiting.fits) > 1:
        waiting.leftover = True
    return make_each_way(draft, item, phrase)


def _same_again(draft: Draft, phrase: Phrase, same: list[Item], restating: bool) -> list[Item]:
    """A dish named once more, with no word for "more", may be the one already asked for."""
    new = [item for item in same if item.origin is None]
    if new and not restating and _is_someone_elses(draft, phrase, new[-1]):
        return []
    if new and not phrase.marks and not (phrase.dish and (new[-1].options or new[-1].without)):
        new[-1].quantity = phrase.count or new[-1].quantity
        return new[-1:]
    only_named = not (phrase.count or phrase.marks or phrase.notes or says("wanting", phrase.text))
    if only_named and len(draft.turn.message) > len(phrase.text) + 2:
        # "Some rice to go with the korma" orders no second korma.
        return same[-1:]
    if restating and len(same) == 1 and (phrase.counted or phrase.marks):
        same[0].quantity = phrase.count if phrase.counted and phrase.count else same[0].quantity
        draft.make(same[0], phrase.marks, phrase.notes)
        return same
    if phrase.marks and not phrase.count and (phrase.definite or not phrase.marks[-1].leads):
        items = items_meant(draft, phrase, selecting=False)
        for item in items:
            draft.make(item, phrase.marks, phrase.notes)
        return items
    return []


def _is_someone_elses(draft: Draft, phrase: Phrase, earlier: Item) -> bool:
    """A dish comes up twice when an order is read out guest by guest."""
    if phrase.owner and earlier.owner:
        return phrase.owner != earlier.owner
    if contradicts(draft, phrase, earlier) and not phrase.definite:
        return True
    has_moved_on = earlier is not draft.items[-1] and bool(phrase.dish) and not phrase.definite
    has_moved_on = has_moved_on and bool(phrase.count or not (phrase.marks or phrase.notes))
    return has_moved_on or says("for_someone", phrase.text) or (earlier.counted and bool(unfamiliar(phrase.text)))


def _unnamed(draft: Draft, phrase: Phrase, restating: bool) -> list[Item]:
    dishes = talked_about(draft)
    at_hand = items_meant(draft, phrase if phrase.marks else replace(phrase, text=""), selecting=False)
    more = (
        says("again", phrase.text)
        and not says("the_rest", phrase.text)
        and (phrase.count or not phrase.marks or says("one_like_it", phrase.text))
    )
    answers = any(item.waiting for item in at_hand) and (not draft.named or bool(phrase.marks))
    ordered = [item for item in at_hand if answers or {*dishes} & {*item.fits} or item in draft.current]
    if not ordered and phrase.marks and not any(draft.takes(Item("", (name,)), phrase.marks[0]) for name in dishes):
        ordered = at_hand
    if not ordered:
        if len(dishes) != 1:
            return _unlisted(draft, phrase, dishes, at_hand if more else [])
        return _named(draft, phrase, (dishes[0],), dishes[0], restating)
    last = _line_described(draft, phrase, ordered)
    served = served_as(phrase.text, [item.name for item in draft.items], draft.turn.menu) if more else []
    if served[1:] and last.name not in served and not (draft.named or phrase.marks):
        # After two kinds of skewer and a beer, 再来十串 is not ten beers.
        raise Unclear(*served)
    if more and counts_a_topping(draft, phrase, last):
        return make_units(draft, replace(phrase, count=None, counted=False), [last])
    if phrase.marks and any(item.set_apart for item in ordered) and not all(item.set_apart for item in ordered):
        # "One with oat milk and another with soy" shares out those already asked for.
        return make_units(draft, replace(phrase, counted=bool(phrase.count)), ordered, adding=True)
    uncounted = last.origin is None and not last.counted and not (phrase.marks and last.options)
    if not more and any(item.amended for item in ordered) and phrase.marks:
        return make_units(draft, phrase, ordered, adding=True)
    if not more and (further := further_unit(draft, phrase, ordered)):
        return further
    topic = last.origin is None and any(item.origin and item.fits == last.fits for item in draft.items)
    if phrase.count and uncounted and (topic or not says("another", phrase.text)):
        # "I'd like the soup. Two, please": the count belongs to the dish just asked for.
        last.quantity, last.counted = phrase.count, phrase.counted
        return make_each_way(draft, last, phrase)
    if not more and (phrase.marks or answers or last.origin is None or restating):
        return make_units(draft, phrase, ordered, adding=True)
    if not (more or phrase.count):
        return ordered
    return make_each_way(draft, draft.add(another(last, phrase)), phrase)


def _line_described(draft: Draft, phrase: Phrase, lines: list[Item]) -> Item:
    """Saying "another of the iced one" copies that line, whichever was touched last."""
    marks = [mark for mark in phrase.marks if mark.selects]
    return next((item for item in reversed(lines) if all(draft.has(item, mark) for mark in marks)), lines[-1])


def _unlisted(draft: Draft, phrase: Phrase, dishes: list[str], again: list[Item]) -> list[Item]:
    """Words that name nothing on the menu are taken for a dish that it lacks."""
    if phrase.count and (vague := _just_named(draft, phrase)):
        return _named(draft, phrase, fits_of(vague, draft.turn.menu), vague.text, restating=False)
    words = unknown_words(phrase.text)
    if words and unfamiliar(words) and not says("pointing", phrase.text) and position_in(phrase.text) is None:
        return [draft.add(Item(words, ()))]
    if again:
        return make_each_way(draft, draft.add(another(again[-1], phrase)), phrase)
    raise Unclear(*dishes)


def _just_named(draft: Draft, phrase: Phrase) -> Mention | None:
    """The pies of "your pies look good, we'll take two", which the cart will ask about."""
    found = ((each, clause) for clause in read(draft.turn) for each in clause.find("dish") + clause.find("category"))
    named = [each for each, clause in found if not before("dish_denied_before", clause.text, each.start)]
    return named[0] if len(named) == 1 and not unfamiliar(unknown_words(phrase.text)) else None


def unknown_words(text: str) -> str:
    """What is left of a request without its opening and closing words."""
    return (
        cue("polite_ending")
        .sub("", cue("request_words").sub("", cue("contraction").sub("", text), count=1), count=1)
        .strip()
    )
