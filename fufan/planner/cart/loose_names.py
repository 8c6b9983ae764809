"""Reads again a dish mention that no name holds, where a plainer reading of the same words is on the menu."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fufan.language.everyday import food_words
from fufan.language.lexicon import key_of, stems
from fufan.language.names import names
from fufan.planner.cart.kinds import ALIKE, likeness
from fufan.planner.cues import after, before, says
from fufan.planner.reading import Clause, Mention, blanked, taken_as
from fufan.restaurant.menu import Menu
from fufan.tools.turn import Turn


def with_plainer_names(clause: Clause, menu: Menu) -> Clause:
    plainer = (_plainer(each, menu) if _is_loose(each) else each for each in clause.mentions)
    mentions = _with_halves_joined(plainer, clause.text)
    return replace(clause, mentions=tuple(each for each in mentions if not _goes_on(each, mentions, clause.text)))


def _goes_on(start: Mention, mentions: Sequence[Mention], text: str) -> bool:
    """An option may stand inside a name, as in "Vietnamese iced coffee"."""
    following = mentions[mentions.index(start) + 1 :][:2]
    if start.kind != "dish" or [each.kind for each in following] != ["option", "dish"]:
        return False
    end = following[1]
    is_unbroken = text[start.start : end.end] == f"{start.text} {following[0].text} {end.text}"
    return is_unbroken and start.value == end.value and start.text != end.text


def with_ingredients_restored(clause: Clause, earlier: Sequence[Clause], turn: Turn) -> Clause:
    """In "omit the ham" and "put the cheese back" no toastie is meant, if a dish at hand holds that food."""
    said = [name for each in (*earlier, clause) for dish in each.find("dish") for name in dish.value[:1]]
    at_hand = dict.fromkeys([*said, *turn.focus.dishes[-1:], *(line.item for line in turn.cart.lines)])
    left_out = {food for line in turn.cart.lines for food in line.without}

    def meant(food: Mention) -> Mention:
        if food.kind != "dish" or any(stems(food.text) == stems(name) for name in food.value):
            return food
        is_moved = before("moved_before", clause.text, food.start) or after("moved_after", clause.text, food.end)
        hosts = (turn.menu.dishes[name] for name in at_hand if name in turn.menu.dishes and name not in food.value)
        held = [each for dish in hosts for each in names(turn.menu).ingredient(dish, food.text)]
        is_missing = left_out.intersection(held) and not before("counted_before", clause.text, food.start)
        return replace(food, kind="ingredient", value=tuple(held)) if held and (is_moved or is_missing) else food

    return replace(clause, mentions=tuple(map(meant, clause.mentions)))


def as_a_manner(clause: Clause, turn: Turn) -> Clause | None:
    """After a coffee, "make it black" asks for no Black Bean Burger. After a coke, "make it diet" is a Diet Coke."""
    if len(clause.mentions) != 1 or not turn.cart.lines or not says("only_a_manner", blanked(clause, "dish")):
        return None
    word, last = clause.mentions[0], next(reversed(turn.focus.dishes), "")
    is_a_name = key_of(word.text) in food_words("dish", "head", "ingredient", "garnish") or " " in word.text
    if is_a_name or any(stems(name)[-1:] == stems(word.text) for name in word.value):
        return None
    is_akin = any(likeness(name, last, turn.menu) == ALIKE for name in word.value)
    return None if is_akin else taken_as(replace(clause, mentions=()), "modify")


def _with_halves_joined(mentions: Iterable[Mention], text: str) -> list[Mention]:
    """Two parts of one name, said in the wrong order or either side of 的, are one dish: 米皮汉中的, 牛肉的馍."""
    done: list[Mention] = []
    for mention in mentions:
        last = done[-1] if done else None
        if last and last.kind == mention.kind == "dish" and text[last.end : mention.start] in ("", "的"):
            is_one_name = len(last.value) == 1 and last.text not in last.value and last.text != mention.text
            if is_one_name and set(mention.text) <= set(last.value[0]) and set(mention.text).isdisjoint(last.text):
                done[-1] = replace(last, end=mention.end, text=text[last.start : mention.end])
                continue
        done.append(mention)
    return done


def _is_loose(mention: Mention) -> bool:
    return mention.kind == "dish" and not mention.text.isascii() and all(mention.text not in e for e in mention.value)


def _plainer(dish: Mention, menu: Menu) -> Mention:
    if len(dish.text) == 1 and len(called := [name for name in menu.dishes if name.endswith(dish.text)]) == 1:
        # 水 is 矿泉水 before it is anything under 酒水.
        return replace(dish, value=tuple(called))
    return dish
