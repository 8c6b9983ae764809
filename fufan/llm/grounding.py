"""Free text that a tool would keep, such as a note, must be the guest's words or the menu's, never the model's own."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from langchain_core.messages import AnyMessage, HumanMessage

from fufan.dialogue import Call
from fufan.language.text import normalise
from fufan.restaurant.food import food
from fufan.restaurant.menu import Menu

KEPT_ARGUMENTS = {"note", "options", "without", "name", "address", "reason", "allergies", "avoid", "likes"}


def invented_words(call: Call, menu: Menu, messages: Sequence[AnyMessage]) -> list[str]:
    said = "\n".join(normalise(str(each.text)) for each in messages if isinstance(each, HumanMessage))
    return [
        text
        for text in _kept_texts(call.arguments, is_kept=False)
        if normalise(text) not in said and normalise(text) not in _vocabulary(menu) and not food(text).family
    ]


def _kept_texts(value: Any, is_kept: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _kept_texts(each, name in KEPT_ARGUMENTS)
    elif isinstance(value, list):
        for each in value:
            yield from _kept_texts(each, is_kept)
    elif is_kept and value is not None:
        yield str(value)


@lru_cache(maxsize=16)
def _vocabulary(menu: Menu) -> frozenset[str]:
    options = (option for group in menu.groups.values() for option in group.options)
    of_dishes = ((dish.name, *dish.ingredients, *(dish.allergens or ()), *dish.tags) for dish in menu.dishes.values())
    of_options = ((option.name, *option.aliases) for option in options)
    return frozenset(normalise(word) for words in (*of_dishes, *of_options) for word in words)
