"""What sort of thing a dish is: whether it is "the soda", comes by the 瓶, or could stand in for another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import get_args

from fufan.language.text import words
from fufan.planner.cues import says
from fufan.restaurant.food import Course, courses_in, family_called, pattern, spelling, tastes
from fufan.restaurant.menu import Menu
from fufan.restaurant.profiles import DRINKS, Profile, profiles
from fufan.restaurant.search import is_a_course

_SERVED_IN: dict[str, tuple[Course, ...]] = {
    "a_glass": DRINKS,
    "a_bowl": ("plain", "bowl", "soup", "dessert"),
    "a_plate": tuple(course for course in get_args(Course) if course not in DRINKS),
}
ALIKE = 3
"""The `likeness` of two dishes of one category."""
_FILLING: tuple[Course, ...] = ("main", "bowl", "set")


@dataclass(frozen=True)
class _Kind:
    called: re.Pattern[str]
    signs: re.Pattern[str]
    courses: Sequence[Course]

    def shows_in(self, dish: Profile) -> bool:
        return bool(self.signs.search(spelling(f"{dish.name}|{dish.dish.category}")))


@cache
def _kinds() -> list[_Kind]:
    listed = words("kinds").values()
    return [_Kind(pattern(e["called"]), pattern([*e["called"], *e["signs"]]), e["courses"]) for e in listed]


@cache
def general_word() -> re.Pattern[str]:
    """Any word for a kind or a course."""
    called = (word for kind in words("kinds").values() for word in kind["called"])
    return pattern([*called, *words("cuisine")["course_names"]])


def _profiles(pool: Sequence[str], menu: Menu) -> list[Profile]:
    known = profiles(menu).of
    return [known[name] for name in dict.fromkeys(pool) if name in known]


def of_the_kind(word: str, pool: Sequence[str], menu: Menu) -> list[str]:
    """The dishes of the pool that a general word covers. None for the name of one particular dish."""
    dishes = _profiles(pool, menu)
    if kind := next((each for each in _kinds() if each.called.fullmatch(word)), None):
        unmarked = [dish for dish in dishes if not any(each.shows_in(dish) for each in _kinds())]
        found = [dish for dish in dishes if kind.shows_in(dish)] or [d for d in unmarked if d.course == kind.courses[0]]
        return [dish.name for dish in found if dish.course in kind.courses]
    if is_a_course(word):
        courses = DRINKS if courses_in(word) == ["drink"] else courses_in(word)
        return [dish.name for dish in dishes if dish.course in courses]
    if (greens := tastes()["vegetables"]).called.fullmatch(word):
        return [dish.name for dish in dishes if greens.signs.search(spelling(dish.name)) and not dish.meaty]
    family = family_called(word)
    return [dish.name for dish in dishes if family and family.key == "fish" and family.is_in(spelling(dish.name))]


def branded(word: str, menu: Menu) -> list[str]:
    """The beers that a menu lists only by brand. Other kinds are too wide for that: a green tea is no milk tea."""
    kind = next((each for each in _kinds() if each.called.fullmatch(word) and says("any_brand", word)), None)
    dishes = profiles(menu).of.values() if kind else ()
    return [dish.name for dish in dishes if kind and dish.course == kind.courses[0] and kind.shows_in(dish)]


def served_as(text: str, pool: Sequence[str], menu: Menu) -> list[str]:
    """The dishes of the pool that come in the glass, bowl or plate that the words count."""
    courses = next((courses for name, courses in _SERVED_IN.items() if says(name, text)), ())
    return [dish.name for dish in _profiles(pool, menu) if dish.course in courses] if courses else []


def cooked_among(pool: Sequence[str], menu: Menu) -> list[str]:
    return [dish.name for dish in _profiles(pool, menu) if dish.course not in (*DRINKS, "plain", "dessert", "extra")]


def likeness(one: str, other: str, menu: Menu) -> int:
    """From 0, for a drink and a food, to 3, for two dishes of one category. 1 if either is not on the menu."""
    if one == other:
        return ALIKE
    if len(pair := _profiles((one, other), menu)) < 2:
        return 1
    first, second = pair
    if (first.course in DRINKS) != (second.course in DRINKS):
        return 0
    if first.dish.category == second.dish.category:
        return ALIKE
    return 2 if first.course == second.course or {first.course, second.course} <= {*_FILLING} else 1
