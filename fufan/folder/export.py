"""A catalogue's dishes as the rows of a sheet that reads back the same."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from fufan.folder.faults import phrase
from fufan.folder.menu_file import size_group_name
from fufan.folder.sheets import Cell
from fufan.language.text import words
from fufan.restaurant.catalogue import Catalogue, Dish, OptionGroup
from fufan.restaurant.value import Language
from fufan.wording import decimal

# An empty category cell would be read as merged with the one above.
_NO_CATEGORY = "—"


def menu_rows(catalogue: Catalogue, language: Language | None = None) -> list[list[Cell]]:
    """A header and a row for each dish or size, for `write_csv` or `write_xlsx`."""
    language = language or catalogue.language
    fields = list(words("folder")["columns"])
    groups = {group.name: group for group in catalogue.option_groups}
    rows = [row for dish in catalogue.dishes for row in _rows(dish, groups, language)]
    header: list[Cell] = [phrase(language, f"column_{field}") for field in fields]
    return [header, *([row[field] for field in fields] for row in rows)]


def _rows(dish: Dish, groups: Mapping[str, OptionGroup], language: Language) -> Iterator[dict[str, Cell]]:
    sizes = {"": 0}
    if dish.option_groups[-1:] == (size_group_name(dish.name),):
        extras = {option.name: option.price for option in groups[dish.option_groups[-1]].options}
        if len(extras) > 1 and min(extras.values()) == 0:
            sizes, dish = extras, dish.but(option_groups=dish.option_groups[:-1])
    for size, extra in sizes.items():
        yield dish_cells(dish, language) | {"size": size, "price": Decimal(decimal(dish.price + extra))}


def dish_cells(dish: Dish, language: Language) -> dict[str, Cell]:
    listed = phrase(language, "list_separator").join
    return {
        "name": dish.name,
        "category": dish.category or _NO_CATEGORY,
        "aliases": listed(dish.aliases),
        "option_groups": listed(dish.option_groups),
        "spice": dish.spice,
        "ingredients": listed(dish.ingredients),
        "allergens": listed(dish.allergens or ()) or phrase(language, "unknown" if dish.allergens is None else "none"),
        "tags": listed(dish.tags),
        "serves": dish.serves,
        "includes": listed(f"{part.item}×{part.quantity}" for part in dish.includes),
        "hours": listed(map(str, dish.hours)),
        "calories": dish.calories,
        "monthly_sales": dish.monthly_sales,
        "description": dish.description,
    }
