"""Stores: their details, their tables, and opening or closing one."""

import re
from collections.abc import Sequence
from typing import get_args

from fastapi import Response

from fufan.console.desk import Desk, Manager
from fufan.console.editing import forms
from fufan.console.editing.editors import Editor, ListEditor, store_in, with_store
from fufan.console.editing.forms import Field, Mistyped, Sent
from fufan.console.editing.saving import save
from fufan.console.routing import console_router
from fufan.restaurant.catalogue import Catalogue, Seating, Service, Store, Table
from fufan.staff.changes import Refused
from fufan.storage import usage
from fufan.storage.database import lock

_SEATS = forms.count("seats", 1, 500, required=True)
_RUN = (
    Field("prefix", longest=20),
    forms.count("first", 0, 9999, blank=1),
    forms.count("count", 1, 200, required=True),
)


def _details(desk: Desk) -> list[Field]:
    return [
        Field("name", required=True),
        Field("phone"),
        Field("address", longest=300),
        forms.hours("hours"),
        forms.ticks("services", {each: desk.say(f"fields.{each}") for each in get_args(Service)}, required=True),
    ]


def _store_id(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]+", text.strip()):
        raise Refused("editing.not_an_id")
    return text.strip()


class StoreDetails(Editor[Store]):
    path, topic, per_store = "/settings", "store", True

    def fields(self, desk: Desk, value: Store) -> Sequence[Field]:
        return _details(desk)

    def find(self, desk: Desk, catalogue: Catalogue, key: str) -> Store:
        return store_in(catalogue, desk)

    def put(self, desk: Desk, catalogue: Catalogue, key: str, value: Store) -> Catalogue:
        return with_store(catalogue, value)


class Stores(ListEditor[Store]):
    path, topic, role = "/settings/stores", "store", "owner"
    blank = Store(id="", name="")
    columns = ("name", "id", "address", "hours")

    def key(self, value: Store) -> str:
        return value.id

    def members(self, desk: Desk, catalogue: Catalogue) -> tuple[Store, ...]:
        return catalogue.stores

    def with_members(self, desk: Desk, catalogue: Catalogue, members: tuple[Store, ...]) -> Catalogue:
        return catalogue.but(stores=members)

    def cells(self, desk: Desk, value: Store) -> Sequence[object]:
        return [value.name, value.id, value.address, ", ".join(map(str, value.hours))]

    def fields(self, desk: Desk, value: Store) -> Sequence[Field]:
        return (
            _details(desk) if value.id else [Field("id", parse=_store_id, required=True, longest=40), *_details(desk)]
        )

    def follow(self, desk: Desk, catalogue: Catalogue, old: Store, new: Store | None) -> Catalogue:
        if new is None and usage.has_records(desk.database.open_transaction(), old.id):
            raise Refused("editing.store_in_use")
        return catalogue


class Tables(ListEditor[Table]):
    path, topic, per_store = "/settings/tables", "table", True
    blank = Table(name="", seats=4)
    columns = ("name", "kind", "seats", "min_party", "min_spend")
    template = "editing/tables.html"

    def members(self, desk: Desk, catalogue: Catalogue) -> tuple[Table, ...]:
        return store_in(catalogue, desk).tables

    def with_members(self, desk: Desk, catalogue: Catalogue, members: tuple[Table, ...]) -> Catalogue:
        return with_store(catalogue, store_in(catalogue, desk).but(tables=members))

    def cells(self, desk: Desk, value: Table) -> Sequence[object]:
        min_spend = desk.say.money(value.min_spend) if value.min_spend else ""
        return [value.name, desk.say(f"fields.{value.kind}"), value.seats, value.min_party, min_spend]

    def fields(self, desk: Desk, value: Table) -> Sequence[Field]:
        return [
            Field("name", required=True, longest=40),
            forms.choice("kind", {kind: desk.say(f"fields.{kind}") for kind in get_args(Seating)}),
            _SEATS,
            forms.count("min_party", 1, 500, blank=1),
            forms.money("min_spend"),
        ]

    def follow(self, desk: Desk, catalogue: Catalogue, old: Table, new: Table | None) -> Catalogue:
        connection = desk.database.open_transaction()
        lock(connection, f"store {desk.store.id}")
        if new and new.name != old.name:
            usage.rename_table(connection, desk.store.id, old.name, new.name, desk.now)
        party = usage.largest_party(connection, desk.store.id, new.name if new else old.name, desk.now)
        if party > (new.seats if new else 0):
            raise Refused("editing.table_booked", party=party)
        return catalogue


router = console_router(Tables.path)


@router.post("/several")
def add_numbered_tables(desk: Manager, form: Sent) -> Response:
    try:
        run = forms.read([*_RUN, _SEATS], forms.texts(form), desk.say.language)
    except Mistyped as mistyped:
        return desk.back(" ".join(mistyped.errors.values()), is_error=True)
    added = [Table(name=f"{run['prefix']}{run['first'] + step}", seats=run["seats"]) for step in range(run["count"])]

    def change(catalogue: Catalogue) -> Catalogue:
        store = store_in(catalogue, desk)
        return with_store(catalogue, store.but(tables=(*store.tables, *added)))

    save(desk, change, "editing.saved_table", f"{added[0].name}–{added[-1].name}", desk.store.id)
    return desk.redirect(Tables().url, desk.say("editing.saved"))
