"""Reads each row under a header as one dish in one size, passing over headings, notes and totals."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from fufan.folder import values
from fufan.folder.columns import Header
from fufan.folder.faults import Fault, Problem
from fufan.folder.sale import SALES, Sale, read_sale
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
    "monthly_sales": values.sales,
    "description": values.prose,
}
_HEADING = re.compile(r"[【\[—=★◆■-].*[】\]—=★◆■-]|.*[:：类]|.*系列")
_HEADING_MARKS = "【】[]—=★◆■-:： "


@dataclass(frozen=True)
class Row:
    file: str
    number: int
    name: str
    size: str
    fields: dict[str, Any]
    """The fields of `Dish` that the row fills and that could be read."""
    sale: Sale

    def fault(self, problem: Problem) -> Fault:
        return Fault(self.file, self.number, problem)


def read_rows(sheet: Sheet, header: Header, faults: list[Fault]) -> Iterator[Row]:
    lines = list(_lines(sheet, header, faults))
    # Saved as CSV, a merged category cell is a category written once with blanks under it.
    categories = [cells.get("category") for _, cells in lines if "name" in cells]
    repeats = sum(bool(above) and above == below for above, below in pairwise(categories))
    merged = categories.count(None) > repeats
    name = category = heading = ""
    sale: Sale = "on_sale"
    for number, cells in lines:
        if title := _heading(cells):
            category = heading = title
        if title or _is_note(cells):
            continue
        name = values.name(cells.get("name", name if "size" in cells else ""))
        category = values.name(cells.get("category", category if merged else heading))
        # A further size with no name of its own is under merged cells.
        sale = _sale(sheet, header, number, faults) or ("on_sale" if "name" in cells else sale)
        fields, problems = _fields(cells)
        if sale != "withdrawn":
            faults += [Fault(sheet.name, number, problem, header.title(field)) for field, problem in problems.items()]
            faults += [] if "price" in cells else [Fault(sheet.name, number, Problem("no_price", dish=name))]
        if category and not values.means(category, "blank"):
            fields["category"] = category
        if name:
            yield Row(sheet.name, number, name, values.name(cells.get("size", "")), fields, sale)
        else:
            faults.append(Fault(sheet.name, number, Problem("no_name")))


def _lines(sheet: Sheet, header: Header, faults: list[Fault]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number and its filled cells by field."""
    for number, row in enumerate(sheet.rows[header.row :], header.row + 1):
        cells = {field: row[at] for field, at in header.columns.items() if at < len(row) and row[at]}
        if not cells or _repeats_header(cells, header) or _is_total(row, cells):
            continue
        if any(row[len(header.titles) :]):
            faults.append(Fault(sheet.name, number, Problem("too_many_cells")))
        yield number, cells


def _sale(sheet: Sheet, header: Header, number: int, faults: list[Fault]) -> Sale | None:
    """The least sold that any of the row's cells says, or None if they are empty."""
    row, stated = sheet.rows[number - 1], list[Sale]()
    for column, if_yes in header.sale_columns.items():
        try:
            stated += [read_sale(row[column], if_yes)] if column < len(row) and row[column] else []
        except Problem as problem:
            faults.append(Fault(sheet.name, number, problem, header.titles[column]))
    return max(stated, key=SALES.index, default=None)


def _repeats_header(cells: dict[str, str], header: Header) -> bool:
    return cells.get("name") == header.title("name") and not re.search(r"\d", cells.get("price", ""))


def _is_total(row: list[str], cells: dict[str, str]) -> bool:
    label = cells.get("name") or next(filter(None, row))
    return values.means(label.rstrip(":："), "totals")


def _is_note(cells: dict[str, str]) -> bool:
    """A remark or a ruled line in the name column, or a row such as one of units, with neither name nor figure."""
    if "name" not in cells:
        return "size" not in cells and not re.search(r"\d", cells.get("price", ""))
    text = normalise(cells["name"])
    return len(cells) == 1 and (text.startswith(tuple(words("folder")["notes"])) or not re.search(r"\w", text))


def _heading(cells: dict[str, str]) -> str | None:
    """A category on a row of its own. In the name column it must look like one, or it is a dish with no price."""
    if len(cells) > 1:
        return None
    name = cells.get("name", "")
    if _HEADING.fullmatch(name) or values.means(name, "headings"):
        return name.strip(_HEADING_MARKS)
    return cells["category"].strip(_HEADING_MARKS) if "category" in cells else None


def _fields(cells: dict[str, str]) -> tuple[dict[str, Any], dict[str, Problem]]:
    fields, problems = {}, {}
    for field, read in _READERS.items():
        if field in cells and (field in ("price", "allergens") or not values.means(cells[field], "blank")):
            try:
                fields[field] = read(cells[field])
            except Problem as problem:
                problems[field] = problem
    return fields, problems
