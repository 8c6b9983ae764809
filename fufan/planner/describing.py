"""Tells dishes apart by what is said of them: "the lamb one", 甜的那个, 不是烤的."""

from collections.abc import Sequence
from functools import lru_cache

from fufan.language.lexicon import stems
from fufan.language.pieces import food_words
from fufan.language.text import words
from fufan.planner.cues import cue, says
from fufan.restaurant.catalogue import Dish, OptionGroup
from fufan.restaurant.menu import Menu

_MOST_DISHES = 60


def described(text: str, pool: Sequence[str], menu: Menu) -> list[str]:
    """The dishes of the pool that the words are true of. None, if the words tell no two of them apart."""
    dishes = [menu.dishes[name] for name in pool[:_MOST_DISHES] if name in menu.dishes]
    denial = cue("description_denied").search(text)
    wanted, unwanted = (text[: denial.start()], text[denial.end() :]) if denial else (text, "")
    fitting = _true_of(wanted, dishes)
    if not fitting and (ruled_out := _true_of(unwanted, dishes)):
        fitting = [dish for dish in dishes if dish not in ruled_out]
    return [dish.name for dish in fitting] if len(fitting) < len(dishes) else []


def _true_of(text: str, dishes: Sequence[Dish]) -> list[Dish]:
    said = {*stems(cue("description_filler").sub(" ", text))}
    telling = {word for word in said if word in food_words() or any(word in _traits(dish) for dish in dishes)}
    if not telling:
        return []
    by_name = [
        dish for dish in dishes if telling <= {*stems(dish.name)} and not telling <= words("menu")["traits"].keys()
    ]
    return by_name or [dish for dish in dishes if telling <= _traits(dish)]


@lru_cache(maxsize=2048)
def _traits(dish: Dish) -> frozenset[str]:
    own = {*stems(" ".join([dish.name, *dish.aliases, dish.category, *dish.tags]))}
    held = own | {*stems(" ".join([*dish.ingredients, *(dish.allergens or ())]))} | ({"spici"} if dish.spice else set())
    listed = words("menu")
    implied = {
        trait for trait, signs in listed["traits"].items() if (held if trait in listed["held"] else own) & {*signs}
    }
    return frozenset(held - listed["traits"].keys() | implied)


def option_by_degree(text: str, group: OptionGroup) -> str | None:
    """The option that "the mildest", "the biggest" or "the middle one" means. Menus list degrees from low to high."""
    options = group.options
    by_price = sorted(options, key=lambda option: option.price)
    if says("middle", text) and len(options) == 3:
        return options[1].name
    if says("spice", " ".join([group.name, *(option.name for option in options)]).lower()):
        if says("least_heat", text):
            return options[0].name
        if says("most_heat", text):
            return options[-1].name
    if by_price[0].price != by_price[-1].price:
        if says("cheapest", text) or says("smallest", text):
            return by_price[0].name
        if says("dearest", text) or says("biggest", text):
            return by_price[-1].name
    return None
