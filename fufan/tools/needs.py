"""What the party cannot eat and may spend, from this chat and from a member's saved preferences."""

from collections.abc import Iterable

from fufan.language.numbers import read_money
from fufan.restaurant.diet import Diet, is_diet, traces
from fufan.restaurant.food import food, same_food, spelling
from fufan.restaurant.profiles import Profile, profiles
from fufan.restaurant.records import Line, Preference
from fufan.tools.result import BadArgument
from fufan.tools.translation import allergen_for_guest
from fufan.tools.turn import Turn

LONGEST_FOOD = 60


def saved_preferences(turn: Turn) -> list[Preference]:
    member = turn.ledger.member()
    saved = member.preferences if member else ()
    return [each for each in saved if not any(same_food(each.subject or each.kind, x) for x in turn.slots.lifted)]


def diet_of(turn: Turn) -> Diet:
    saved, slots = saved_preferences(turn), turn.slots
    kinds = {each.kind for each in saved}
    return Diet(
        allergies=distinct_foods([*slots.allergies, *(each.subject for each in saved if each.kind == "allergy")]),
        avoid=distinct_foods([*slots.avoid, *(each.subject for each in saved if each.kind == "avoid")]),
        vegetarian=slots.vegetarian or "vegetarian" in kinds,
        no_spice=slots.no_spice or "no_spice" in kinds,
    )


def distinct_foods(names: Iterable[str]) -> tuple[str, ...]:
    kept: list[str] = []
    for name in names:
        if spelling(name) and not any(same_food(name, other) for other in kept):
            kept.append(name.strip())
    return tuple(kept)


def budget_of(turn: Turn) -> int | None:
    slots = turn.slots
    return slots.budget_per_head * (slots.party_size or 1) if slots.budget_per_head else slots.budget


def food_name(turn: Turn, name: str) -> str:
    """A food as a reply may name it: in words that the guest, the menu or general knowledge vouches for."""
    known = food(name)
    on_menu = (name in dish.ingredients or name in (dish.allergens or ()) for dish in turn.menu.dishes.values())
    return name if known.family or turn.heard(name) or any(on_menu) else turn.say("needs.that_food")


def diet_in_words(turn: Turn, diet: Diet) -> str:
    say = turn.say
    foods = {
        "allergic": diet.allergies,
        "avoiding": [name for name in diet.avoid if not is_diet(name)],
        "keeping": [name for name in diet.avoid if is_diet(name)],
    }
    named = {key: say.all_of(dict.fromkeys(food_name(turn, name) for name in each)) for key, each in foods.items()}
    is_vegan = any(same_food(name, "vegan") for name in diet.avoid)
    parts = named | {"vegetarian": diet.vegetarian and not is_vegan, "no_spice": diet.no_spice}
    return say("needs.between_facts").join(say(f"needs.{key}", foods=holds) for key, holds in parts.items() if holds)


def allergy_warnings(turn: Turn, lines: Iterable[Line]) -> list[str]:
    """A sentence for each dish that holds a stated allergen, and one for all those whose allergens are unknown."""
    allergies, say = diet_of(turn).allergies, turn.say
    warnings, unknown = [], []
    for line in lines:
        if not allergies or not (profile := profiles(turn.menu).of.get(line.item)):
            continue
        found = {name: traces(profile.dish, name, line.options, allergy=True) for name in allergies}
        if hits := say.all_of(food_name(turn, name) for name, signs in found.items() if signs):
            labels = dict.fromkeys(sign.label for signs in found.values() for sign in signs if sign.listed)
            listed = say.all_of(allergen_for_guest(turn, label) for label in labels)
            as_stated = all(any(same_food(label, name) for name in allergies) for label in labels)
            key = "may_hold" if not listed else "holds" if as_stated else "holds_as"
            warnings.append(say(f"needs.{key}", dish=line.item, listed=listed, allergies=hits))
            if any(food(name).is_in(left_out) for name in allergies for left_out in line.without):
                warnings.append(say("needs.traces_remain"))
        elif not profile.allergens_known:
            unknown.append(line.item)
    if unknown:
        warnings.append(say("needs.unknown_for", dishes=say.all_of(dict.fromkeys(unknown))))
    return list(dict.fromkeys(warnings))


def caveats(turn: Turn, diet: Diet, shown: Iterable[Profile]) -> str:
    """What the menu leaves in doubt about dishes that were picked to suit the diet."""
    known, dishes = profiles(turn.menu), list(shown)
    if diet.allergies and not all(each.allergens_known for each in dishes):
        return turn.say("needs.unknown")
    guessed = (
        (diet.vegetarian and "vegetarian" not in known.tagged)
        or (diet.no_spice and not known.states_spice and not known.mostly_drinks)
        or (diet.avoid and not any(each.dish.ingredients for each in dishes))
    )
    return turn.say("needs.guessed") if guessed else ""


def money_from(text: str) -> int:
    if not (amount := read_money(text)):
        raise BadArgument("Give the amount as a number above zero, such as 150.")
    return amount
