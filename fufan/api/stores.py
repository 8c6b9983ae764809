"""What anyone may know about a store: its facts and its menu as it stands now."""

from typing import Literal

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from fufan.api.deps import TheAgent
from fufan.restaurant.catalogue import Dish, OptionGroup, Part, Service
from fufan.restaurant.menu import Menu
from fufan.restaurant.value import Language
from fufan.storage import stock
from fufan.wording import decimal

router = APIRouter(prefix="/agent/stores", tags=["guests"])

Availability = Literal["available", "sold_out", "hours"]


class MenuOption(BaseModel):
    name: str
    price: str = Field(description="Added to each unit.", examples=["2.00"])
    aliases: tuple[str, ...]


class MenuOptionGroup(BaseModel):
    name: str
    pick: Literal["one", "any"]
    default: str | None
    options: list[MenuOption]


class MenuDish(BaseModel):
    name: str
    price: str = Field(description="At this store, before options.", examples=["38.00"])
    availability: Availability = Field(description="`hours` means that it is not served at this time of day.")
    hours: list[str] = Field(description="Empty means all day.")
    category: str
    description: str
    photo: str
    aliases: tuple[str, ...]
    option_groups: tuple[str, ...]
    spice: int
    tags: tuple[str, ...]
    ingredients: tuple[str, ...]
    allergens: tuple[str, ...] | None = Field(description="Null means unknown; an empty list means none.")
    allergens_complete: bool = Field(description="False if they are unknown, here or for any dish of a set meal.")
    includes: tuple[Part, ...]
    serves: int | None
    calories: int | None


class Storefront(BaseModel):
    brand: str
    assistant: str
    language: Language
    currency: str
    id: str
    name: str
    address: str
    phone: str
    hours: list[str]
    services: tuple[Service, ...]
    option_groups: list[MenuOptionGroup]
    dishes: list[MenuDish]


@router.get("/{store_id}", responses={404: {"description": "No such store."}})
def read_store(store_id: str, agent: TheAgent) -> Storefront:
    """A store's facts and menu. Needs no token."""
    chain = agent.catalogues.current()
    store = chain.stores.get(store_id)
    if store is None:
        raise HTTPException(404, "No such store.")
    with agent.database.read() as connection:
        sold_out = set(stock.sold_out(connection, store.id))
    catalogue, menu, now = chain.catalogue, chain.menu(store), agent.now(chain).time()
    return Storefront(
        brand=catalogue.name,
        assistant=catalogue.assistant,
        language=catalogue.language,
        currency=catalogue.currency,
        id=store.id,
        name=store.name,
        address=store.address,
        phone=store.phone,
        hours=[str(span) for span in store.hours],
        services=store.services,
        option_groups=[_group(group) for group in menu.groups.values()],
        dishes=[
            _dish(dish, menu, menu.why_unavailable(dish, sold_out, now) or "available") for dish in menu.dishes.values()
        ],
    )


def _group(group: OptionGroup) -> MenuOptionGroup:
    options = [MenuOption(name=each.name, price=decimal(each.price), aliases=each.aliases) for each in group.options]
    return MenuOptionGroup(name=group.name, pick=group.pick, default=group.default, options=options)


def _dish(dish: Dish, menu: Menu, availability: Availability) -> MenuDish:
    written = {"price": decimal(dish.price), "hours": [str(span) for span in dish.hours], "availability": availability}
    return MenuDish.model_validate(vars(dish) | written | {"allergens_complete": menu.knows_allergens(dish)})
