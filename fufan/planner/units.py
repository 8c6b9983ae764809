"""Which units of a dish a phrase is about, when they are not all to be made alike."""

from dataclasses import replace

from fufan.planner.cues import says
from fufan.planner.draft import Draft, Item
from fufan.planner.phrases import Mark, Phrase


def make_units(draft: Draft, phrase: Phrase, items: list[Item], *, adding: bool = False) -> list[Item]:
    """Makes the items as the phrase says, or only as many units of them as it counts."""
    bare = not (phrase.marks or phrase.notes) and says("only_a_count", phrase.bare)
    if phrase.count and bare and len(items) == 1:
        items[0].quantity, items[0].counted = phrase.count, True
        return items
    units = _of_their_owner(draft, phrase, items) or _units_meant(draft, phrase, items, adding)
    return [each for item in units for each in make_each_way(draft, item, phrase)]


def _of_their_owner(draft: Draft, phrase: Phrase, items: list[Item]) -> list[Item]:
    """In "mine rare and his well done, no sauce for him" each owner has one unit, and keeps it."""
    if not phrase.owner or phrase.counted or says("everywhere", phrase.text):
        return []
    if own := [item for item in (items if phrase.dish else draft.items) if item.owner == phrase.owner]:
        return own[-1:]
    unclaimed = [item for item in items if not item.set_apart]
    if len(unclaimed) == 1 and (not phrase.dish or says("one_unit", phrase.text) or len(items) > 1):
        return [draft.split(unclaimed[0], 1)]
    others = [item for item in items if item.owner not in ("", "me")]
    return others if len(others) == 1 and phrase.owner in ("he", "she") else []


def _units_meant(draft: Draft, phrase: Phrase, items: list[Item], adding: bool) -> list[Item]:
    rest = [item for item in items if not item.set_apart]
    the_rest = says("the_rest", phrase.text)
    if len(rest) < len(items) and not phrase.count and (the_rest or phrase.selected):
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
    if says("one_unit", phrase.text) and len(items) == 1:
        return [draft.split(items[0], 1)]
    return items if phrase.dish else [item for item in draft.current if item in items][-1:] or items[-1:]


def _so_many(draft: Draft, phrase: Phrase, count: int, items: list[Item], adding: bool) -> Item:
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


def make_each_way(draft: Draft, item: Item, phrase: Phrase) -> list[Item]:
    """Options that rule one another out go to different units: 大杯小杯各一杯, "two wings, buffalo and barbecue"."""
    rivals = _rivals(draft, item, phrase)
    if rivals and says("each", phrase.text) and (phrase.count or item.quantity != len(rivals)):
        items = [item, *(draft.add(replace(item)) for _ in rivals[1:])]
    elif rivals and item.quantity == len(rivals) and not says("changed_mind", phrase.text):
        items = [draft.split(item, 1) for _ in rivals]
    else:
        item.owner = phrase.owner if phrase.owner and (item.quantity == 1 or item.set_apart) else item.owner
        draft.make(item, phrase.marks, phrase.notes)
        return [item]
    for each, rival in zip(items, rivals, strict=True):
        draft.make(each, [mark for mark in phrase.marks if mark is rival or mark not in rivals], phrase.notes)
    return items


def _rivals(draft: Draft, item: Item, phrase: Phrase) -> list[Mark]:
    wanted = [mark for mark in phrase.marks if mark.wanted and not mark.replaced]
    if len(wanted) < 2:
        return []
    groups = {mark: draft.group_of(item, mark.text) for mark in wanted}
    rivals = [mark for mark, group in groups.items() if group and list(groups.values()).count(group) > 1]
    if not rivals and says("respectively", phrase.text) and item.quantity == len(wanted):
        return wanted
    return rivals if len({mark.text for mark in rivals}) > 1 else []
