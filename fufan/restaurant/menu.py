"""A catalogue arranged for look-up: each store with its own menu."""

from collections.abc import Collection, Mapping
from copy import copy
from datetime import time
from typing import Literal

from fufan.restaurant.catalogue import Catalogue, Dish, OptionGroup, Store, within


class Menu:
    """The dishes of one store. It hashes by identity, so indexes can be cached on it."""

    def __init__(self, catalogue: Catalogue, not_served: Collection[str] = ()) -> None:
        written = {dish.name: dish for dish in catalogue.dishes}
        self.groups = {group.name: group for group in catalogue.option_groups}
        self.coupons = {coupon.id: coupon for coupon in catalogue.coupons}
        self.dishes = {name: _with_parts(dish, written) for name, dish in written.items() if name not in not_served}
        self._contents = {name: _contents(dish, written) for name, dish in written.items()}
        self._unlabelled = {name for name, dish in written.items() if dish.allergens is None and not dish.includes}
        self.at_list_prices = self
        """The same dishes, for indexes that ignore prices."""

    def repriced(self, prices: Mapping[str, int]) -> "Menu":
        menu = copy(self)
        menu.dishes = {
            name: dish.but(price=prices[name]) if name in prices else dish for name, dish in self.dishes.items()
        }
        return menu

    def groups_of(self, dish: Dish) -> list[OptionGroup]:
        return [self.groups[name] for name in dish.option_groups]

    def knows_allergens(self, dish: Dish) -> bool:
        """A set meal may list some and still hold a dish whose allergens are unknown."""
        return self._unlabelled.isdisjoint(self._contents[dish.name])

    def why_unavailable(self, dish: Dish, sold_out: Collection[str], at: time) -> Literal["sold_out", "hours"] | None:
        if any(name in sold_out for name in self._contents[dish.name]):
            return "sold_out"
        return None if within(dish.hours, at) else "hours"


def _contents(dish: Dish, written: Mapping[str, Dish]) -> frozenset[str]:
    """Its own name and those of all that it holds, through sets within sets, whether or not they are sold singly."""
    return frozenset({dish.name}).union(*(_contents(written[part.item], written) for part in dish.includes))


def _with_parts(dish: Dish, written: Mapping[str, Dish]) -> Dish:
    """A set meal holds the ingredients, allergens and top spice level of its dishes."""
    if not dish.includes:
        return dish
    parts = [_with_parts(written[part.item], written) for part in dish.includes]
    whole = [dish, *parts]
    allergens = tuple(dict.fromkeys(name for each in whole for name in each.allergens or ()))
    unknown = not allergens and any(part.allergens is None for part in parts)
    return dish.but(
        ingredients=tuple(dict.fromkeys(name for each in whole for name in each.ingredients)),
        allergens=None if unknown else allergens,
        spice=max(each.spice for each in whole),
    )


class Chain:
    """One version of the catalogue. Stores that differ in no price or dish share a menu."""

    def __init__(self, catalogue: Catalogue, version: int = 0) -> None:
        self.catalogue = catalogue
        self.version = version
        self.stores = {store.id: store for store in catalogue.stores}
        self._menus: dict[object, Menu] = {}

    def menu(self, store: Store) -> Menu:
        key = (frozenset(store.prices.items()), store.not_served)
        if key not in self._menus:
            self._menus[key] = (
                self.menu(store.but(prices={})).repriced(store.prices)
                if store.prices
                else Menu(self.catalogue, store.not_served)
            )
        return self._menus[key]
