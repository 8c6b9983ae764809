"""Answers about one dish. What the menu does not state is said to be unknown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from fufan.language.names import names
from fufan.restaurant.catalogue import OptionGroup
from fufan.restaurant.diet import is_diet, traces
from fufan.restaurant.food import literally, option_kinds, spelling, taste_called
from fufan.restaurant.options import Picks, offers
from fufan.restaurant.profiles import DRINKS, Profile, profiles
from fufan.restaurant.records import Line
from fufan.tools.dish_wording import line_name, lines_in_words, option_in_words, unavailable_in_words
from fufan.tools.needs import food_name
from fufan.tools.translation import allergen_for_guest
from fufan.tools.turn import Turn

About = Literal["price", "ingredients", "allergens", "calories", "taste", "portion", "availability", "options", "all"]
_MOST_GROUPS = 6


@dataclass(frozen=True)
class Question:
    about: About
    options: Sequence[str] = ()
    ingredient: str = ""
    group: str = ""


def answer(turn: Turn, profile: Profile, question: Question) -> list[str]:
    unavailable = unavailable_in_words(turn, profile.dish)
    if question.about == "availability" and unavailable:
        return [unavailable]
    answerer = _holds if question.ingredient and question.about in ("ingredients", "allergens", "all") else None
    return [*(answerer or _ANSWERS[question.about])(turn, profile, question), unavailable]


def _price(turn: Turn, profile: Profile, question: Question) -> list[str]:
    say, dish = turn.say, profile.dish
    asked = [names(turn.menu).option(dish, text) for text in question.options]
    picks = Picks.of(turn.menu.groups_of(dish)).choosing(filter(None, asked))
    name = line_name(turn, Line(item=dish.name, options=picks.names))
    told = [say("dishes.price", dish=name, price=say.money(max(dish.price + picks.price, 0)))]
    if None in asked:
        told.append(say("dishes.no_such_option", dish=dish.name))
    dearer = [option for group in picks.groups if group.pick == "one" for option in group.options if option.price]
    if not asked and 0 < len(dearer) <= 2:
        told.append(say("dishes.also_as", options=say.all_of(option_in_words(turn, option) for option in dearer)))
    return told


def _ingredients(turn: Turn, profile: Profile, question: Question) -> list[str]:
    say, dish = turn.say, profile.dish
    if dish.includes:
        parts = [Line(item=part.item, quantity=part.quantity) for part in dish.includes]
        return [say("dishes.includes", dish=dish.name, parts=lines_in_words(turn, parts, terse=True))]
    if dish.ingredients:
        return [say("dishes.ingredients", dish=dish.name, ingredients=say.all_of(dish.ingredients))]
    return [_description(turn, profile), say("dishes.no_ingredients", dish=dish.name)]


def _allergens(turn: Turn, profile: Profile, question: Question) -> list[str]:
    say, dish = turn.say, profile.dish
    allergens = say.all_of(allergen_for_guest(turn, label) for label in dish.allergens or ())
    listed = say("dishes.allergens", dish=dish.name, allergens=allergens) if allergens else ""
    if not profile.allergens_known:
        return [listed, say("needs.unknown_for", dishes=dish.name)]
    return [listed or say("dishes.no_allergens", dish=dish.name)]


def _holds(turn: Turn, profile: Profile, question: Question) -> list[str]:
    say, dish, taste = turn.say, profile.dish, taste_called(question.ingredient)
    if taste in ("spicy", "mild"):
        return _taste(turn, profile, question)
    if taste == "vegetarian" and not (is_diet(question.ingredient) and traces(dish, question.ingredient)):
        return _vegetarian(turn, profile, question)
    found, name = traces(dish, question.ingredient, allergy=True), food_name(turn, question.ingredient)
    if listed := [trace.label for trace in found if trace.listed]:
        return [say("dishes.holds", dish=dish.name, foods=say.all_of(listed))]
    if found:
        return [say("dishes.may_hold", dish=dish.name, food=name)]
    if not dish.ingredients and not (profile.allergens_known and question.about == "allergens"):
        return [say("dishes.cannot_tell", dish=dish.name, food=name)]
    told = [say("dishes.not_listed", dish=dish.name, food=name)]
    if dish.ingredients and not dish.includes:
        told.append(say("dishes.made_with", ingredients=say.all_of(dish.ingredients)))
    return [*told, "" if profile.allergens_known else say("needs.unknown_for", dishes=dish.name)]


def _vegetarian(turn: Turn, profile: Profile, question: Question) -> list[str]:
    if "vegetarian" in profile.tagged:
        return [turn.say("dishes.vegetarian", dish=profile.name, tags=_vegetarian_tags(turn, profile))]
    key = "dishes.not_vegetarian" if profile.meaty else "dishes.not_marked_vegetarian"
    return [turn.say(key, dish=profile.name), *_ingredients(turn, profile, question)]


def _vegetarian_tags(turn: Turn, profile: Profile) -> str:
    return turn.say.all_of(tag for tag in profile.dish.tags if taste_called(tag) == "vegetarian")


def _calories(turn: Turn, profile: Profile, question: Question) -> list[str]:
    dish = profile.dish
    calories = dish.calories
    parts = [(turn.menu.dishes.get(part.item), part.quantity) for part in dish.includes]
    counted = [each.calories * units for each, units in parts if each and each.calories is not None]
    if calories is None and parts and len(counted) == len(parts):
        calories = sum(counted)
    return [
        turn.say("dishes.no_calories" if calories is None else "dishes.calories", dish=dish.name, calories=calories)
    ]


def _description(turn: Turn, profile: Profile) -> str:
    text = profile.dish.description.rstrip("。.!！ ")
    return turn.say("dishes.description", dish=profile.name, text=text) if text else ""


def _taste(turn: Turn, profile: Profile, question: Question) -> list[str]:
    say, dish = turn.say, profile.dish
    # With no description, the ingredients say most about what a dish is like.
    has_more = dish.ingredients or dish.includes
    told = [_description(turn, profile)] if dish.description or not has_more else _ingredients(turn, profile, question)
    if profiles(turn.menu).states_spice and (dish.spice or profile.course not in (*DRINKS, "dessert")):
        told.append(say(f"dishes.spice_{min(dish.spice, 3)}", dish=dish.name))
    told += [_group(turn, g) for g in turn.menu.groups_of(dish) if "spice" in option_kinds(g.name)]
    if not any(told):
        told = [say("dishes.no_taste", dish=dish.name)]
    if "signature" in profile.tagged:
        told.append(say("dishes.signature"))
    return told


def _portion(turn: Turn, profile: Profile, question: Question) -> list[str]:
    say, dish = turn.say, profile.dish
    sizes = [_group(turn, group) for group in turn.menu.groups_of(dish) if "size" in option_kinds(group.name)]
    if dish.serves:
        return [say("dishes.serves", dish=dish.name, people=dish.serves), *sizes]
    return [say("dishes.no_portion", dish=dish.name), *sizes]


def _availability(turn: Turn, profile: Profile, question: Question) -> list[str]:
    return [turn.say("dishes.available", dish=profile.name, price=turn.say.money(profile.dish.price))]


def _options(turn: Turn, profile: Profile, question: Question) -> list[str]:
    say, dish = turn.say, profile.dish
    groups = turn.menu.groups_of(dish)
    if not groups:
        return [say("dishes.no_options", dish=dish.name)]
    asked = [names(turn.menu).option(dish, text) for text in question.options]
    meant = [group for group in groups if any(offers(group, name) for name in asked if name)]
    meant = meant or _groups_called(groups, question.group)
    lacking = None in asked or (question.group and not meant)
    lead = say("dishes.no_such_option" if lacking else "dishes.has_options", dish=dish.name)
    return [lead, *(_group(turn, group) for group in (meant or groups)[:_MOST_GROUPS])]


def _all(turn: Turn, profile: Profile, question: Question) -> list[str]:
    say, dish = turn.say, profile.dish
    told = [_price(turn, profile, question)[0], _description(turn, profile)]
    if dish.includes:
        told += _ingredients(turn, profile, question)
    elif dish.ingredients:
        told.append(say("dishes.made_with", ingredients=say.all_of(dish.ingredients)))
    return [*told, say(f"dishes.spice_{min(dish.spice, 3)}", dish=dish.name) if dish.spice else ""]


def options_on_menu(turn: Turn, question: Question) -> str:
    groups = list(turn.menu.groups.values())
    holding = [g for g in groups if any(spelling(x) in spelling(o.name) for x in question.options for o in g.options)]
    meant = _groups_called(groups, question.group) or holding or groups
    return turn.say.sentences(_group(turn, each) for each in meant[:_MOST_GROUPS]) or turn.say("dishes.menu_no_options")


def _groups_called(groups: Sequence[OptionGroup], text: str) -> list[OptionGroup]:
    word = spelling(text)
    if not word:
        return []
    exact = [group for group in groups if spelling(group.name) == word]
    return exact or [
        g for g in groups if literally(word).search(spelling(g.name)) or option_kinds(text) & option_kinds(g.name)
    ]


def _group(turn: Turn, group: OptionGroup) -> str:
    options = turn.say("common.comma").join(option_in_words(turn, option) for option in group.options)
    return turn.say("dishes.group", group=group.name, options=options)


_ANSWERS: dict[About, Callable[[Turn, Profile, Question], list[str]]] = {
    "price": _price,
    "ingredients": _ingredients,
    "allergens": _allergens,
    "calories": _calories,
    "taste": _taste,
    "portion": _portion,
    "availability": _availability,
    "options": _options,
    "all": _all,
}
