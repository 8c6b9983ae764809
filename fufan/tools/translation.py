"""A menu's names for a guest who speaks the other language, as far as its aliases give them."""

import re
from functools import lru_cache

from fufan.restaurant.catalogue import Dish, Option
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


def _is_visitor(turn: Turn) -> bool:
    return turn.say.language != turn.catalogue.language


def _name_in(language: Language, named: Dish | Option) -> str:
    """Its own name if that is in the language, else its first alias that is, if any."""
    fitting = (name for name in (named.name, *named.aliases) if bool(_HAN.search(name)) == (language == "zh"))
    return next(fitting, named.name)


@lru_cache(maxsize=32)
def _dish_names(language: Language, menu: Menu) -> tuple[re.Pattern[str], dict[str, str]]:
    names = {dish.name: _name_in(language, dish) for dish in menu.dishes.values()}
    # Untranslated names are matched too, so that a shorter name inside one is left alone.
    return re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True)))), names
