"""Checks that a catalogue hangs together: names are unique, references lead somewhere, numbers make sense."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from fufan.folder.faults import Problem, phrase
from fufan.restaurant.catalogue import Catalogue, Coupon, Dish, Faq, OptionGroup, Store
from fufan.restaurant.value import Language

KeyPath = tuple[str | int, ...]
"""The way to a value in `restaurant.yaml`, such as `("coupons", 2, "items")`."""
Located = Iterator[tuple[KeyPath, Problem]]

_DEEPEST_SET = 5


def faults_in(catalogue: Catalogue, language: Language | None = None) -> list[str]:
    """What is wrong with an edited catalogue, in the restaurant's language unless another is given."""
    language = language or catalogue.language
    groups = {group.name for group in catalogue.option_groups}
    found = list(dish_problems(catalogue.dishes, groups))
    found += [(_subject(catalogue, path), problem) for path, problem in restaurant_problems(catalogue)]
    return [phrase(language, "fault", place=subject, message=problem.say(language)) for subject, problem in found]


def _subject(catalogue: Catalogue, path: KeyPath) -> str:
    if path[0] in ("stores", "coupons", "option_groups") and len(path) > 1:
        return str(getattr(catalogue, str(path[0]))[path[1]].name)
    return str(path[-1] if path[0] == "policies" else path[0])


def dish_problems(
    dishes: Sequence[Dish], groups: Collection[str] | None, withdrawn: Collection[str] = ()
) -> Iterator[tuple[str, Problem]]:
    """Each with the name of its dish."""
    names = [dish.name for dish in dishes]
    known = set(names)
    yield from ((names[index], problem) for (index,), problem in repeats(names) if isinstance(index, int))
    for dish in dishes:
        missing = (part.item for part in dish.includes if part.item not in known)
        problems = [Problem("withdrawn_part" if name in withdrawn else "unknown_dish", name=name) for name in missing]
        if groups is not None:
            problems += [Problem("unknown_group", name=name) for name in dish.option_groups if name not in groups]
        if not dish.name.strip():
            problems.append(Problem("no_name"))
        if dish.price < 0:
            problems.append(Problem("negative_price"))
        if not 0 <= dish.spice <= 3:
            problems.append(Problem("not_a_spice_level", value=dish.spice))
        yield from ((dish.name, problem) for problem in problems)
    yield from _nesting_problems(dishes)


def _nesting_problems(dishes: Sequence[Dish]) -> Iterator[tuple[str, Problem]]:
    sets = {dish.name: [part.item for part in dish.includes] for dish in dishes if dish.includes}
    depths: dict[str, int] = {}
    try:
        for name in TopologicalSorter(sets).static_order():
            depths[name] = max((depths[part] + 1 for part in sets.get(name, ())), default=0)
            if depths[name] == _DEEPEST_SET + 1:
                yield name, Problem("set_too_deep", limit=_DEEPEST_SET)
    except CycleError as error:
        cycle: list[str] = error.args[1]
        yield cycle[0], Problem("set_in_itself", chain=" → ".join(reversed(cycle)))


def restaurant_problems(catalogue: Catalogue) -> Located:
    dishes = {dish.name for dish in catalogue.dishes}
    categories = {dish.category for dish in catalogue.dishes}
    coupons = [coupon.id for coupon in catalogue.coupons]
    if not catalogue.stores:
        yield ("stores",), Problem("no_stores")
    yield from _under(("stores",), repeats(store.id for store in catalogue.stores))
    yield from _under(("option_groups",), repeats(group.name for group in catalogue.option_groups))
    yield from _under(("coupons",), repeats(coupons))
    for index, store in enumerate(catalogue.stores):
        yield from _under(("stores", index), _store_problems(store, dishes))
    for index, group in enumerate(catalogue.option_groups):
        yield from _under(("option_groups", index), _group_problems(group))
    for index, coupon in enumerate(catalogue.coupons):
        yield from _under(("coupons", index), _coupon_problems(coupon, dishes, categories, coupons))
    yield from _faq_problems(catalogue.faq)
    if catalogue.policies.booking.minutes < 1:
        yield ("policies", "booking", "minutes"), Problem("not_positive")


def repeats(names: Iterable[str]) -> Located:
    seen = set()
    for index, name in enumerate(names):
        if name and name in seen:
            yield (index,), Problem("repeated", name=name)
        seen.add(name)


def unknown(key: str, names: Iterable[str], known: Collection[str], problem: str) -> Located:
    return (((key, index), Problem(problem, name=name)) for index, name in enumerate(names) if name not in known)


def _under(parent: KeyPath, found: Located) -> Located:
    return (((*parent, *path), problem) for path, problem in found)


def _store_problems(store: Store, dishes: Collection[str]) -> Located:
    yield from _under(("tables",), repeats(table.name for table in store.tables))
    for index, table in enumerate(store.tables):
        if table.seats < max(table.min_party, 1):
            yield ("tables", index), Problem("too_few_seats", name=table.name)
    yield from unknown("prices", store.prices, dishes, "unknown_dish")
    yield from unknown("not_served", store.not_served, dishes, "unknown_dish")
    if any(price < 0 for price in store.prices.values()):
        yield ("prices",), Problem("negative_price")
    yield from _faq_problems(store.faq)


def _group_problems(group: OptionGroup) -> Located:
    names = [option.name for option in group.options]
    if not names:
        yield ("options",), Problem("no_options")
    yield from _under(("options",), repeats(names))
    if group.default is not None and group.default not in names:
        yield ("default",), Problem("not_a_choice", value=group.default, choices=", ".join(names))
    if any(option.price < 0 for option in group.options):
        yield ("options",), Problem("negative_price")


def _coupon_problems(coupon: Coupon, dishes: Collection[str], categories: Collection[str], ids: list[str]) -> Located:
    yield from unknown("items", coupon.items, dishes, "unknown_dish")
    yield from unknown("categories", coupon.categories, categories, "unknown_category")
    yield from unknown("stacks_with", coupon.stacks_with, ids, "unknown_coupon")
    if coupon.kind == "item" and not coupon.items:
        yield ("items",), Problem("no_items")
    if coupon.kind == "amount" and coupon.value <= 0:
        yield ("value",), Problem("not_positive")
    if coupon.kind == "percent" and not 0 < coupon.value <= 100:
        yield ("value",), Problem("not_a_percent", value=f"{coupon.value:g}")
    if not all(1 <= day <= 7 for day in coupon.weekdays):
        yield ("weekdays",), Problem("not_a_weekday")


def _faq_problems(faq: Sequence[Faq]) -> Located:
    return ((("faq", index), Problem("no_question")) for index, entry in enumerate(faq) if not entry.ask)
