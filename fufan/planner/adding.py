"""What a clause that asks for dishes puts into the draft."""

from dataclasses import replace

from fufan.language.everyday import unfamiliar
from fufan.planner.cues import cue, says
from fufan.planner.draft import Draft, Item
from fufan.planner.phrases import Mark, Phrase
from fufan.planner.references import SHOWING, fits_of, items_meant, listed, picked, talked_about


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
    return bool(description and says("pointing", description[0]) and not (vague or phrase.marks))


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
    return None if draft.items and says("topping", foods[0].wish) and not phrase.count else foods[0]


def _named(draft: Draft, phrase: Phrase, fits: tuple[str, ...], said: str, restating: bool) -> list[Item]:
    fits, said = _settled(draft, phrase, fits, said)
    if waiting := [item for item in draft.items if item.waiting and not item.set_apart and {*fits} & {*item.fits}]:
        return _answer(draft, phrase, waiting[0], fits, said)
    same = [item for item in draft.items if fits and item.fits == fits]
    if same and phrase.as_place:
        return make_units(draft, phrase, same)
    if same and not says("more", phrase.text) and (changed := _same_again(draft, phrase, same, restating)):
        return changed
    like = same[-1] if same and not phrase.marks and says("again", phrase.text) else None
    item = _another(like, phrase) if like else Item(said, fits, phrase.count or 1, counted=phrase.counted)
    return _each_way(draft, draft.add(item), phrase)


def _settled(draft: Draft, phrase: Phrase, fits: tuple[str, ...], said: str) -> tuple[tuple[str, ...], str]:
    """A short name means the one dish of its kind that was just talked about, shown, or is wanted again."""
    if len(fits) > 1:
        ordered = [item.name for item in draft.items] if says("again", phrase.text) or phrase.definite else []
        shown = draft.turn.focus.shown if draft.turn.focus.last_tool in SHOWING else ()
        named = [name for earlier in draft.named if len(earlier) == 1 for name in earlier if not draft.items]
        for at_hand in (picked(phrase.text, [n for n in shown if n in fits], draft.turn.menu), ordered, shown, named):
            if len(narrowed := {name for name in at_hand if name in fits}) == 1:
                return (name := narrowed.pop(),), name
        if not draft.names.dishes(said):
            # The cart looks the words up again, and may know 肉串 but not 烤肉串.
            said = next(
                (said[cut:] for cut in range(1, len(said)) if {*fits} <= {*draft.names.dishes(said[cut:])}), said
            )
    return fits, said


def _answer(draft: Draft, phrase: Phrase, waiting: Item, fits: tuple[str, ...], said: str) -> list[Item]:
    item = draft.split(waiting, phrase.count or waiting.quantity) if phrase.counted else waiting
    item.quantity = phrase.count if phrase.counted and phrase.count else item.quantity
    item.fits, item.said, item.set_apart = tuple(name for name in fits if name in item.fits), said, True
    if item is not waiting and len(waiting.fits) > 1:
        waiting.leftover = True
    return _each_way(draft, item, phrase)


def _same_again(draft: Draft, phrase: Phrase, same: list[Item], restating: bool) -> list[Item]:
    """A dish named once more, with no word for "more", may be the one already asked for."""
    new = [item for item in same if item.origin is None]
    if new and not phrase.marks and not (new[-1].options or new[-1].without):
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


def _another(like: Item, phrase: Phrase) -> Item:
    if says("plain", phrase.text):
        like = Item(like.said, like.fits)
    notes = (like.origin.note,) if like.origin and like.origin.note else ()
    made = replace(like, origin=None, notes=(*notes, *like.notes), set_apart=False)
    return replace(made, quantity=phrase.count or 1, counted=phrase.counted)


def _each_way(draft: Draft, item: Item, phrase: Phrase) -> list[Item]:
    """大杯小杯各一杯 is one item for each of the options that rule one another out."""
    groups = {mark: draft.group_of(item, mark.text) for mark in phrase.marks if mark.wanted}
    rivals = [mark for mark, group in groups.items() if group and list(groups.values()).count(group) > 1]
    if not (rivals and says("each", phrase.text)):
        draft.make(item, phrase.marks, phrase.notes)
        return [item]
    items = [item, *(draft.add(replace(item)) for _ in rivals[1:])]
    for each, rival in zip(items, rivals, strict=True):
        draft.make(each, [mark for mark in phrase.marks if mark is rival or mark not in rivals], phrase.notes)
    return items


def _unnamed(draft: Draft, phrase: Phrase, restating: bool) -> list[Item]:
    dishes = talked_about(draft)
    at_hand = items_meant(draft, replace(phrase, text=""), selecting=False)
    more = (
        says("again", phrase.text)
        and not says("the_rest", phrase.text)
        and (phrase.count or not phrase.marks or says("one_like_it", phrase.text))
    )
    answers = any(item.waiting for item in at_hand) and not draft.named
    ordered = [item for item in at_hand if answers or {*dishes} & {*item.fits} or item in draft.current]
    if not ordered and phrase.marks and not any(draft.takes(Item("", (name,)), phrase.marks[0]) for name in dishes):
        ordered = at_hand
    if not ordered:
        if len(dishes) != 1:
            return _unlisted(draft, phrase, dishes, at_hand if more else [])
        return _named(draft, phrase, (dishes[0],), dishes[0], restating)
    last = ordered[-1]
    if phrase.marks and any(item.set_apart for item in ordered) and not all(item.set_apart for item in ordered):
        # "One with oat milk and another with soy" shares out those already asked for.
        return make_units(draft, replace(phrase, counted=bool(phrase.count)), ordered, adding=True)
    uncounted = last.origin is None and not last.counted and not (phrase.marks and last.options)
    topic = last.origin is None and any(item.origin and item.fits == last.fits for item in draft.items)
    if phrase.count and uncounted and (topic or not says("another", phrase.text)):
        # "I'd like the soup. Two, please": the count belongs to the dish just asked for.
        last.quantity, last.counted = phrase.count, phrase.counted
        return _each_way(draft, last, phrase)
    if not more and (phrase.marks or answers or last.origin is None or restating):
        return make_units(draft, phrase, ordered, adding=True)
    if not (more or phrase.count):
        return ordered
    return _each_way(draft, draft.add(_another(last, phrase)), phrase)


def _unlisted(draft: Draft, phrase: Phrase, dishes: list[str], again: list[Item]) -> list[Item]:
    """Words that name nothing on the menu are taken for a dish that it lacks."""
    words = unknown_words(phrase.text)
    if words and unfamiliar(words) and not says("pointing", phrase.text):
        return [draft.add(Item(words, ()))]
    if again:
        return _each_way(draft, draft.add(_another(again[-1], phrase)), phrase)
    raise Unclear(*dishes)


def unknown_words(text: str) -> str:
    """What is left of a request without its opening and closing words."""
    return cue("polite_ending").sub("", cue("request_words").sub("", text, count=1), count=1).strip()


def make_units(draft: Draft, phrase: Phrase, items: list[Item], *, adding: bool = False) -> list[Item]:
    """Makes the items as the phrase says, or only as many units of them as it counts."""
    rest = [item for item in items if not item.set_apart]
    bare = not (phrase.marks or phrase.notes) and says("only_a_count", phrase.bare)
    if phrase.count and bare and len(items) == 1:
        items[0].quantity, items[0].counted = phrase.count, True
        return items
    if len(rest) < len(items) and not phrase.count and (says("the_rest", phrase.text) or phrase.selected):
        items = rest or items
    elif says("the_rest", phrase.text) and 0 < len(plain := [item for item in items if draft.is_plain(item)]) < len(
        items
    ):
        # "The other one" is the one that was left alone when the first was changed.
        items = plain
    elif phrase.counted and phrase.count and not says("everywhere", phrase.text):
        items = [_units(draft, phrase, phrase.count, rest or items, adding)]
    elif says("one_unit", phrase.text) and len(items) == 1:
        items = [draft.split(items[0], 1)]
    elif not (phrase.dish or says("everywhere", phrase.text)):
        items = [item for item in draft.current if item in items][-1:] or items[-1:]
    return [each for item in items for each in _each_way(draft, item, phrase)]


def _units(draft: Draft, phrase: Phrase, count: int, items: list[Item], adding: bool) -> Item:
    unlike = [item for item in items if not (phrase.marks and all(draft.has(item, mark) for mark in phrase.marks))]
    source = max(unlike or items, key=lambda item: (item.origin is None, item.quantity))
    ruled_out = {name for mark in phrase.marks if mark.wanted for name in draft.group_of(source, mark.text)}
    contradicts = source.origin is None and ruled_out.intersection(source.options)
    alone = source.quantity == 1 and not any(item.set_apart for item in draft.items if item.fits == source.fits)
    further = source.set_apart or contradicts or (alone and source.origin is None and source.counted and adding)
    if further and not says("some_of", phrase.text) and (adding or source.origin is None):
        kept = tuple(name for name in source.options if source.origin and name not in ruled_out)
        return draft.add(Item(source.said, source.fits, count, kept, counted=True, set_apart=True))
    source.quantity = max(source.quantity, count)
    return draft.split(source, count)
