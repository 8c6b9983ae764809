"""Tells dishes apart by what is said of them: "the lamb one", 甜的那个, 不是烤的."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from fufan.language.everyday import food_words
from fufan.language.lexicon import stems
from fufan.language.text import words
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, Kind, Mention, blanked
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.food import food
from fufan.restaurant.menu import Menu

FOODS = ("dish", "ingredient", "category")
_NOT_DESCRIBING = ("option", "number", "party", "money", "date", "clock")
_MOST_DISHES = 60


def described(text: str, pool: Sequence[str], menu: Menu) -> list[str]:
    """The dishes of the pool that the words are true of. None, if the words tell no two of them apart."""
    dishes = [menu.dishes[name] for name in pool[:_MOST_DISHES] if name in menu.dishes]
    wanted, *unwanted = cue("description_denied").split(text)
    fitting = _true_of(wanted, dishes)
    if not fitting and (ruled_out := [dish for each in unwanted for dish in _true_of(each, dishes)]):
        fitting = [dish for dish in dishes if dish not in ruled_out]
    return [dish.name for dish in fitting] if len(fitting) < len(dishes) else []


def _true_of(text: str, dishes: Sequence[Dish]) -> list[Dish]:
    said = {_as_a_noun(word, dishes) for word in stems(cue("description_filler").sub(" ", text))}
    telling = {word for word in said if word in food_words() or any(word in _traits(dish) for dish in dishes)}
    by_name = [
        dish for dish in dishes if telling <= {*stems(dish.name)} and not telling <= words("menu")["traits"].keys()
    ]
    by_traits = [dish for dish in dishes if telling and telling <= _traits(dish)]
    return by_name or by_traits or _by_blurb(text, dishes)


def _as_a_noun(word: str, dishes: Sequence[Dish]) -> str:
    """The cheese of "cheesy", if a dish has that."""
    nouns = (word, word[:-1], f"{word[:-1]}e", word[:-2]) if word.endswith("i") and len(word) > 4 else ()
    return next((noun for noun in nouns if any(noun in _traits(dish) for dish in dishes)), word)


def _by_blurb(text: str, dishes: Sequence[Dish]) -> list[Dish]:
    """The dishes whose own description has every word of "the smoked one"."""
    found = cue("description").search(text)
    said = {*stems(cue("description_filler").sub(" ", found[0]))} if found and not says("just_now", found[0]) else None
    return [dish for dish in dishes if said and said <= {*stems(dish.description)}]


@lru_cache(maxsize=2048)
def _traits(dish: Dish) -> frozenset[str]:
    own = {*stems(" ".join([dish.name, *dish.aliases, dish.category, *dish.tags]))}
    held = own | {*stems(" ".join([*dish.ingredients, *(dish.allergens or ())]))} | ({"spici"} if dish.spice else set())
    listed = words("menu")
    implied = {
        trait for trait, signs in listed["traits"].items() if (held if trait in listed["held"] else own) & {*signs}
    }
    return frozenset(held - listed["traits"].keys() | implied)


def holds(dish: Dish, clause: Clause) -> bool | None:
    """Whether the dish has the food or the heat that the clause names. None if the menu does not say."""
    if foods := clause.find("ingredient"):
        labels = (dish.name, *dish.ingredients, *(dish.allergens or ()))
        found = any(food(each.text).is_in(label) for each in foods for label in labels)
        return found if found or dish.ingredients else None
    return dish.spice > 0 if says("hottest", blanked(clause, "dish")) and not says("too_much", clause.text) else None


def naming(clause: Clause, kind: Kind, name: str, start: int, end: int) -> Clause:
    """The clause with this stretch read as the name. Its counts and options stay."""
    kept = without_foods(clause, start, end).mentions
    for each in kept:
        start, end = (each.end, end) if each.start <= start < each.end else (start, end)
        end = each.start if start < each.start < end else end
    mentions = sorted([*kept, Mention(kind, start, max(start, end), name, (name,))], key=lambda each: each.start)
    return replace(clause, mentions=tuple(mentions))


def dish_called(name: str) -> Mention:
    return Mention("dish", 0, len(name), name, (name,))


def saying(act: str, *parts: str | Mention) -> Clause:
    """A clause of nothing but these words and mentions."""
    text, mentions = "", []
    for part in parts:
        said = part if isinstance(part, str) else part.text
        mentions += [] if isinstance(part, str) else [replace(part, start=len(text), end=len(text) + len(said))]
        text += f"{said} "
    return Clause(act, 1, text.rstrip(), tuple(mentions), ((act, 1),))


def about(clause: Clause, name: str) -> Clause:
    """The clause with the dish that it leaves unnamed put in front."""
    return led_by(name, clause, dish_called(name))


def led_by(words: str, clause: Clause, *mentions: Mention) -> Clause:
    """The clause with these words, and their mentions, put in front."""
    lead = words + " " * words.isascii()
    moved = (replace(each, start=each.start + len(lead), end=each.end + len(lead)) for each in clause.mentions)
    return replace(clause, text=lead + clause.text, mentions=(*mentions, *moved))


def wording_of(clause: Clause) -> str:
    """The words that may describe a dish."""
    values = tuple(each for each in clause.mentions if each.text != "one")
    return blanked(replace(clause, mentions=values), *_NOT_DESCRIBING)


def description_in(clause: Clause, start: int = 0) -> tuple[int, int] | None:
    found = cue("description").search(wording_of(clause), start)
    return found.span() if found else None


def without_foods(clause: Clause, start: int, end: int) -> Clause:
    kept = (
        each for each in clause.mentions if not (start < each.end <= end and (each.kind in FOODS or each.text == "one"))
    )
    return replace(clause, mentions=tuple(kept))
