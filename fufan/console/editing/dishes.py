"""One dish's form, and the option groups."""

from collections.abc import Mapping, Sequence

from starlette.datastructures import FormData, UploadFile

from fufan.console.desk import Desk
from fufan.console.editing import forms
from fufan.console.editing.editors import ListEditor
from fufan.console.editing.forms import Field, Mistyped, Rows
from fufan.folder import values
from fufan.folder.menu_file import size_group_name
from fufan.restaurant.catalogue import Catalogue, Dish, Option, OptionGroup, Part
from fufan.staff import photos
from fufan.staff.changes import Refused
from fufan.storage import stock
from fufan.wording import Voice


def categories(catalogue: Catalogue) -> dict[str, str]:
    return {dish.category: dish.category for dish in catalogue.dishes if dish.category}


def dish_names(catalogue: Catalogue) -> dict[str, str]:
    return {dish.name: dish.name for dish in catalogue.dishes}


def options_in_words(say: Voice, group: OptionGroup) -> str:
    return " / ".join(f"{each.name} +{say.money(each.price)}" if each.price else each.name for each in group.options)


def following_dishes(desk: Desk, catalogue: Catalogue, renamed: Mapping[str, str | None]) -> Catalogue:
    """Carries new names to all that names a dish. None is a removed dish, which stores forget.

    A set meal or coupon keeps naming a removed dish, so that the checks refuse the change rather than alter an offer.
    """

    def kept(name: str) -> str:
        return renamed.get(name) or name

    def is_left(name: str) -> bool:
        return renamed.get(name, name) is not None

    for old, new in renamed.items():
        stock.rename(desk.database.open_transaction(), old, new)
    return catalogue.but(
        dishes=tuple(
            dish.but(includes=tuple(part.but(item=kept(part.item)) for part in dish.includes))
            for dish in catalogue.dishes
        ),
        coupons=tuple(coupon.but(items=tuple(map(kept, coupon.items))) for coupon in catalogue.coupons),
        stores=tuple(
            store.but(
                prices={kept(name): price for name, price in store.prices.items() if is_left(name)},
                not_served=tuple(kept(name) for name in store.not_served if is_left(name)),
            )
            for store in catalogue.stores
        ),
    )


class Dishes(ListEditor[Dish]):
    path, topic = "/menu", "dish"
    blank = Dish(name="", price=0).but(price=None)

    def members(self, desk: Desk, catalogue: Catalogue) -> tuple[Dish, ...]:
        return catalogue.dishes

    def with_members(self, desk: Desk, catalogue: Catalogue, members: tuple[Dish, ...]) -> Catalogue:
        return catalogue.but(dishes=members)

    def cells(self, desk: Desk, value: Dish) -> Sequence[object]:
        return [value.name]

    def fields(self, desk: Desk, value: Dish) -> Sequence[Field]:
        catalogue, none = desk.chain.catalogue, desk.say("folder.none")
        sizes = {size_group_name(dish.name) for dish in catalogue.dishes}
        groups = [*value.option_groups, *(group.name for group in catalogue.option_groups if group.name not in sizes)]
        parts = Field("item", choices=dish_names(catalogue)), forms.count("quantity", 1, 99, blank=1)
        return [
            Field("name", required=True),
            forms.money("price", required=True),
            Field("category", choices=categories(catalogue)),
            forms.names("aliases"),
            forms.prose("description"),
            Field("photo", "photo", parse=lambda _: value.photo),
            forms.names("ingredients"),
            forms.names("allergens", parse=values.allergens, spell=lambda names: ", ".join(names) or none, blank=None),
            forms.choice("spice", {level: desk.say(f"fields.spice_{level}") for level in range(4)}),
            forms.names("tags"),
            forms.hours("hours"),
            forms.count("serves", 1, 100, blank=None),
            forms.count("calories", 0, 100_000, blank=None),
            forms.count("monthly_sales", 0, 100_000_000, blank=None),
            forms.ticks("option_groups", {name: name for name in groups}),
            Rows("includes", shape=Part, columns=parts),
        ]

    def edited(self, desk: Desk, value: Dish, form: FormData) -> Dish:
        dish, upload = super().edited(desk, value, form), form.get("new_photo")
        if not isinstance(upload, UploadFile) or not upload.size:
            return dish
        try:
            return dish.but(photo=photos.add(desk.database, upload.file, desk.chain.catalogue))
        except Refused as refusal:
            raise Mistyped({"photo": refusal.say(desk.say.language)}) from refusal

    def follow(self, desk: Desk, catalogue: Catalogue, old: Dish, new: Dish | None) -> Catalogue:
        name = new.name if new else None
        return catalogue if name == old.name else following_dishes(desk, catalogue, {old.name: name})


class OptionGroups(ListEditor[OptionGroup]):
    path, topic = "/menu/options", "group"
    blank = OptionGroup(name="", pick="one", options=())
    columns = ("name", "pick", "options")

    def members(self, desk: Desk, catalogue: Catalogue) -> tuple[OptionGroup, ...]:
        return catalogue.option_groups

    def with_members(self, desk: Desk, catalogue: Catalogue, members: tuple[OptionGroup, ...]) -> Catalogue:
        return catalogue.but(option_groups=members)

    def cells(self, desk: Desk, value: OptionGroup) -> Sequence[object]:
        return [value.name, desk.say(f"fields.pick_{value.pick}"), options_in_words(desk.say, value)]

    def fields(self, desk: Desk, value: OptionGroup) -> Sequence[Field]:
        return [
            Field("name", required=True),
            forms.choice("pick", {pick: desk.say(f"fields.pick_{pick}") for pick in ("one", "any")}),
            Rows("options", shape=Option, columns=(Field("name"), forms.money("price"), forms.names("aliases"))),
            Field("default", blank=None, choices={option.name: option.name for option in value.options}),
        ]

    def follow(self, desk: Desk, catalogue: Catalogue, old: OptionGroup, new: OptionGroup | None) -> Catalogue:
        def followed(dish: Dish) -> Dish:
            if old.name not in dish.option_groups:
                return dish
            if new is None:
                raise Refused("editing.group_in_use", dish=dish.name)
            return dish.but(option_groups=tuple(new.name if name == old.name else name for name in dish.option_groups))

        return catalogue.but(dishes=tuple(map(followed, catalogue.dishes)))
