"""General knowledge of food: what belongs to which family, and what part a dish plays in a meal."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal

from fufan.language.text import normalise, whole_words, words

Course = Literal[
    "set", "base", "alcohol", "drink", "dessert", "soup", "plain", "bowl", "small", "starter", "main", "extra"
]


def pattern(terms: Iterable[str]) -> re.Pattern[str]:
    """Any of these, the longest first. An English term is a whole word, singular or plural."""
    return re.compile(whole_words(terms, ending="(?:e?s)?(?![a-z])"))


def literally(word: str) -> re.Pattern[str]:
    return pattern({word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)})


@lru_cache(maxsize=20_000)
def spelling(label: str) -> str:
    return normalise(label)


@cache
def _absence() -> re.Pattern[str]:
    before, after = (pattern(words("cuisine")[key]).pattern for key in ("absent_before", "absent_after"))
    return re.compile(rf"(?:{before})[ -]?(?:[a-z]+|[^\x00-\x7f]{{1,2}})|[a-z]+[ -](?:{after})")


@lru_cache(maxsize=20_000)
def what_is_present(label: str) -> str:
    """A label without what it says is absent: "Gluten Free Bun" says nothing of gluten."""
    return _absence().sub(" ", spelling(label))


@dataclass(frozen=True)
class Family:
    key: str
    called: re.Pattern[str]
    signs: re.Pattern[str]
    unless: re.Pattern[str]
    covers: tuple[str, ...]

    def is_in(self, text: str) -> bool:
        if self.signs.search(text) and self.signs.search(self.unless.sub(" ", text)):
            return True
        return any(families()[key].is_in(text) for key in self.covers)

    def is_named_in(self, text: str) -> bool:
        return bool(self.called.search(self.unless.sub(" ", text)))


@cache
def families() -> dict[str, Family]:
    return {
        key: Family(
            key,
            pattern(entry["called"]),
            pattern([*entry["called"], *entry.get("found_in", ())]),
            pattern(entry.get("unless", ())),
            tuple(entry.get("covers", ())),
        )
        for key, entry in words("cuisine")["families"].items()
    }


@lru_cache(maxsize=4096)
def family_called(word: str) -> Family | None:
    return next((family for family in families().values() if family.called.fullmatch(word)), None)


@dataclass(frozen=True)
class Food:
    """Something that a guest names: a whole family, or one thing."""

    word: str
    family: Family | None
    itself: re.Pattern[str]
    wider: tuple[Family, ...]
    """The families that it belongs to."""

    def is_in(self, label: str) -> bool:
        text = what_is_present(label)
        return self.family.is_in(text) if self.family else bool(self.itself.search(text))

    def may_be_in(self, label: str) -> bool:
        """A label that says only "shellfish" may mean shrimp."""
        return any(family.called.fullmatch(spelling(label)) for family in self.wider)


@lru_cache(maxsize=1024)
def food(name: str) -> Food:
    word = spelling(name)
    own = family_called(word)
    wider = tuple(family for family in families().values() if family is not own and family.is_in(word))
    return Food(word, own, literally(word), tuple(family for family in wider if not own or _within(own, family)))


def _within(family: Family, other: Family) -> bool:
    return any(key == family.key or _within(family, families()[key]) for key in other.covers)


def same_food(one: str, other: str) -> bool:
    first, second = food(one), food(other)
    return first.family is second.family if first.family else bool(first.itself.fullmatch(second.word))


@dataclass(frozen=True)
class Taste:
    called: re.Pattern[str]
    signs: re.Pattern[str]
    mild: bool
    course: Course | None


@cache
def tastes() -> dict[str, Taste]:
    entries: dict[str, dict[str, Any]] = words("cuisine")["tastes"]
    return {
        key: Taste(pattern(e["called"]), pattern(e.get("signs", e["called"])), e.get("mild", False), e.get("course"))
        for key, e in entries.items()
    }


def taste_called(word: str) -> str | None:
    return next((key for key, taste in tastes().items() if taste.called.fullmatch(spelling(word))), None)


@cache
def _course_words() -> tuple[re.Pattern[str], dict[str, Course], re.Pattern[str]]:
    courses = {word: course for course, listed in words("cuisine")["courses"].items() for word in listed}
    return pattern(courses), courses, pattern(words("cuisine")["garnish"])


def courses_in(text: str) -> list[Course]:
    """In reading order."""
    finder, courses, _ = _course_words()
    found = finder.findall(spelling(text))
    return [courses.get(word) or courses.get(word[:-1]) or courses[word[:-2]] for word in found]


def course_of(name: str, category: str) -> Course | None:
    """The category decides; the name settles what the category leaves open."""
    head = _course_words()[2].split(spelling(name))[0] or name
    by_name = next(reversed(courses_in(head)), None)
    by_category = courses_in(category)
    if not by_category or by_name in by_category:
        return by_name
    if any(by_name in words("cuisine")["course_refinements"].get(course, ()) for course in by_category):
        return by_name
    return "drink" if "drink" in by_category else by_category[-1]


def option_kinds(text: str) -> set[str]:
    """What a group of options is about, by its name: a guest's "syrups" are a menu's "Sweetener"."""
    return {kind for kind, listed in words("cuisine")["option_kinds"].items() if pattern(listed).search(spelling(text))}
