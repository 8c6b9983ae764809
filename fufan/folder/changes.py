"""What importing a menu would add, change and remove, and the catalogue that results."""

from collections.abc import Mapping
from dataclasses import dataclass

from fufan.folder.menu_file import MenuFile, size_group_name
from fufan.restaurant.catalogue import Catalogue, Dish, OptionGroup, Store


@dataclass(frozen=True)
class DishChange:
    before: Dish
    after: Dish
    fields: tuple[str, ...]
    """The fields of `Dish` that differ. `option_groups` also stands for a change inside one, such as a size's price."""


@dataclass(frozen=True)
class MenuChanges:
    added: tuple[Dish, ...]
    changed: tuple[DishChange, ...]
    removed: tuple[Dish, ...]
    unchanged: int


def with_menu(catalogue: Catalogue, menu: MenuFile) -> Catalogue:
    """The catalogue with the file's dishes in place of its own. Photos, which no sheet holds, stay.

    Coupons are left alone, since dropping a dish from one can widen it: `faults_in` names those that need an edit.
    """
    photos = {dish.name: dish.photo for dish in catalogue.dishes}
    dishes = {dish.name: dish.but(photo=photos.get(dish.name, "")) for dish in menu.dishes}
    in_use = {name for dish in menu.dishes for name in dish.option_groups}
    left_over = {size_group_name(dish.name) for dish in catalogue.dishes} - in_use
    return catalogue.but(
        dishes=tuple(dishes.values()),
        option_groups=menu.groups_with(group for group in catalogue.option_groups if group.name not in left_over),
        stores=tuple(_limited_to(store, dishes) for store in catalogue.stores),
    )


def compare(old: Catalogue, new: Catalogue) -> MenuChanges:
    before, after = ({dish.name: dish for dish in each.dishes} for each in (old, new))
    old_groups: dict[str, OptionGroup] = {group.name: group for group in old.option_groups}
    edited_groups = {group.name for group in new.option_groups if old_groups.get(group.name) != group}
    kept = [_change(before[name], dish, edited_groups) for name, dish in after.items() if name in before]
    return MenuChanges(
        added=tuple(dish for name, dish in after.items() if name not in before),
        changed=tuple(change for change in kept if change.fields),
        removed=tuple(dish for name, dish in before.items() if name not in after),
        unchanged=sum(not change.fields for change in kept),
    )


def _change(before: Dish, after: Dish, edited_groups: set[str]) -> DishChange:
    fields = [field for field, value in after if getattr(before, field) != value]
    if "option_groups" not in fields and edited_groups.intersection(after.option_groups):
        fields.append("option_groups")
    return DishChange(before, after, tuple(fields))


def _limited_to(store: Store, dishes: Mapping[str, Dish]) -> Store:
    return store.but(
        prices={name: price for name, price in store.prices.items() if name in dishes},
        not_served=tuple(name for name in store.not_served if name in dishes),
    )
