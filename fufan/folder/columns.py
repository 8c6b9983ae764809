"""Finds a sheet's header row and which column holds which field of a dish."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from fufan.folder.faults import Fault, Problem
from fufan.folder.sale import SALES, Sale, sale_words
from fufan.folder.sheets import ROWS_ABOVE_DATA, Sheet
from fufan.language.text import normalise, words

T = TypeVar("T")

_BRACKETED = re.compile(r"[(\[【]([^()\[\]【】]*)[)\]】]")
_UNIT = re.compile(r"/ ?(?:元|份).*")


@dataclass(frozen=True)
class Header:
    row: int
    titles: list[str]
    columns: dict[str, int]
    """A field of `Dish`, or `size`, and its column."""
    sale_columns: dict[int, Sale]
    """Those that say whether a dish is sold, each with what a yes in it means."""
    faults: list[Fault]

    @property
    def ignored(self) -> list[str]:
        read = {*self.columns.values(), *self.sale_columns}
        return [title for column, title in enumerate(self.titles) if title and column not in read]

    def title(self, field: str) -> str:
        return self.titles[self.columns[field]]


def find_header(sheet: Sheet) -> Header | None:
    """The first row that names both a name and a price column."""
    for row, titles in enumerate(sheet.rows[:ROWS_ABOVE_DATA], 1):
        candidates = _candidates(titles)
        if {"name", "price"} <= candidates.keys():
            faults = [
                Fault(sheet.name, row, Problem("two_columns", first=titles[found[0][1]], second=titles[found[1][1]]))
                for found in candidates.values()
                if len(found) > 1 and found[0][0] == found[1][0]
            ]
            columns = {field: found[0][1] for field, found in candidates.items()}
            price = titles[columns["price"]]
            if any(remark in words("folder")["cents"] for remark in _BRACKETED.findall(normalise(price))):
                faults.append(Fault(sheet.name, row, Problem("price_in_cents"), price))
            return Header(row, titles, columns, _sale_columns(titles), faults)
    return None


def _candidates(titles: list[str]) -> dict[str, list[tuple[tuple[bool, int], int]]]:
    """For each field, the rank and place of every column that could hold it, the best first."""
    candidates: dict[str, list[tuple[tuple[bool, int], int]]] = {}
    for column, title in enumerate(titles):
        plain = normalise(title[:100])
        if known := _look_up(_UNIT.sub("", _BRACKETED.sub("", plain)), _known_titles()):
            field, rank = known
            candidates.setdefault(field, []).append(((_is_qualified(plain), rank), column))
    return {field: sorted(found) for field, found in candidates.items()}


def _sale_columns(titles: list[str]) -> dict[int, Sale]:
    """One for a single channel, such as 状态(外卖), says nothing of the menu as a whole."""
    known = {_letters(title): sale for sale in SALES for title in sale_words()["columns"][sale]}
    plain = (normalise(title[:100]) for title in titles)
    found = {
        at: _look_up(_BRACKETED.sub("", title), known) for at, title in enumerate(plain) if not _is_for_a_channel(title)
    }
    return {column: sale for column, sale in found.items() if sale}


def _is_for_a_channel(title: str) -> bool:
    return any(remark.strip() in sale_words()["channels"] for remark in _BRACKETED.findall(title))


def _is_qualified(title: str) -> bool:
    """价格(会员) is a special price, where 价格(元) and 价格(必填) are just the price."""
    neutral = [*words("folder")["currencies"], *words("folder")["remarks"]]
    return any(remark.partition("/")[0].strip() not in neutral for remark in _BRACKETED.findall(title))


def _look_up(title: str, known: Mapping[str, T]) -> T | None:
    letters = _letters(title)
    # A bilingual title such as "菜名 Name" is read by its Chinese half.
    return known.get(letters) or known.get(re.sub("[a-z]", "", letters))


def _letters(title: str) -> str:
    return re.sub(r"[\W_]", "", title)


@cache
def _known_titles() -> dict[str, tuple[str, int]]:
    columns: dict[str, list[str]] = words("folder")["columns"]
    return {_letters(title): (field, rank) for field, titles in columns.items() for rank, title in enumerate(titles)}
