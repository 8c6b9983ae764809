"""Which units of a dish a phrase is about, when they are not all to be made alike."""

from dataclasses import replace

from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.phrases import Phrase
from fufan.planner.cues import says

_MOST_OWNERS = 6
"""Of more units than this, such as a dozen skewers, "mine" is not just one."""


def make_units(draft: Draft, phrase: Phrase, items: list[Item], *, adding: bool = False) -> list[Item]:
    """Makes the items as the phrase says, or only as many units of them as it counts."""
    bare = not (phrase.marks or phrase.notes) and says("only_a_count", phrase.bare)
    latest = [item for item in items if item.origin is None and item in draft.current] or items
    if phrase.count and bare and len(latest) == 1:
        latest[0].quantity, latest[0].counted = phrase.count, True
        return latest
    if turn_about := _next_in_turn(draft, phrase, items):
        return make_each_way(draft, turn_about, phrase)
    if further := further_unit(draft, phrase, items):
        return further
    if phrase.count and says("each", phrase.text) and (ways := _ways(draft, items[-1], phrase)):
        return [each for way in ways for each in make_units(draft, way, items, adding=adding)]
    units = _of_their_owner(draft, phrase, items) or _units_meant(draft, phrase, items, adding)
    for item in units:
        item.amended |= _may_mean_one_unit(draft, phrase, item)
    return [each for item in units for each in make_each_way(draft, item, phrase)]


def _may_mean_one_unit(draft: Draft, phrase: Phrase, item: Item) -> bool:
    """It names a choice, and does not say for which units."""
    named = (mark for mark in phrase.marks if mark.wanted and mark.text in phrase.bare)
    says_which = phrase.dish or item.set_apart or says("for_all", phrase.text)
    is_excepted = says("for_all", phrase.text) and says("excepting", phrase.text)
    return (is_excepted or not says_which) and any(draft.group_of(item, mark.text) for mark in named)


def _next_in_turn(draft: Draft, phrase: Phrase, items: list[Item]) -> Item | None:
    """In "three madras: a mild, a medium, a hot" each further choice takes units from the first."""
    if draft.is_corrected or says("contrast", phrase.text) or says("exchange", phrase.text):
        return None
    units = phrase.count or 1
    pool = (item for item in items if item.amended and item.quantity > units and contradicts(draft, phrase, item))
    return next((draft.split(item, units) for item in pool), None)


def another(like: Item, phrase: Phrase) -> Item:
    """So many more units, made the same way unless they are asked for plain."""
    if says("plain", phrase.text) or says("with_nothing", phrase.text):
        like = Item(like.said, like.fits)
    notes = (like.origin.note,) if like.origin and like.origin.note else ()
    made = replace(like, origin=None, notes=(*notes, *like.notes), set_apart=False, owner="")
    return replace(made, quantity=phrase.count or 1, counted=phrase.counted)


def further_unit(draft: Draft, phrase: Phrase, items: list[Item]) -> list[Item]:
    """With every unit spoken for, "and one without" or 她也要一杯热的 asks for a new one."""
    last = items[-1]
    if phrase.dish or len(items) > 1 or last.waiting:
        return []
    if not (_is_anothers(draft, phrase, last) if last.set_apart else _is_further(draft, phrase, last)):
        return []
    is_their_own = any(mark.wanted for mark in phrase.marks) or bool(phrase.marks and phrase.owner and last.owner)
    afresh = is_their_own and not says("again", phrase.text)
    return make_each_way(draft, draft.add(another(Item(last.said, last.fits) if afresh else last, phrase)), phrase)


def _is_anothers(draft: Draft, phrase: Phrase, only: Item) -> bool:
    """However many were asked for, "his poached and mine fried" takes two."""
    return bool(phrase.owner and only.owner) and phrase.owner != only.owner and contradicts(draft, phrase, only)


def _is_further(draft: Draft, phrase: Phrase, last: Item) -> bool:
    if says("and_a_size", phrase.text) and _ruled_out(draft, phrase, last):
        return True
    if counts_a_topping(draft, phrase, last) or says("tableware", phrase.text):
        return False
    if last.origin and phrase.count and says("one_as_well", phrase.text):
        return True
    changes_hands = bool(last.owner and phrase.count) and phrase.owner != last.owner
    if changes_hands and says("for_someone", phrase.text):
        return True
    if last.quantity > 1 and not contradicts(draft, phrase, last):
        return False
    if last.owner in ("", "me") and says("companion_wants", phrase.text) and contradicts(draft, phrase, last):
        return True
    return says("one_further", phrase.text)


def counts_a_topping(draft: Draft, phrase: Phrase, item: Item) -> bool:
    """再来个煎蛋 is an egg on the dish, where 再来个加蛋的 is another dish."""
    changes = replace(phrase, marks=[mark for mark in phrase.marks if not mark.selects])
    are_bare = all(mark.wanted and mark.wish == mark.text for mark in changes.marks)
    return bool(changes.marks) and are_bare and not _ruled_out(draft, changes, item)


def _ruled_out(draft: Draft, phrase: Phrase, item: Item) -> set[str]:
    return {name for mark in phrase.marks if mark.wanted for name in draft.group_of(item, mark.text)}


def contradicts(draft: Draft, phrase: Phrase, item: Item) -> bool:
    """This very message has already chosen otherwise for the item."""
    return item.origin is None and not _ruled_out(draft, phrase, item).isdisjoint(item.options)


def _of_their_owner(draft: Draft, phrase: Phrase, items: list[Item]) -> list[Item]:
    """In "mine rare and his well done, no sauce for him" each owner has one unit, and keeps it."""
    if not phrase.owner or phrase.counted or says("everywhere", phrase.text) or says("the_others", phrase.text):
        return []
    if own := [item for item in (items if phrase.dish else draft.items) if item.owner == phrase.owner]:
        return own[-1:]
    named = [item for item in draft.current if item.owner not in ("", "me", "he", "she")]
    if named and phrase.owner in ("he", "she"):
        # 她 is the mother who was just spoken of.
        return named[-1:]
    unclaimed = [item for item in items if not item.set_apart]
    few = len(unclaimed) == 1 and unclaimed[0].quantity <= _MOST_OWNERS
    if few and (not phrase.dish or says("one_unit", phrase.text) or len(items) > 1):
        return [draft.split(unclaimed[0], 1)]
    plain = [item for item in unclaimed if draft.is_plain(item)]
    chosen = {name for item in unclaimed if item not in plain for name in item.options}
    is_a_change = says("contrast", phrase.text) or says("exchange", phrase.text)
    if len(plain) == 1 and chosen & _ruled_out(draft, phrase, plain[0]) and not is_a_change:
        # One was made hot for someone, so the one that is now to be iced is the other.
        return [draft.split(plain[0], 1)]
    others = [item for item in items if item.owner not in ("", "me")]
    return others if len(others) == 1 and phrase.owner in ("he", "she") else []


def _units_meant(draft: Draft, phrase: Phrase, items: list[Item], adding: bool) -> list[Item]:
    rest = [item for item in items if not item.set_apart]
    the_rest = says("the_rest", phrase.text)
    if (
        len(rest) < len(items)
        and not phrase.count
        and (the_rest or (phrase.selected and not says("that_unit", phrase.text)))
    ):
        return rest or items
    if the_rest and 0 < len(plain := [item for item in items if draft.is_plain(item)]) < len(items):
        # "The other one" is the one that was left alone when the first was changed.
        return plain
    if phrase.count and says("all_but", phrase.bare) and len(items) == 1 and items[0].quantity > phrase.count:
        return [draft.split(items[0], items[0].quantity - phrase.count)]
    if says("everywhere", phrase.text):
        return items
    if phrase.count and (phrase.counted or (phrase.marks and says("one_of_a_pair", phrase.text))):
        return [_so_many(draft, phrase, phrase.count, rest or items, adding)]
    is_one = says("one_unit", phrase.text) or (not phrase.dish and says("one_serving", phrase.text))
    if is_one and len(items) == 1:
        return [draft.split(items[0], 1)]
    return items if phrase.dish else [item for item in draft.current if item in items][-1:] or items[-1:]


def _so_many(draft: Draft, phrase: Phrase, count: int, items: list[Item], adding: bool) -> Item:
    unlike = [item for item in items if not (phrase.marks and all(draft.has(item, mark) for mark in phrase.marks))]
    source = max(unlike or items, key=lambda item: (item.origin is None, item.quantity))
    alone = source.quantity == 1 and not any(item.set_apart for item in draft.items if item.fits == source.fits)
    further = (
        source.set_apart
        or contradicts(draft, phrase, source)
        or (alone and source.origin is None and source.counted and adding)
    )
    if further and not says("some_of", phrase.text) and (adding or source.origin is None or source.waiting):
        kept = tuple(name for name in source.options if source.origin and name not in _ruled_out(draft, phrase, source))
        return draft.add(Item(source.said, source.fits, count, kept, counted=True, set_apart=True))
    source.quantity = max(source.quantity, count)
    return draft.split(source, count)


def make_each_way(draft: Draft, item: Item, phrase: Phrase) -> list[Item]:
    """Options that rule one another out go to different units: 大杯小杯各一杯, "two wings, buffalo and barbecue"."""
    ways = _ways(draft, item, phrase)
    is_each = says("each", phrase.text) and not (says("respectively", phrase.text) and item.quantity == len(ways))
    if ways and is_each and (phrase.count or item.quantity != len(ways)):
        items = [item, *(draft.add(replace(item)) for _ in ways[1:])]
    elif ways and item.quantity == len(ways) and not says("changed_mind", phrase.text):
        items = [draft.split(item, 1) for _ in ways]
    else:
        items, ways = [item], [phrase]
        item.owner = phrase.owner if phrase.owner and (item.quantity == 1 or item.set_apart) else item.owner
    for each, way in zip(items, ways, strict=True):
        draft.make(each, way.marks, way.notes)
    return items


def _ways(draft: Draft, item: Item, phrase: Phrase) -> list[Phrase]:
    """The phrase once for each of its rival options, if it has any."""
    wanted = [mark for mark in phrase.marks if mark.wanted and not mark.replaced]
    groups = [draft.group_of(item, mark.text) for mark in wanted] if len(wanted) > 1 else []
    rivals = [mark for mark, group in zip(wanted, groups, strict=False) if group and groups.count(group) > 1]
    if not rivals and says("respectively", phrase.text) and item.quantity == len(wanted):
        rivals = wanted
    if len({mark.text for mark in rivals}) < 2:
        return []
    common = [mark for mark in phrase.marks if mark not in rivals]
    return [replace(phrase, marks=[*common, rival]) for rival in rivals]
