"""Coupons, and the members who hold them."""

from collections.abc import Sequence

from babel.dates import get_day_names
from fastapi import Response
from starlette.datastructures import FormData

from fufan.console.desk import Desk
from fufan.console.editing import forms
from fufan.console.editing.dishes import categories, dish_names
from fufan.console.editing.editors import ListEditor
from fufan.console.editing.forms import Field, Mistyped, Sent, Several, Typed
from fufan.console.editing.saving import ChainManager
from fufan.console.fields import PageNumber, paged, window
from fufan.console.routing import console_router
from fufan.folder import values
from fufan.restaurant.catalogue import Catalogue, Coupon
from fufan.staff.changes import NotFound, Refused
from fufan.storage import holders

_GIFT = (
    forms.prose("members", parse=values.split, blank=[], longest=100_000),
    forms.ticks("everyone", {"yes": ""}),
    forms.count("copies", 1, 20, blank=1),
    Field("expires", parse=values.day, blank=None),
)


class Coupons(ListEditor[Coupon]):
    path, topic = "/menu/coupons", "coupon"
    blank = Coupon(id="", name="", kind="amount")
    columns = ("name", "kind", "value", "min_spend")
    template = "editing/coupons.html"

    def key(self, value: Coupon) -> str:
        return value.id

    def members(self, desk: Desk, catalogue: Catalogue) -> tuple[Coupon, ...]:
        return catalogue.coupons

    def with_members(self, desk: Desk, catalogue: Catalogue, members: tuple[Coupon, ...]) -> Catalogue:
        return catalogue.but(coupons=members)

    def cells(self, desk: Desk, value: Coupon) -> Sequence[object]:
        say = desk.say
        worth = {"amount": say.money(int(value.value)), "percent": f"{value.value:g}%", "item": say.one_of(value.items)}
        return [value.name, say(f"fields.kind_{value.kind}"), worth[value.kind], say.money(value.min_spend)]

    def fields(self, desk: Desk, value: Coupon) -> Sequence[Field]:
        catalogue, days = desk.chain.catalogue, get_day_names("abbreviated", locale=desk.say.language)
        if value.kind == "percent":
            worth = Field("value", "number", values.percent, "{:g}".format, blank=0.0)
        else:
            worth = forms.money("value")
        return [
            Field("name", required=True),
            *([] if value.id else [Field("id")]),
            forms.choice("kind", {kind: desk.say(f"fields.kind_{kind}") for kind in ("amount", "percent", "item")}),
            worth,
            forms.money("min_spend"),
            forms.money("max_discount", blank=None),
            forms.hours("hours"),
            forms.ticks("weekdays", {day + 1: days[day] for day in range(7)}),
            forms.ticks("categories", categories(catalogue)),
            Several("items", "several", choices=dish_names(catalogue)),
            forms.ticks("stacks_with", {each.id: each.name for each in catalogue.coupons}),
        ]

    def edited(self, desk: Desk, value: Coupon, form: FormData) -> Coupon:
        # The kind says how the value is read, so a new kind has the value read afresh.
        if form.get("kind") != value.kind:
            value = value.but(kind="percent" if form.get("kind") == "percent" else "amount", value=0.0)
        coupon = super().edited(desk, value, form)
        return coupon.but(id=coupon.id or coupon.name, value=float(coupon.value))

    def follow(self, desk: Desk, catalogue: Catalogue, old: Coupon, new: Coupon | None) -> Catalogue:
        if new:
            return catalogue
        holders.withdraw(desk.database.open_transaction(), old.id)
        return catalogue.but(
            coupons=tuple(
                each.but(stacks_with=tuple(other for other in each.stacks_with if other != old.id))
                for each in catalogue.coupons
            )
        )


router = console_router("/menu/coupons/holders")


@router.get("")
def list_holders(desk: ChainManager, key: str, page: PageNumber = 1) -> Response:
    return _holders_page(desk, _coupon(desk, key), page, {})


@router.post("")
def give_coupon(desk: ChainManager, key: str, form: Sent) -> Response:
    coupon, typed = _coupon(desk, key), forms.texts(form)
    try:
        gift = forms.read(_GIFT, typed, desk.say.language)
        if gift["expires"] and gift["expires"] < desk.now.date():
            raise Refused("menu.already_expired")
        with desk.database.write("catalogue") as connection:
            directory = holders.directory(connection)
            members = set(directory) if gift["everyone"] else _members_named(directory, gift["members"])
            if not members:
                raise Refused("menu.no_members")
            holders.give(connection, coupon.id, sorted(members) * gift["copies"], gift["expires"])
            desk.audit(connection, "menu.gave_coupon", f"{coupon.name} × {len(members) * gift['copies']}")
    except Mistyped as mistyped:
        return _holders_page(desk, coupon, 1, typed, " ".join(mistyped.errors.values()))
    except Refused as refusal:
        return _holders_page(desk, coupon, 1, typed, refusal.say(desk.say.language))
    return desk.back(desk.say("menu.given", count=len(members)))


@router.post("/withdraw")
def withdraw_coupon(desk: ChainManager, key: str, form: Sent) -> Response:
    coupon, member = _coupon(desk, key), values.name(str(form.get("member", "")))
    with desk.database.write(f"guest {member}") as connection:
        holders.withdraw(connection, coupon.id, member)
        desk.audit(connection, "menu.withdrew_coupon", coupon.name)
    return desk.back(desk.say("editing.saved"))


def _coupon(desk: Desk, key: str) -> Coupon:
    if not key:
        raise NotFound(key)
    return Coupons().find(desk, desk.chain.catalogue, key)


def _members_named(directory: dict[str, str], typed: list[str]) -> set[str]:
    """Each is a member's number, or a phone that only one member has."""
    by_phone: dict[str, list[str]] = {}
    for member, phone in directory.items():
        by_phone.setdefault(phone, []).append(member)
    fits = {text: [text] if text in directory else by_phone.get(text, []) for text in typed}
    if unknown := [text for text, members in fits.items() if len(members) != 1]:
        raise Refused("menu.unknown_members", members=", ".join(unknown[:10]))
    return {members[0] for members in fits.values()}


def _holders_page(desk: Desk, coupon: Coupon, page: int, typed: Typed, error: str = "") -> Response:
    with desk.database.read() as connection:
        rows = holders.of_coupon(connection, coupon.id, *window(page))
    listed = paged("rows", rows, page)
    return desk.render("editing/holders.html", 422 if error else 200, coupon=coupon, typed=typed, error=error, **listed)
