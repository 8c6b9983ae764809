"""Finds the dish that a guest calls by its kind, its measure, its price or what is in it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from fufan.language.everyday import unfamiliar
from fufan.language.names import names
from fufan.planner.acts import EDITS
from fufan.planner.cart.describing import FOODS, about, dish_called, holds, naming, saying
from fufan.planner.cart.kinds import branded, general_word, of_the_kind, served_as
from fufan.planner.cart.references import SHOWING, fits_of
from fufan.planner.cues import before, cue, says
from fufan.planner.reading import Clause, Mention, blanked, taken_as
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.search import is_a_course
from fufan.tools.turn import Turn

_TAKE_OUT = frozenset({"remove", "reduce", "keep_only"})


def by_kind(clause: Clause, turn: Turn) -> Clause:
    """A general word means the one such dish that is in the cart, or that the guest has been asking about."""
    word = _general_word(clause) if clause.act in EDITS else None
    if not word or (clause.act == "replace" and before("turning_before", clause.text, word.start)):
        return clause
    fits = fits_of(word, turn.menu) if word.kind != "ingredient" else ()
    recounts = clause.act == "add" and says("becoming", clause.text) and bool(clause.find("number"))
    looks_back = clause.act != "add" or recounts or says("another", clause.text)
    is_adjusted = (
        clause.find("option") and not clause.find("number") and before("definite_before", clause.text, word.start)
    )
    is_a_part = says("some_of", clause.text[word.end :])
    looks_back = looks_back or bool(is_adjusted) or is_a_part
    pool = [line.item for line in turn.cart.lines] if looks_back else turn.focus.compared
    found = [name for name in pool if name in fits]
    if found and looks_back:
        return clause
    found = found or of_the_kind(word.text, pool, turn.menu)
    if not (found or fits or looks_back) and word.kind == "dish" and len(only := branded(word.text, turn.menu)) == 1:
        found = only
    is_held = is_a_part or (clause.act in _TAKE_OUT and word.kind != "ingredient")
    found = found or [name for name in dict.fromkeys(pool) if is_held and name.endswith(word.text)]
    if word.kind == "ingredient":
        holding = [name for name in dict.fromkeys(pool) if _has_the_food(name, word, turn)]
        is_counted = clause.act in ("reduce", "set_quantity") and clause.find("number")
        is_the_dish = len(holding) == 1 and holding[0].endswith(word.text) and not clause.mentions[1:]
        if is_the_dish and cue("no_longer_wanted").fullmatch(blanked(clause, "ingredient")):
            return saying("remove", dish_called(holding[0]))
        if clause.act == "modify" or (holding and not is_counted):
            return clause
        found = found or holding
    if len(found) > 1 and clause.act in ("remove", "keep_only") and is_a_course(word.text) and not clause.mentions[1:]:
        return saying(clause.act, *map(dish_called, found))
    if not found and word in clause.mentions:
        return clause
    meant = replace(word, kind="dish", text=found[0] if len(found) == 1 else word.text, value=tuple(found))
    mentions = sorted([meant, *(each for each in clause.mentions if each is not word)], key=lambda each: each.start)
    if clause.act == "add" and len(found) > 1:
        return clause
    return replace(clause, act="set_quantity" if recounts else clause.act, mentions=tuple(mentions))


def _general_word(clause: Clause) -> Mention | None:
    """The clause's first food. Failing that, a word for what is to go that the menu itself does not use."""
    if first := next((each for each in clause.mentions if each.kind in FOODS), None):
        return first
    found = general_word().search(blanked(clause, "option", "group")) if clause.act in _TAKE_OUT else None
    return Mention("dish", *found.span(), found[0], ()) if found else None


def _has_the_food(name: str, food: Mention, turn: Turn) -> bool:
    return name in turn.menu.dishes and bool(names(turn.menu).ingredient(turn.menu.dishes[name], food.text))


def by_measure(clause: Clause, earlier: Sequence[Clause], turn: Turn) -> Clause | None:
    """再来一瓶 is about the drink, whatever was ordered last."""
    is_unnamed = all(each.kind not in FOODS for said in (*earlier, clause) for each in said.mentions)
    if clause.act not in EDITS - {"replace"} or not is_unnamed or turn.cart.waiting or turn.focus.last_tool in SHOWING:
        return None
    served = served_as(clause.text, [line.item for line in turn.cart.lines], turn.menu)
    if len(served) != 1 or served[0] in turn.focus.dishes[-1:] or turn.focus.missed or unfamiliar(clause.text):
        return None
    return about(clause, served[0])


def by_figure(clause: Clause, turn: Turn) -> Clause:
    """十块钱那个套餐 and 两个人的套餐 are the one set meal of that price or size."""
    for figure, name in pairwise(clause.mentions):
        if name.kind in ("dish", "category") and says("names_by_figure", clause.text[figure.end : name.start]):
            dishes = [turn.menu.dishes[each] for each in fits_of(name, turn.menu) if each in turn.menu.dishes]
            if len(meant := [dish for dish in dishes if _is_its_figure(figure, dish)]) == 1:
                rest = replace(clause, mentions=tuple(each for each in clause.mentions if each is not figure))
                return naming(rest, "dish", meant[0].name, figure.start, name.end)
    return clause


def _is_its_figure(figure: Mention, dish: Dish) -> bool:
    own = {"money": dish.price, "number": dish.price / 100, "party": dish.serves if dish.includes else None}
    return figure.kind in own and own[figure.kind] == figure.value


def by_course(clause: Clause, turn: Turn) -> Clause | None:
    """吃的都不要了 leaves the drinks."""
    if clause.act not in ("clear", "remove") or clause.find("dish") or not says("the_food", clause.text):
        return None
    ordered = list(dict.fromkeys(line.item for line in turn.cart.lines))
    drinks = of_the_kind("drink", ordered, turn.menu)
    food = [dish_called(name) for name in ordered if name not in drinks]
    return saying("remove", *food) if food and drinks else None


def kept_by_food(clause: Clause, turn: Turn) -> Clause:
    """Among dishes to keep, 藕 is the 藕片 in the cart."""
    if clause.act != "keep_only":
        return clause
    ordered = dict.fromkeys(line.item for line in turn.cart.lines)

    def meant(food: Mention) -> Mention:
        called = tuple(name for name in ordered if food.kind == "ingredient" and food.text in name.lower())
        return replace(food, kind="dish", value=called) if called else food

    return replace(clause, mentions=tuple(map(meant, clause.mentions)))


def by_ingredient(clause: Clause, turn: Turn) -> Clause | None:
    """带花生的都不要了 takes out the dishes, and not their peanuts."""
    if clause.act != "remove" or clause.find("dish") or not says("containing", blanked(clause, "ingredient")):
        return None
    ordered = [dish for line in turn.cart.lines if (dish := turn.menu.dishes.get(line.item))]
    found = dict.fromkeys(dish.name for dish in ordered if holds(dish, clause))
    return saying("remove", *map(dish_called, found)) if found else taken_as(clause, "show_cart")
