"""Whether a till's export says that a dish is sold."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal

import yaml

from fufan.folder.faults import Problem
from fufan.folder.values import means
from fufan.language.text import normalise

Sale = Literal["on_sale", "sold_out", "withdrawn"]
SALES: tuple[Sale, ...] = ("on_sale", "sold_out", "withdrawn")
"""From the most sold to the least."""


@cache
def sale_words() -> dict[str, Any]:
    return dict(yaml.safe_load((files("fufan.folder") / "sale.yaml").read_text(encoding="utf-8")))


def read_sale(text: str, if_yes: Sale) -> Sale:
    """`if_yes` is what the column's title asks, such as `withdrawn` for "Archived"."""
    word, words = normalise(text), sale_words()
    if means(text, "yes") or word in words["ticks"]:
        return if_yes
    if means(text, "no") or word in words["crosses"]:
        return "withdrawn" if if_yes == "on_sale" else "on_sale"
    if stated := next((sale for sale in SALES if word in words[sale]), None):
        return stated
    if means(text, "blank"):
        return "on_sale"
    raise Problem("not_a_sale_status", value=text)
