"""Menus made on the spot."""

from fufan.restaurant.catalogue import Catalogue, Dish
from fufan.restaurant.menu import Menu


def menu_of(dishes, groups=(), coupons=(), not_served=()):
    place = {"language": "en", "currency": "USD", "timezone": "UTC", "country": "US", "stores": ()}
    catalogue = Catalogue(name="Test", assistant="Tess", **place, dishes=dishes, option_groups=groups, coupons=coupons)
    return Menu(catalogue, not_served)


def bare_menu(text):
    """From "Fries 4, Coke 2": names and prices, and nothing else."""
    rows = (entry.rsplit(" ", 1) for entry in text.split(", "))
    return menu_of([Dish(name=name, price=100 * int(price)) for name, price in rows])
