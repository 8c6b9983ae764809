"""A folder that has no faults, laid out for its owner to look over."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from fufan.folder.faults import phrase
from fufan.folder.menu_file import MenuFile
from fufan.folder.read import Folder, read_folder, read_lone_menu
from fufan.restaurant.catalogue import Dish, Option, OptionGroup
from fufan.restaurant.value import Language
from fufan.wording import decimal


@dataclass(frozen=True)
class Review:
    menu: MenuFile
    folder: Folder | None = None

    @property
    def language(self) -> Language:
        return self.folder.catalogue.language if self.folder else self.menu.language

    def prices(self) -> list[dict[str, str]]:
        return [{"name": dish.name, "price": decimal(_lowest_price(dish, groups))} for dish, groups in self._dishes()]

    def lines(self, language: Language) -> Iterator[str]:
        by_category: dict[str, list[str]] = {}
        for dish, groups in self._dishes():
            choices = "".join(f"  [{' / '.join(map(_option, group.options))}]" for group in groups)
            by_category.setdefault(dish.category, []).append(f"{decimal(dish.price):>10}  {dish.name}{choices}")
        for category, lines in by_category.items():
            yield from filter(None, [category, *lines])
            yield ""
        yield from self._summary(language)

    def _dishes(self) -> Iterator[tuple[Dish, list[OptionGroup]]]:
        groups = {group.name: group for group in self.menu.option_groups}
        return ((dish, [groups[name] for name in dish.option_groups if name in groups]) for dish in self.menu.dishes)

    def _summary(self, language: Language) -> Iterator[str]:
        dishes = self.menu.dishes
        yield from self.menu.remarks(language)
        if unknown := sum(dish.allergens is None and not dish.includes for dish in dishes):
            yield phrase(language, "allergens_unknown", count=unknown)
        if self.folder is None:
            yield phrase(language, "checked_menu", dishes=len(dishes))
            return
        catalogue = self.folder.catalogue
        yield phrase(
            language,
            "checked",
            name=catalogue.name,
            dishes=len(dishes),
            stores=len(catalogue.stores),
            coupons=len(catalogue.coupons),
            members=len(self.folder.members),
        )


def review(path: Path) -> Review:
    """Of a whole folder, of one that holds no YAML yet, or of a menu file. Raises `FolderError`."""
    if path.is_file() or (path.is_dir() and not any(path.glob("*.y*ml"))):
        return Review(read_lone_menu(path))
    folder = read_folder(path)
    return Review(replace(folder.menu, option_groups=folder.catalogue.option_groups), folder)


def _lowest_price(dish: Dish, groups: list[OptionGroup]) -> int:
    return dish.price + sum(min(option.price for option in group.options) for group in groups if group.pick == "one")


def _option(option: Option) -> str:
    return f"{option.name} +{decimal(option.price)}" if option.price else option.name
