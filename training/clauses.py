"""The labelled clauses in `acts/`, expanded into sentences and read as a guest's message would be."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

import yaml

from fufan.language.names import Names
from fufan.language.spotting import Scene
from fufan.language.text import normalise
from fufan.planner.parsing.features import Unit, units_of
from fufan.planner.parsing.mentions import find_mentions
from fufan.restaurant.catalogue import Catalogue, Coupon, Dish, Option, OptionGroup
from fufan.restaurant.menu import Menu

FOLDER = Path(__file__).parent / "acts"
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MOST_VARIANTS = 14
_SHORT_DISH_SHARE = 0.1
_ANY_DAY = date(2026, 11, 9)


@dataclass(frozen=True)
class Line:
    language: str
    act: str
    template: str

    @property
    def names_real_dishes(self) -> bool:
        return self.act in ("add_unlisted", "ask_available") and "{dish}" not in self.template

    def variants(self) -> list[str]:
        """Each alternative in brackets is used at least once, up to a limit."""
        chance = random.Random(self.template)
        parts = _CHOICE.split(self.template)
        choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
        for choice in choices:
            chance.shuffle(choice)
        count = min(max(map(len, choices)), _MOST_VARIANTS)
        return list(dict.fromkeys("".join(each[turn % len(each)] for each in choices) for turn in range(count)))


@dataclass(frozen=True)
class Sample:
    line: Line
    units: list[Unit]

    @property
    def act(self) -> str:
        return self.line.act.removesuffix("_unlisted")


def lines() -> list[Line]:
    return [
        Line(path.parent.name, path.stem, template)
        for path in sorted(FOLDER.glob("*/*.txt"))
        for template in path.read_text(encoding="utf-8").splitlines()
        if template.strip()
    ]


def samples(line: Line) -> Iterator[Sample]:
    for variant in line.variants():
        if units := units_in(normalise(filled(variant, line.language)), line.language):
            yield Sample(line, units)


def units_in(text: str, language: str) -> list[Unit]:
    return units_of(text, find_mentions(text, _menu(language), Scene(), _ANY_DAY))


def filled(variant: str, language: str) -> str:
    chance = random.Random(variant)

    def fill(found: re.Match[str]) -> str:
        kind = "short_dish" if found[1] == "dish" and chance.random() < _SHORT_DISH_SHARE else found[1]
        return chance.choice(_fillers()[language][kind])

    return _PLACEHOLDER.sub(fill, variant)


@cache
def _fillers() -> dict[str, dict[str, list[str]]]:
    return dict(yaml.safe_load((FOLDER / "fillers.yaml").read_text(encoding="utf-8")))


@cache
def _menu(language: str) -> Names:
    words = _fillers()[language]
    options = tuple(Option(name=name) for name in words["option"])
    categories = words["category"]
    dishes = [
        Dish(
            name=words["dish"][index % len(words["dish"])] + "+" * (index // len(words["dish"])),
            price=0,
            category=category,
            option_groups=tuple(words["group"]),
            ingredients=tuple(words["ingredient"]),
        )
        for index, category in enumerate(categories)
    ]
    catalogue = Catalogue.model_construct(
        dishes=tuple(dishes),
        option_groups=tuple(OptionGroup(name=name, pick="any", options=options) for name in words["group"]),
        coupons=tuple(Coupon(id=name, name=name, kind="amount") for name in words["coupon"]),
    )
    return Names(Menu(catalogue))
