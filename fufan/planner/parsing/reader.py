"""Reads a message into clauses, once."""

import re
from datetime import date
from functools import lru_cache

from fufan.language.names import Names, names
from fufan.language.spotting import Scene
from fufan.language.text import normalise
from fufan.planner.cues import cue
from fufan.planner.parsing.buttons import act_of_button, act_of_keyword
from fufan.planner.parsing.clauses import split
from fufan.planner.parsing.mentions import find_mentions
from fufan.planner.reading import Clause, blanked, taken_as
from fufan.planner.situation import Situation
from fufan.tools.turn import Turn


def open_request(turn: Turn) -> str:
    """The request that our last reply asked "which dish?" about."""
    return turn.focus.request if turn.focus.last_tool == "ask_to_clarify" else ""


def read(turn: Turn) -> tuple[Clause, ...]:
    cart, tasks = turn.cart, turn.focus.unfinished
    scene = Scene(
        ordered=tuple(line.item for line in (*cart.lines, *cart.waiting)),
        offered=tuple(name for line in cart.waiting for name in line.choices)
        or (turn.focus.shown if open_request(turn) else ()),
        shown=(*turn.focus.shown, *turn.focus.dishes),
    )
    name_asked = bool(tasks) and "name" in tasks[-1].missing.split()
    return _read(_without_address(turn), names(turn.menu), scene, Situation.of(turn), turn.now.date(), name_asked)


def is_a_tap(turn: Turn) -> bool:
    """Whether the message is what one of our buttons sends, with any dish under its whole name."""
    clauses = read(turn)
    if len(clauses) != 1 or clauses[0].rivals != ((clauses[0].act, 1),):
        return False
    return all(dish.text in map(normalise, dish.value) for dish in clauses[0].find("dish"))


def dishes_named(turn: Turn) -> list[str]:
    """Every dish that the message's words could mean."""
    return list(dict.fromkeys(name for clause in read(turn) for found in clause.find("dish") for name in found.value))


def _without_address(turn: Turn) -> str:
    """Calling the assistant by name, before a pause, says nothing more."""
    called = re.match(
        rf"\s*{re.escape(turn.catalogue.assistant)}[儿啊呀]?[\s,，!！]+(?=\S)", turn.message, re.IGNORECASE
    )
    return turn.message[called.end() :] if called else turn.message


def _without_list_markers(text: str) -> str:
    """The numbers of "1. soup 2. rice" count nothing."""
    opening, *rest = cue("list_marker").split(text)
    markers, items = rest[::2], rest[1::2]
    in_order = len(markers) > 1 and markers == [str(number + 1) for number in range(len(markers))]
    # In 可乐1、雪碧2、米饭3 the numbers follow what they count.
    leading = not opening.rstrip()[-1:].isalnum() or (opening.endswith(" ") and not re.search(r"\d、|\d\W*$", text))
    return ",".join([opening.rstrip(" ,"), *items]).lstrip(", ") if in_order and leading else text


@lru_cache(maxsize=64)
def _read(
    message: str, menu: Names, scene: Scene, situation: Situation, today: date, name_asked: bool
) -> tuple[Clause, ...]:
    text = _without_list_markers(cue("times_sign").sub("x", normalise(message)))
    mentions = find_mentions(text, menu, scene, today, name_asked=name_asked)
    whole = Clause("", 1, text, tuple(mentions))
    # A restaurant may sell "tea refill" or have "offers" on its menu, and its own meaning comes first.
    is_on_the_menu = any(mention.text == text and mention.value for mention in mentions)
    if (act := act_of_keyword(text)) and not is_on_the_menu:
        return (taken_as(Clause("", 1, text, ()), act),)
    names_struck = blanked(whole, "dish", "category", "record")
    if act := act_of_button(names_struck) or act_of_button(re.sub(r"\d", "_", names_struck)) or act_of_button(text):
        return (taken_as(whole, act),)
    return tuple(split(text, mentions, situation))
