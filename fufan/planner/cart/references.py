"""What "it", "the second", "the cheaper one" or "the iced one" means."""

from collections.abc import Callable, Sequence
from math import inf

from fufan.language.lexicon import stems
from fufan.language.numbers import count_of
from fufan.planner.cart.degrees import option_by_degree
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.kinds import likeness
from fufan.planner.cart.phrases import Mark, Phrase
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, Mention, blanked
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.menu import Menu
from fufan.restaurant.records import Line
from fufan.tools.turn import Turn

SHOWING = ("describe_dishes", "search_menu", "recommend", "small_talk")
"""The tools after which a guest may choose among the dishes in view."""
_MEASURES: dict[str, Callable[[Dish], float]] = {
    "cheapest": lambda dish: dish.price,
    "dearest": lambda dish: -dish.price,
    "mildest": lambda dish: dish.spice,
    "hottest": lambda dish: -dish.spice,
    "lightest": lambda dish: inf if dish.calories is None else dish.calories,
    "best_selling": lambda dish: -(dish.monthly_sales or 0),
}
"""By cue, what the dish that is meant has least of."""


def fits_of(mention: Mention, menu: Menu) -> tuple[str, ...]:
    """The dishes that a dish or category mention may mean."""
    if mention.kind == "category":
        return tuple(dish.name for dish in menu.dishes.values() if dish.category in mention.value)
    return tuple(mention.value)


def position_in(text: str) -> int | None:
    """The index that "the second" or "the last" gives."""
    if says("last_but_one", text):
        return -2
    if found := cue("ordinal").search(text):
        return count_of(found[found.lastindex or 0]) - 1
    if found := cue("ordinals").search(text):
        return (found.lastindex or 1) - 1
    return -1 if says("last", text) else 0 if says("first", text) else None


def picked(text: str, pool: Sequence[str], menu: Menu) -> list[str]:
    """The dishes of a list that the words single out, if they do."""
    if found := cue("first_few").search(text):
        return list(pool[: count_of(found[found.lastindex or 0])])
    if found := cue("last_few").search(text):
        return list(pool[-count_of(found[found.lastindex or 0]) :])
    places = [position_in(part) for part in cue("separator").split(text)]
    if any(place is not None for place in places):
        meant = [pool[place] for place in places if place is not None and -len(pool) <= place < len(pool)]
        return [name for name in pool if name not in meant] if says("all_but_a_place", text) else meant
    if says("middle", text):
        return list(pool[1:2]) if len(pool) == 3 else []
    dishes = [menu.dishes[name] for name in pool if name in menu.dishes]
    for name, measure in _MEASURES.items():
        if len(dishes) > 1 and says(name, text):
            values = [measure(dish) for dish in dishes]
            return [dishes[values.index(min(values))].name] if values.count(min(values)) == 1 else []
    only_some = (says("both", text) and len(pool) > 2) or says("those_that", text)
    return list(pool) if says("every_one", text) and not only_some else []


def is_comparing(text: str) -> bool:
    return any(says(name, text) for name in _MEASURES)


def listed(draft: Draft) -> list[str]:
    """The dishes that "the second" counts through."""
    named = list(dict.fromkeys(name for fits in draft.named for name in fits))
    focus = draft.turn.focus
    in_view = max(focus.shown, focus.compared, key=len) or dict.fromkeys(line.item for line in draft.turn.cart.lines)
    return named if len(named) > 1 else list(in_view)


def refused(turn: Turn) -> list[Line]:
    """What the last change to the cart asked for in vain."""
    ordered = {line.item for line in turn.cart.lines}
    return [line for line in turn.focus.wished if line.item not in ordered] if turn.focus.missed else []


def latest(draft: Draft) -> list[Item]:
    """The items of the dish last talked about, and of any others that came in the same breath."""
    focus = draft.turn.focus
    dishes = {*talked_about(draft)}
    wished = {line.item for line in focus.wished}
    together = focus.last_tool not in SHOWING and not draft.named and dishes <= wished
    return [item for item in draft.items if (wished if together else dishes).intersection(item.fits)]


def talked_about(draft: Draft) -> list[str]:
    """What "it" may mean: one dish when that is clear."""
    focus = draft.turn.focus
    if draft.named:
        return list(draft.named[-1])
    if (
        focus.last_tool in ("describe_dishes", "small_talk")
        and len(focus.shown) > 1
        and {*focus.shown} <= {*focus.dishes}
    ):
        return list(focus.shown)
    return list(focus.dishes[-1:] or focus.shown)


def items_meant(draft: Draft, phrase: Phrase, *, selecting: bool) -> list[Item]:
    """The items that an edit is about. With `selecting`, every option in it says which, and none is a change."""
    if own := owned(draft, phrase):
        return own
    if phrase.dish:
        fits = {*fits_of(phrase.dish, draft.turn.menu)}
        items = [item for item in draft.items if fits.intersection(item.fits) or item.said == phrase.dish.text]
        everything = says("everywhere", phrase.text)
        return _narrowed(draft, phrase, items if everything else _one_dish(draft, items), selecting)
    marks = [mark for mark in _selectors(phrase, selecting) if selecting or mark.selects]
    if marks and (held := [item for item in draft.items if all(draft.has(item, mark) for mark in marks)]):
        return held if says("everywhere", phrase.text) else _one_dish(draft, held)
    is_a_part = any(says(name, cue("all_of").sub("", phrase.text)) for name in ("some_of", "first_few", "last_few"))
    if says("whole_cart" if selecting else "everywhere", phrase.text) and not is_a_part:
        return _everywhere(draft, phrase)
    if pointed := _pointed_at(draft, phrase):
        return pointed
    return _narrowed(draft, phrase, _at_hand(draft, phrase), selecting)


def owned(draft: Draft, phrase: Phrase) -> list[Item]:
    """The line that "hers" or 孩子那份 means, if an earlier message said whom it was for."""
    owners = draft.turn.focus.owners
    if not (phrase.owner and owners) or any(item.origin is None for item in draft.current):
        return []
    companions = [line for who, line in owners.items() if who not in ("me", "he", "she")]
    line = owners.get(phrase.owner) or (
        companions[0] if phrase.owner in ("he", "she") and len(companions) == 1 else None
    )
    if not line or (phrase.dish and line.item not in fits_of(phrase.dish, draft.turn.menu)):
        return []
    made = {*line.options, *line.without}
    same = [item for item in draft.items if item.name == line.item]
    return sorted(same, key=lambda item: len(made ^ {*item.options, *item.without}))[:1]


def _everywhere(draft: Draft, phrase: Phrase) -> list[Item]:
    new = [item for item in draft.items if item.origin is None]
    at_hand = _at_hand(draft, phrase)
    units = sum(item.quantity for item in at_hand)
    pair = says("pair", phrase.text) and units == 2
    items = at_hand if pair or (phrase.count and phrase.count == units) else new or draft.items
    return [item for item in items if any(draft.takes(item, mark) for mark in phrase.marks)] or list(items)


def _pointed_at(draft: Draft, phrase: Phrase) -> list[Item]:
    at_hand = _at_hand(draft, phrase)
    place = position_in(phrase.text)
    if place is not None and phrase.marks and sum(item.quantity for item in at_hand) > max(place, 1):
        unsplit = [item for item in at_hand if not item.set_apart]
        if len(unsplit) == 1 and (draft.current or len(draft.items) == 1):
            return [draft.split(unsplit[0], 1)]
    if place is not None and not says("last_few", phrase.text) and not says("first_few", phrase.text):
        return draft.items[place:][:1]
    dishes = list(dict.fromkeys(item.name for item in draft.items))
    chosen = [] if phrase.marks else picked(phrase.text, dishes, draft.turn.menu)
    return [item for item in draft.items if item.name in chosen]


def _at_hand(draft: Draft, phrase: Phrase) -> list[Item]:
    """The items of the dish last touched that can be made as asked."""
    recent = [*draft.turn.focus.dishes, *(name for fits in draft.named for name in fits)]

    def rank(item: Item) -> tuple[bool, bool, bool, bool, int, int]:
        called = any(
            mark.wanted and not mark.option and mark.wish == mark.text and mark.text in item.name.lower()
            for mark in phrase.marks
        )
        takes = any(draft.takes(item, mark) for mark in phrase.marks)
        said = max((index for index, name in enumerate(recent) if name in item.fits), default=-1)
        return takes, called, item in draft.current, item.waiting, said, draft.items.index(item)

    best = max(draft.items, key=rank, default=None)
    new = [item for item in draft.items if item.origin is None and item.fits]
    if best and new and best.origin and not best.waiting and all(best.name not in fits for fits in draft.named):
        # Menus list few ingredients, so "no onions" stays with the dish just ordered, unless that is a drink.
        best = max((each for each in new if likeness(each.name, best.name, draft.turn.menu)), key=rank, default=best)
    return [item for item in draft.items if best and item.name == best.name]


def _one_dish(draft: Draft, items: list[Item]) -> list[Item]:
    """Of several dishes that a short name fits, the one in hand; all of them if none is."""
    new = [item for item in items if item in draft.current]
    return [item for item in items if item.name == new[-1].name] if new else items


def _narrowed(draft: Draft, phrase: Phrase, items: list[Item], selecting: bool) -> list[Item]:
    for mark in _selectors(phrase, selecting):
        items = [item for item in items if draft.has(item, mark)] or items
    if selecting and len(items) > 1 and not phrase.marks:
        ends = {option_by_degree(phrase.text, group) for group in draft.choices_of(items[0])}
        items = [item for item in items if ends.intersection(item.options)] or items
        # "The hot ones" are those that are Extra Hot.
        said = {*stems(phrase.text)} if phrase.text.isascii() else set()
        items = [item for item in items if not said.isdisjoint(stems(" ".join(item.options)))] or items
    if says("plain", phrase.text) and (selecting or phrase.marks):
        items = [item for item in items if draft.is_plain(item)] or items
    return items


def _selectors(phrase: Phrase, selecting: bool) -> list[Mark]:
    """The marks that may say which line is meant: all but the change, which is the last that points at nothing."""
    change = next((mark for mark in reversed(phrase.marks) if not mark.selects), next(reversed(phrase.marks), None))
    return [mark for mark in phrase.marks if selecting or mark is not change]


def is_only_a_dish(clause: Clause) -> bool:
    is_one = [mention.kind for mention in clause.mentions] == ["dish"]
    return is_one and not cue("around_a_name").sub("", blanked(clause, "dish"))
