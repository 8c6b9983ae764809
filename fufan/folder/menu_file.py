"""A menu sheet as dishes. Rows that share a name are one dish, and their sizes become an option group."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from fufan.folder.columns import find_header
from fufan.folder.faults import Fault, FolderError, Problem, phrase
from fufan.folder.references import dish_problems
from fufan.folder.rows import Row, read_rows
from fufan.folder.sheets import MAX_ROWS, read_sheets
from fufan.language.text import language_of
from fufan.restaurant.catalogue import Dish, Option, OptionGroup
from fufan.restaurant.value import Language


@dataclass(frozen=True)
class MenuFile:
    dishes: tuple[Dish, ...]
    option_groups: tuple[OptionGroup, ...] = ()
    """The groups made from one row for each size."""
    ignored_columns: tuple[str, ...] = ()
    """Their titles, and the names of whole sheets that have no menu's header."""
    withdrawn: tuple[str, ...] = ()
    """The dishes and sizes that were left out, since the file says that they are not on sale."""
    sold_out: tuple[str, ...] = ()
    """Dishes that are on the menu, and that the file says have run out."""

    @property
    def language(self) -> Language:
        return language_of(" ".join(dish.name for dish in self.dishes[:20])) or "en"

    def remarks(self, language: Language) -> list[str]:
        """What its owner should know of how it was read."""
        listed = {"ignored_columns": self.ignored_columns, "withdrawn": self.withdrawn, "sold_out": self.sold_out}
        return [phrase(language, key, names=", ".join(names)) for key, names in listed.items() if names]

    def groups_with(self, others: Iterable[OptionGroup]) -> tuple[OptionGroup, ...]:
        """The restaurant's groups and this file's, which replace any of the same name."""
        return tuple({group.name: group for group in (*others, *self.option_groups)}.values())


def read_menu(data: bytes, filename: str, option_groups: Sequence[OptionGroup] | None = ()) -> MenuFile:
    """Raises `FolderError` with every fault. With `option_groups=None`, the groups that dishes name go unchecked."""
    faults: list[Fault] = []
    menu = scan_menu(data, filename, option_groups, faults)
    if faults:
        raise FolderError(faults, menu.language)
    return menu


def scan_menu(data: bytes, filename: str, groups: Sequence[OptionGroup] | None, faults: list[Fault]) -> MenuFile:
    """Adds to `faults` and keeps faulty dishes, so that what refers to them can still be checked."""
    rows, ignored = _all_rows(data, filename, faults)
    by_name: dict[str, list[Row]] = {}
    for row in rows:
        if row.sale != "withdrawn":
            by_name.setdefault(row.name, []).append(row)
    if rows and not by_name:
        faults.append(Fault(filename, None, Problem("none_on_sale")))
    # An empty allergen cell means none only in a sheet that fills the column for other dishes.
    declaring = {row.file for row in rows if row.fields.get("allergens") is not None}
    known = {group.name: group for group in groups or ()}
    dishes, made = [], []
    for same in by_name.values():
        dish = _dish(same, same[0].file in declaring)
        prices = _prices_by_size(same, faults)
        if len(prices) > 1:
            group = _size_group(dish, prices, known)
            dish = dish.but(option_groups=tuple(dict.fromkeys((*dish.option_groups, group.name))))
            made += [] if known.get(group.name) == group else [group]
        dishes.append(dish)
    group_names = None if groups is None else {*known, *(group.name for group in made)}
    problems = dish_problems(dishes, group_names, withdrawn={row.name for row in rows} - by_name.keys())
    faults += [by_name[name][0].fault(problem) for name, problem in problems]
    sold_out = tuple(name for name, same in by_name.items() if all(row.sale == "sold_out" for row in same))
    return MenuFile(tuple(dishes), tuple(made), tuple(dict.fromkeys(ignored)), _withdrawn(rows), sold_out)


def size_group_name(dish: str) -> str:
    return phrase(language_of(dish) or "en", "size_group", dish=dish)


def _all_rows(data: bytes, filename: str, faults: list[Fault]) -> tuple[list[Row], list[str]]:
    """The rows of every sheet that has a menu's header, and what was not read."""
    sheets = [(sheet, find_header(sheet)) for sheet in read_sheets(data, filename) if sheet.rows]
    tables = [(sheet, header) for sheet, header in sheets if header]
    if not tables:
        raise FolderError([Fault(filename, None, Problem("no_header"))])
    if sum(any(row) for sheet, header in tables for row in sheet.rows[header.row :]) > MAX_ROWS:
        raise FolderError([Fault(filename, None, Problem("too_many_rows", limit=f"{MAX_ROWS:,}"))])
    faults += [fault for _, header in tables for fault in header.faults]
    rows = [row for sheet, header in tables for row in read_rows(sheet, header, faults)]
    if not rows:
        faults.append(Fault(filename, None, Problem("no_dishes")))
    return rows, [title for sheet, header in sheets for title in (header.ignored if header else [sheet.name])]


def _withdrawn(rows: list[Row]) -> tuple[str, ...]:
    """A till keeps a dish's old row beside its new one, and such a dish is not left out."""
    kept = {(row.name, row.size) for row in rows if row.sale != "withdrawn"}
    return tuple(dict.fromkeys(f"{row.name} {row.size}".strip() for row in rows if (row.name, row.size) not in kept))


def _dish(rows: list[Row], allergens_declared: bool) -> Dish:
    """Each field from the first row that fills it, but the lowest price and every row's allergens."""
    fields: dict[str, Any] = {field: value for row in reversed(rows) for field, value in row.fields.items()}
    fields["price"] = min(row.fields.get("price", 0) for row in rows)
    stated = [row.fields["allergens"] for row in rows if "allergens" in row.fields]
    listed = tuple(dict.fromkeys(name for names in stated for name in names or ()))
    fields["allergens"] = listed or (() if allergens_declared and None not in stated else None)
    return Dish(name=rows[0].name, **fields)


def _prices_by_size(rows: list[Row], faults: list[Fault]) -> dict[str, int]:
    priced = [row for row in rows if "price" in row.fields]
    first: dict[str, Row] = {}
    for row in priced:
        earlier = first.setdefault(row.size, row)
        if earlier.fields["price"] != row.fields["price"]:
            faults.append(row.fault(Problem("two_prices", dish=row.name, other=earlier.number)))
    if len(first) > 1 and "" in first:
        faults.append(first[""].fault(Problem("no_size", dish=rows[0].name)))
    return {size: row.fields["price"] for size, row in first.items()}


def _size_group(dish: Dish, prices: dict[str, int], known: dict[str, OptionGroup]) -> OptionGroup:
    """A group of the restaurant's that already offers these sizes at these prices, else a new one."""
    extras = {size: price - dish.price for size, price in prices.items()}
    name = size_group_name(dish.name)
    shared = (group for group in known.values() if group.default and len(group.options) == len(extras))
    for group in (*(known[each] for each in (name, *dish.option_groups) if each in known), *shared):
        if group.pick == "one" and {option.name: option.price for option in group.options} == extras:
            return group
    options = tuple(Option(name=size, price=extra) for size, extra in extras.items())
    return OptionGroup(name=name, pick="one", options=options)
