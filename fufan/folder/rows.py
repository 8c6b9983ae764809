"""Reads each row under a header as one dish in one size, passing over headings, notes and totals."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from fufan.folder import values
from fufan.folder.columns import Header
from fufan.folder.faults import Fault, Problem
from fufan.folder.sheets import Sheet
from fufan.language.text import normalise, words

_READERS: dict[str, Callable[[str], object]] = {
    "price": values.money,
    "aliases": values.names,
    "option_groups": values.names,
    "spice": values.spice,
    "ingredients": values.names,
    "allergens": values.allergens,
    "tags": values.names,
    "serves": values.serves,
    "includes": values.parts,
    "hours": values.hours,
    "calories": values.calories,
    "monthly_sales": values.count,
    "description": values.prose,
}
_HEADING = re.compile(r"[【\[—=★◆■-].*[】\]—=★◆■-]|.*[:：]")
_HEADING_MARKS = "【】[]—=★◆■-:： "


@dataclass(frozen=True)
class Row:
    file: str
    number: int
    name: str
    size: str
    fields: dict[str, Any]
    """The fields of `Dish` that the row fills and that could be read."""

    def fault(self, problem: Problem) -> Fault:
        return Fault(self.file, self.number, problem)


def read_rows(sheet: Sheet, header: Header, faults: list[Fault]) -> Iterator[Row]:
    lines = list(_lines(sheet, header, faults))
    # Saved as CSV, a merged category cell is a category written once with blanks under it.
    categories = [cells.get("category") for _, cells in lines if "name" in cells]
    merged = not any(above and above == below for above, below in pairwise(categories))
    name = category = heading = ""
    for number, cells in lines:
        if (title := _heading(cells)) is not None:
            category = heading = title
            continue
        if "price" not in cells and ("name" not in cells or _is_note(cells)):
            continue
        name = values.name(cells.get("name", name if "size" in cells else ""))
        category = values.name(cells.get("category", category if merged else heading))
        fields = _fields(cells, Fault(sheet.name, number, Problem("no_price", dish=name)), header, faults)
        if category and not values.means(category, "blank"):
            fields["category"] = category
        if name:
            yield Row(sheet.name, number, name, values.name(cells.get("size", "")), fields)
        else:
            faults.append(Fault(sheet.name, number, Problem("no_name")))


def _lines(sheet: Sheet, header: Header, faults: list[Fault]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number and its filled cells by field."""
    for number, row in enumerate(sheet.rows[header.row :], header.row + 1):
        cells = {field: row[at] for field, at in header.columns.items() if at < len(row) and row[at]}
        if not cells or cells.get("name") == header.title("name") or _is_total(row, cells):
            continue
        if any(row[len(header.titles) :]):
            faults.append(Fault(sheet.name, number, Problem("too_many_cells")))
        yield number, cells


def _is_total(row: list[str], cells: dict[str, str]) -> bool:
    label = cells.get("name") or next(filter(None, row))
    return values.means(label.rstrip(":："), "totals")


def _is_note(cells: dict[str, str]) -> bool:
    return normalise(cells["name"]).startswith(tuple(words("folder")["notes"]))


def _heading(cells: dict[str, str]) -> str | None:
    """A category on a row of its own. A bare name with no price is not one: it may be a dish that lacks its price."""
    if cells.keys() == {"category"} or (cells.keys() == {"name"} and _HEADING.fullmatch(cells["name"])):
        return next(iter(cells.values())).strip(_HEADING_MARKS)
    return None


def _fields(cells: dict[str, str], no_price: Fault, header: Header, faults: list[Fault]) -> dict[str, Any]:
    if "price" not in cells:
        faults.append(no_price)
    fields = {}
    for field, read in _READERS.items():
        if field in cells and (field in ("price", "allergens") or not values.means(cells[field], "blank")):
            try:
                fields[field] = read(cells[field])
            except Problem as problem:
                faults.append(Fault(no_price.file, no_price.row, problem, header.title(field)))
    return fields
