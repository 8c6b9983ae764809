"""Options that are asked for by degree: "the mildest", "a size up", 糖减半. Menus list degrees from low to high."""

from collections.abc import Sequence
from dataclasses import replace

from fufan.language.lexicon import stems
from fufan.language.text import words
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.phrases import Mark, Phrase
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause
from fufan.restaurant.catalogue import OptionGroup
from fufan.restaurant.food import option_kinds


def with_degree(draft: Draft, phrase: Phrase, clause: Clause, item: Item) -> Phrase:
    """The phrase with a mark for the option that it asks for by degree, if it does."""
    groups = draft.choices_of(item)
    names_an_option = any(len(mark.text) > 1 and mark.wanted and not mark.less for mark in phrase.marks)
    name = None if names_an_option else option_by_amount(phrase.bare, groups)
    if name := name or (None if phrase.marks else _option_by_step(phrase.bare, groups, item.options)):
        others = [mark for mark in phrase.marks if name not in draft.group_of(item, mark.text)]
        # The number in 一颗冰 or "one level" counts no units.
        count = phrase.count if says("so_many_servings", phrase.bare) else None
        return replace(phrase, marks=[*others, chosen(name)], notes=[], count=count, counted=bool(count))
    named = [group for group in groups for each in clause.find("group") if group.name in each.value]
    if (phrase.marks or phrase.notes) and (not named or any(mark.wanted for mark in phrase.marks)):
        return phrase
    options = [option_by_degree(phrase.text, group) for group in groups]
    options += [group.default for group in named if says("plain", phrase.text)]
    return replace(phrase, marks=[*phrase.marks, *[chosen(name) for name in options if name][:1]])


def chosen(option: str) -> Mark:
    return Mark(option, wanted=True, option=True)


def option_by_degree(text: str, group: OptionGroup) -> str | None:
    """The option that "the mildest", "the middle one" or 切厚点 means."""
    options = group.options
    said = {*stems(text)}
    spelt_out = [each.name for each in options if len(stems(each.name)) > 1 and {*stems(each.name)} <= said]
    if len(spelt_out) == 1 and not says("description_denied", text):
        return spelt_out[0]
    by_price = sorted(options, key=lambda option: option.price)
    if says("middle", text) and len(options) == 3:
        return options[1].name
    if _is_of_heat(group):
        if says("least_heat", text):
            return options[0].name
        if says("most_heat", text):
            return options[-1].name
    if _is_of_size(group):
        if says("cheapest", text) or says("smallest", text):
            return by_price[0].name
        if says("dearest", text) or says("biggest", text):
            return by_price[-1].name
    return None


def option_by_amount(text: str, groups: Sequence[OptionGroup]) -> str | None:
    """The option for none, half or less of something: 冰一颗都别放, "go easy on the ice"."""
    names = [option.name for group in groups for option in group.options]
    for amount, marks in words("menu")["amounts"].items() if names else ():
        if found := cue(f"{amount}_of_it").search(text):
            stuff = next(each for each in words("menu")["stuffs"] if found[found.lastindex or 0] in each)
            return next((name for mark in marks for name in names if _is_so_much_of(stuff, mark, name)), None)
    return None


def _option_by_step(text: str, groups: Sequence[OptionGroup], held: Sequence[str]) -> str | None:
    """The neighbour of the chosen size or heat. A step that says of neither is of heat, where a dish has levels."""
    step = says("step_up", text) - says("step_down", text)
    of_size = says("of_size", text)
    scales = [each for each in groups if not of_size and _is_of_heat(each)]
    scales = scales or [each for each in groups if not says("spice", text) and _is_of_size(each)]
    if not step or len(scales) != 1:
        return None
    names = [option.name for option in scales[0].options]
    now = next((name for name in held if name in names), scales[0].default)
    place = names.index(now) + step if now else -1
    return names[place] if 0 <= place < len(names) else None


def _is_so_much_of(stuff: Sequence[str], mark: str, option: str) -> bool:
    return any(stems(option) == stems(f"{mark} {word}") for word in stuff)


def _is_of_heat(group: OptionGroup) -> bool:
    return says("spice", " ".join([group.name, *(option.name for option in group.options)]).lower())


def _is_of_size(group: OptionGroup) -> bool:
    return len({option.price for option in group.options}) > 1 or "size" in option_kinds(group.name)
