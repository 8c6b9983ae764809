"""Whether a dish suits what a party cannot or will not eat."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from fufan.restaurant.catalogue import Dish
from fufan.restaurant.food import courses_in, families, food, spelling, what_is_present
from fufan.restaurant.menu import Menu
from fufan.restaurant.profiles import DRINKS, Profile, profiles
from fufan.restaurant.search import is_a_course


@dataclass(frozen=True)
class Diet:
    allergies: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    vegetarian: bool = False
    no_spice: bool = False

    def __bool__(self) -> bool:
        return bool(self.allergies or self.avoid or self.vegetarian or self.no_spice)


@dataclass(frozen=True)
class Trace:
    """A sign that a dish holds a food."""

    label: str
    listed: bool
    """The menu says so, as against its name or a wider family suggesting it."""


def traces(dish: Dish, name: str, options: Iterable[str] = (), *, allergy: bool = False) -> list[Trace]:
    """Leaving an ingredient out changes nothing here: the kitchen's pans and sauces are shared."""
    wanted = food(name)
    listed = dict.fromkeys((*(dish.allergens or ()), *dish.ingredients, *options))
    if found := [Trace(label, listed=True) for label in listed if wanted.is_in(label)]:
        return found
    hints = [dish.name, *dish.tags, *(part.item for part in dish.includes)]
    hints += [] if dish.ingredients else [dish.category, dish.description]
    # A dish tagged "vegan" or "halal" is free of what those words rule out.
    hints = [hint for hint in hints if not is_diet(hint)]
    found = [Trace(label, listed=False) for label in hints if wanted.is_in(label)]
    if allergy and not found:
        found = [Trace(label, listed=False) for label in (*listed, *hints) if _may_hold(label, name)]
    return found


def is_diet(label: str) -> bool:
    """Whether the word names a way of eating, and so what is ruled out, rather than a food."""
    return any(families()[key].is_named_in(spelling(label)) for key in ("vegan", "halal"))


def _may_hold(label: str, allergy: str) -> bool:
    """The label names a wider family, or the allergy is to something made of a family that it holds: peanut oil."""
    wanted = food(allergy)
    sources = [] if wanted.family else [family for family in wanted.wider if family.is_named_in(wanted.word)]
    return wanted.may_be_in(label) or any(family.is_in(what_is_present(label)) for family in sources)


@lru_cache(maxsize=1024)
def _holding(menu: Menu, name: str, allergy: bool) -> frozenset[str]:
    everything = profiles(menu).of.values()
    if not allergy and courses_in(name) == ["drink"] and is_a_course(name):
        return frozenset(each.name for each in everything if each.course in DRINKS)
    return frozenset(
        each.name
        for each in everything
        if spelling(each.dish.category) == spelling(name) or traces(each.dish, name, each.picks.names, allergy=allergy)
    )


def suiting(candidates: Iterable[Profile], diet: Diet, menu: Menu) -> list[Profile]:
    """Dishes whose allergens are unknown stay in. Whoever shows them to an allergic guest must say so."""
    known = profiles(menu)
    barred = {name for allergy in diet.allergies for name in _holding(menu, allergy, True)}
    barred.update(name for dislike in diet.avoid for name in _holding(menu, dislike, False))
    return [
        each
        for each in candidates
        if each.name not in barred
        and not (diet.no_spice and each.spicy)
        and (not diet.vegetarian or known.vegetarian(each))
    ]
