"""Finding dishes by ingredient, tag, taste, course or part of a name, and ranking them for a guest."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from fufan.language.text import words
from fufan.restaurant.food import Course, courses_in, family_called, food, pattern, spelling, taste_called, tastes
from fufan.restaurant.menu import Menu
from fufan.restaurant.profiles import DRINKS, Profile, profiles

_KINDRED: dict[Course, tuple[Course, ...]] = {
    "drink": DRINKS,
    "bowl": ("bowl", "plain"),
    "starter": ("starter", "small"),
}
_SEPARATORS = re.compile(r"[\s,、;/]+")
_MOST_TERMS = 8


@lru_cache(maxsize=1024)
def matching(menu: Menu, text: str) -> frozenset[str]:
    """The dishes that it lists by name, or that fit the whole phrase, or else the most of its terms."""
    if all(name in menu.dishes for name in text.split(", ")) and ", " in text:
        return frozenset(text.split(", "))
    phrase = spelling(text)
    if whole := _fitting(menu, phrase):
        return whole
    terms = dict.fromkeys([*_known_terms().findall(phrase), *(t for t in _SEPARATORS.split(phrase) if len(t) > 2)])
    fits = [_fitting(menu, term) for term in list(terms)[:_MOST_TERMS] if term not in words("text")["english"]]
    counts = {name: sum(name in fit for fit in fits) for fit in fits for name in fit}
    most = max(counts.values(), default=0)
    return frozenset(name for name, count in counts.items() if count == most)


@cache
def _known_terms() -> re.Pattern[str]:
    """A lone character is too often part of another word: there is no fish in 鱼香."""
    entries = [*words("cuisine")["families"].values(), *words("cuisine")["tastes"].values()]
    return pattern(word for entry in entries for word in entry["called"] if len(word) > 1)


def _fitting(menu: Menu, term: str) -> frozenset[str]:
    everything = profiles(menu).of.values()
    if taste := taste_called(term):
        return frozenset(each.name for each in everything if _tastes(each, taste, menu))
    if tagged := frozenset(each.name for each in everything if term in map(spelling, each.dish.tags)):
        return tagged
    if family := family_called(term):
        return frozenset(each.name for each in everything if family.is_in(each.contents))
    literal = food(term).itself
    return frozenset(each.name for each in everything if literal.search(each.text)) or _of_course(menu, term)


def _tastes(profile: Profile, key: str, menu: Menu) -> bool:
    known, taste = profiles(menu), tastes()[key]
    if key in ("spicy", "mild"):
        return profile.spicy == (key == "spicy")
    if key == "vegetarian":
        return known.vegetarian(profile)
    if key in known.tagged:
        return key in profile.tagged
    if key in ("signature", "popular"):
        return profile.popularity > 0.6 or bool(taste.signs.search(profile.text))
    return not (taste.mild and profile.spicy) and (
        profile.course == taste.course or bool(taste.signs.search(profile.text))
    )


def _of_course(menu: Menu, term: str) -> frozenset[str]:
    """Only a course's own name counts: a guest who asks for ramen does not mean any bowl."""
    if not is_a_course(term):
        return frozenset()
    courses = {kin for course in courses_in(term) for kin in _KINDRED.get(course, (course,))}
    return frozenset(each.name for each in profiles(menu).of.values() if each.course in courses)


def is_a_course(term: str) -> bool:
    return bool(_course_names().fullmatch(term))


@cache
def _course_names() -> re.Pattern[str]:
    return pattern(words("cuisine")["course_names"])


def in_category(menu: Menu, categories: Collection[str], text: str) -> frozenset[str]:
    """The dishes of the menu's own categories; failing those, of the course or kind that `text` names."""
    own = frozenset(dish.name for dish in menu.dishes.values() if dish.category in categories)
    return own or _of_course(menu, spelling(text)) or matching(menu, text)


@dataclass(frozen=True)
class Leanings:
    """What makes one suitable dish a better suggestion than another."""

    wished: Collection[str] = ()
    liked: Collection[str] = ()
    had_before: Collection[str] = ()
    passed_over: Collection[str] = ()
    allergic: bool = False

    def appeal(self, profile: Profile) -> float:
        return (
            profile.popularity
            + 0.3 * bool(profile.tagged & {"signature", "popular"})
            + 0.5 * (profile.name in self.wished)
            + 0.6 * (profile.name in self.liked)
            + 0.3 * (profile.name in self.had_before)
            - 0.3 * bool(profile.dish.option_groups and profile.picks.unanswered)
            - 2.0 * (profile.name in self.passed_over)
            - 3.0 * (self.allergic and not profile.allergens_known)
        )

    def best_first(self, candidates: Iterable[Profile]) -> list[Profile]:
        return sorted(candidates, key=self.appeal, reverse=True)


def headliners(candidates: Sequence[Profile], menu: Menu) -> list[Profile]:
    """What people come for. Rice outsells everything, but nobody wants it recommended."""
    minor = {"extra", "plain", "alcohol", "base"} | (set() if profiles(menu).mostly_drinks else {"drink"})
    return [each for each in candidates if each.course not in minor] or list(candidates)


def shortlist(candidates: Sequence[Profile], leanings: Leanings, count: int, budget: int | None) -> list[Profile]:
    """A few good dishes that differ from each other and together stay within the budget."""
    left = [each for each in leanings.best_first(candidates) if budget is None or each.cost <= budget]
    chosen: list[Profile] = []
    while left and len(chosen) < count:
        taken = {each.protein for each in chosen} - {""}
        chosen.append(max(left[:20], key=lambda each: leanings.appeal(each) - 0.3 * (each.protein in taken)))
        spent = sum(each.cost for each in chosen)
        left = [each for each in left if each is not chosen[-1] and (budget is None or spent + each.cost <= budget)]
    return chosen
