"""A menu's names for a guest who speaks the other language, as far as its aliases give them."""

import re
from functools import lru_cache

from fufan.dialogue import Card
from fufan.language.text import words
from fufan.restaurant.catalogue import Dish, Option
from fufan.restaurant.food import food
from fufan.restaurant.menu import Menu
from fufan.restaurant.value import Language
from fufan.tools.turn import Turn

_HAN = re.compile("[\u4e00-\u9fff]")


def name_for_guest(turn: Turn, named: Dish | Option) -> str:
    return _name_in(turn.say.language, named) if _is_visitor(turn) else named.name


def with_dishes_for_guest(turn: Turn, text: str) -> str:
    if not _is_visitor(turn):
        return text
    pattern, names = _dish_names(turn.say.language, turn.menu)
    return pattern.sub(lambda found: names.get(found[0], ""), text)


def card_for_guest(turn: Turn, card: Card) -> Card:
    return card.but(rows=tuple((with_dishes_for_guest(turn, label), value) for label, value in card.rows))


def allergen_for_guest(turn: Turn, label: str) -> str:
    """The menu's own word stays beside the translation, to show to staff."""
    family, language = food(label).family, turn.say.language
    if not family or _is_in(language, label):
        return label
    known = next((name for name in words("cuisine")["families"][family.key]["called"] if _is_in(language, name)), "")
    return turn.say("cart.detailed", dish=known, details=label) if known else label


def _is_in(language: Language, name: str) -> bool:
    return bool(_HAN.search(name)) == (language == "zh")


def _is_visitor(turn: Turn) -> bool:
    return turn.say.language != turn.catalogue.language


def _name_in(language: Language, named: Dish | Option) -> str:
    """Its own name if that is in the language, else its first alias that is, if any."""
    fitting = (name for name in (named.name, *named.aliases) if _is_in(language, name))
    return next(fitting, named.name)


@lru_cache(maxsize=32)
def _dish_names(language: Language, menu: Menu) -> tuple[re.Pattern[str], dict[str, str]]:
    names = {dish.name: _name_in(language, dish) for dish in menu.dishes.values()}
    # Untranslated names are matched too, so that a shorter name inside one is left alone.
    return re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True)))), names
