"""The demo restaurant, made larger."""

from itertools import cycle, islice

from fufan.restaurant.catalogue import Catalogue, Dish


def enlarged(catalogue: Catalogue, size: int) -> Catalogue:
    copies = islice(cycle(catalogue.dishes), max(size - len(catalogue.dishes), 0))
    extra = (dish.but(name=f"{dish.name}{number}") for number, dish in enumerate(copies))
    return catalogue.but(dishes=(*catalogue.dishes, *extra))


def plain_dishes(catalogue: Catalogue) -> list[Dish]:
    """Those that can be ordered at any hour with no question asked."""
    return [dish for dish in catalogue.dishes if not (dish.option_groups or dish.hours or dish.includes)]
