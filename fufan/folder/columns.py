"""Finds a sheet's header row and which column holds which field of a dish."""

import re
from dataclasses import dataclass
from functools import cache

from fufan.folder.faults import Fault, Problem
from fufan.folder.sheets import ROWS_ABOVE_DATA, Sheet
from fufan.language.text import normalise, words

_BRACKETED = re.compile(r"[(\[【][^()\[\]【】]*[)\]】]")
_UNIT = re.compile(r"/ ?(?:元|份).*")


@dataclass(frozen=True)
class Header:
    row: int
    titles: list[str]
    columns: dict[str, int]
    """A field of `Dish`, or `size`, and its column."""
    faults: list[Fault]

    @property
    def ignored(self) -> list[str]:
        return [title for column, title in enumerate(self.titles) if title and column not in self.columns.values()]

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
            return Header(row, titles, {field: found[0][1] for field, found in candidates.items()}, faults)
    return None


def _candidates(titles: list[str]) -> dict[str, list[tuple[tuple[int, bool], int]]]:
    """For each field, the rank and place of every column that could hold it, the best first."""
    candidates: dict[str, list[tuple[tuple[int, bool], int]]] = {}
    for column, title in enumerate(titles):
        plain = normalise(title[:100])
        if known := _field_of(_UNIT.sub("", _BRACKETED.sub("", plain))):
            field, rank = known
            qualified = bool(_BRACKETED.search(plain))
            candidates.setdefault(field, []).append(((rank, qualified), column))
    return {field: sorted(found) for field, found in candidates.items()}


def _field_of(title: str) -> tuple[str, int] | None:
    letters = _letters(title)
    # A bilingual title such as "菜名 Name" is read by its Chinese half.
    return _known_titles().get(letters) or _known_titles().get(re.sub("[a-z]", "", letters))


def _letters(title: str) -> str:
    return re.sub(r"[\W_]", "", title)


@cache
def _known_titles() -> dict[str, tuple[str, int]]:
    columns: dict[str, list[str]] = words("folder")["columns"]
    return {_letters(title): (field, rank) for field, titles in columns.items() for rank, title in enumerate(titles)}
