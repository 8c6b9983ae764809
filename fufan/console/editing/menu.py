"""The list of dishes, changes to many at once, and each store's own prices and availability."""

from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Any

from fastapi import Depends, Response, status

from fufan.console.desk import Desk, Manager
from fufan.console.editing import forms
from fufan.console.editing.dishes import categories, following_dishes
from fufan.console.editing.editors import paged, store_in, with_store
from fufan.console.editing.forms import Field, Mistyped, Sent, Typed
from fufan.console.editing.saving import ChainManager, save
from fufan.console.fields import PageNumber, SearchText
from fufan.console.routing import console_router
from fufan.folder import values
from fufan.folder.faults import Problem
from fufan.restaurant.catalogue import Catalogue, Dish, Store
from fufan.staff.changes import Refused

router = console_router("/menu")


def _scaled(cents: int, percent: float) -> int:
    return int((cents * (100 + Decimal(str(percent))) / 100).to_integral_value(ROUND_HALF_UP))


def _percent(text: str) -> float:
    if not 0 < (percent := values.percent(text)) <= 100:
        raise Problem("not_a_percent", value=text)
    return percent


_PERCENT = Field("value", parse=_percent, required=True)
_PRICE = forms.money("value", required=True)
_WORD = Field("value", required=True)
BULK: dict[str, tuple[Field, Callable[[Dish, Any], Dish | None]]] = {
    "price": (_PRICE, lambda dish, cents: dish.but(price=cents)),
    "raise": (_PERCENT, lambda dish, percent: dish.but(price=_scaled(dish.price, percent))),
    "lower": (_PERCENT, lambda dish, percent: dish.but(price=_scaled(dish.price, -percent))),
    "category": (_WORD, lambda dish, name: dish.but(category=name)),
    "tag": (_WORD, lambda dish, tag: dish if tag in dish.tags else dish.but(tags=(*dish.tags, tag))),
    "untag": (_WORD, lambda dish, tag: dish.but(tags=tuple(each for each in dish.tags if each != tag))),
    "hours": (forms.hours("value"), lambda dish, spans: dish.but(hours=spans)),
    "remove": (Field("value"), lambda dish, _: None),
}
"""How each change to many dishes reads its value, and what it makes of a dish."""


def _listing(desk: Manager, q: SearchText = "", category: SearchText = "", page: PageNumber = 1) -> dict[str, Any]:
    catalogue, wanted = desk.chain.catalogue, q.strip().casefold()
    found = [
        dish
        for dish in catalogue.dishes
        if category in ("", dish.category) and any(wanted in name.casefold() for name in (dish.name, *dish.aliases))
    ]
    return {"found": found, "q": q, "category": category, "categories": categories(catalogue), **paged(found, page)}


Listing = Annotated[dict[str, Any], Depends(_listing)]


@router.get("")
def list_dishes(desk: Manager, listing: Listing) -> Response:
    return desk.render("editing/dishes.html", bulk=BULK, **listing)


@router.post("/bulk")
def change_many(desk: ChainManager, form: Sent, listing: Listing) -> Response:
    typed = forms.texts(form)
    chosen = {dish.name for dish in listing["found"]} if "all_found" in typed else set(typed.get("dishes", ()))
    if not chosen or (operation := str(form.get("operation"))) not in BULK:
        raise Refused("menu.none_chosen")
    field, remake = BULK[operation]
    try:
        value = field.read(typed)
    except Problem as problem:
        return desk.back(problem.say(desk.say.language), is_error=True)

    def change(catalogue: Catalogue) -> Catalogue:
        made = {dish.name: remake(dish, value) if dish.name in chosen else dish for dish in catalogue.dishes}
        changed = catalogue.but(dishes=tuple(dish for dish in made.values() if dish))
        return following_dishes(desk, changed, {name: None for name, dish in made.items() if not dish})

    save(desk, change, f"menu.bulk_{operation}", _summary(sorted(chosen), str(form.get("value", ""))))
    return desk.back(desk.say("menu.changed_many", count=len(chosen)))


@router.get("/store")
def show_store_menu(desk: Manager, listing: Listing) -> Response:
    return _store_page(desk, listing, {}, {})


@router.post("/store")
def change_store_menu(desk: Manager, form: Sent, listing: Listing) -> Response:
    """Only what differs from the form as it was drawn is saved, so that two managers do not undo each other."""
    typed = forms.texts(form)
    dishes = typed.get("dishes", [])
    repriced = [name for name in dishes if typed.get(f"price {name}") != typed.get(f"was price {name}")]
    served = {name: f"served {name}" in typed for name in dishes}
    switched = {name: is_served for name, is_served in served.items() if is_served != (f"was served {name}" in typed)}
    try:
        read = forms.read([forms.money(f"price {name}", blank=None) for name in repriced], typed, desk.say.language)
    except Mistyped as mistyped:
        return _store_page(desk, listing, typed, mistyped.errors)
    prices = dict(zip(repriced, read.values(), strict=True))

    def change(catalogue: Catalogue) -> Catalogue:
        return with_store(catalogue, _with_own_menu(store_in(catalogue, desk), prices, switched))

    if prices or switched:
        save(desk, change, "menu.changed_store_menu", _summary(list(prices | switched)), desk.store.id)
    return desk.back(desk.say("editing.saved"))


def _with_own_menu(store: Store, prices: dict[str, int | None], served: dict[str, bool]) -> Store:
    is_served = dict.fromkeys(store.not_served, False) | served
    return store.but(
        prices={name: price for name, price in (store.prices | prices).items() if price is not None},
        not_served=tuple(name for name, is_on in is_served.items() if not is_on),
    )


def _store_page(desk: Desk, listing: dict[str, Any], typed: Typed, errors: dict[str, str]) -> Response:
    code = status.HTTP_422_UNPROCESSABLE_CONTENT if errors else status.HTTP_200_OK
    return desk.render("editing/store_menu.html", code, typed=typed, errors=errors, spell=forms.spell_money, **listing)


def _summary(names: list[str], value: str = "") -> str:
    listed = ", ".join(names[:10]) + (f" … ({len(names)})" if names[10:] else "")
    return values.name(f"{listed}: {value}" if value else listed)
