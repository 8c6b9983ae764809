"""Importing a menu after a preview, and exporting it."""

from itertools import product
from typing import Annotated, Literal

from fastapi import Form, Response, UploadFile, status
from pydantic import TypeAdapter

from fufan.console.desk import Desk, Manager
from fufan.console.editing.dishes import options_in_words
from fufan.console.editing.saving import ChainManager, fingerprint, save
from fufan.console.fields import PLAIN
from fufan.console.routing import console_router
from fufan.folder import FolderError, MenuFile, compare, faults_in, menu_rows, read_menu, values, with_menu
from fufan.folder.changes import DishChange
from fufan.folder.export import dish_cells
from fufan.folder.sheets import MAX_BYTES, write_csv, write_xlsx
from fufan.restaurant.catalogue import Catalogue, Dish
from fufan.staff.changes import Refused
from fufan.storage import menu_uploads, stock

MOST_SHOWN = 500
_MENU = TypeAdapter(MenuFile)
_FORMATS = {
    "csv": (write_csv, "text/csv"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}

Text = Annotated[str, Form(max_length=300, pattern=PLAIN)]

router = console_router("/menu")


@router.get("/export.{kind}")
def export_menu(desk: Manager, kind: Literal["csv", "xlsx"]) -> Response:
    write, media_type = _FORMATS[kind]
    headers = {"Content-Disposition": f'attachment; filename="menu.{kind}"', "Cache-Control": "no-store"}
    return Response(write(menu_rows(desk.chain.catalogue, desk.say.language)), headers=headers, media_type=media_type)


@router.get("/import")
def show_import(desk: ChainManager) -> Response:
    return _upload_page(desk, [])


@router.post("/import")
def preview_import(desk: ChainManager, file: UploadFile) -> Response:
    old, filename = desk.chain.catalogue, values.name(file.filename or "menu")[:200]
    try:
        menu = read_menu(file.file.read(MAX_BYTES + 1), filename, old.option_groups)
    except FolderError as error:
        return _upload_page(desk, error.messages(desk.say.language))
    new = with_menu(old, menu)
    if faults := faults_in(new, desk.say.language):
        return _upload_page(desk, faults)
    with desk.database.write(f"upload {desk.account.username}") as connection:
        upload = menu_uploads.keep(connection, desk.account.username, _MENU.dump_json(menu))
    changes = compare(old, new)
    before, after = _Describer(desk, old), _Describer(desk, new)
    return desk.render(
        "editing/preview.html",
        changes=changes,
        differences=[(each.after.name, _differences(each, before, after)) for each in changes.changed[:MOST_SHOWN]],
        remarks=menu.remarks(desk.say.language),
        most=MOST_SHOWN,
        hidden={"upload": upload, "seen": _menu_fingerprint(old), "filename": filename},
    )


@router.post("/import/apply")
def apply_import(desk: ChainManager, upload: Text, seen: Text, filename: Text) -> Response:
    def change(catalogue: Catalogue) -> Catalogue:
        connection = desk.database.open_transaction()
        kept = menu_uploads.find(connection, desk.account.username, upload)
        if kept is None or _menu_fingerprint(catalogue) != seen:
            raise Refused("menu.stale_preview")
        menu_uploads.discard(connection, desk.account.username)
        menu = _MENU.validate_json(kept)
        for store, dish in product(catalogue.stores, menu.sold_out):
            stock.set_sold_out(connection, store.id, dish, True)
        return with_menu(catalogue, menu)

    save(desk, change, "menu.imported_menu", filename)
    return desk.redirect("/admin/menu", desk.say("menu.imported"))


def _upload_page(desk: Desk, faults: list[str]) -> Response:
    code = status.HTTP_422_UNPROCESSABLE_CONTENT if faults else status.HTTP_200_OK
    return desk.render("editing/import.html", code, faults=faults, most=MOST_SHOWN)


def _menu_fingerprint(catalogue: Catalogue) -> str:
    return fingerprint((catalogue.dishes, catalogue.option_groups))


class _Describer:
    """Spells a dish's fields as the export does, with each option's price besides."""

    def __init__(self, desk: Desk, catalogue: Catalogue) -> None:
        self._say = desk.say
        self._groups = {group.name: group for group in catalogue.option_groups}

    def __call__(self, dish: Dish) -> dict[str, object]:
        options = "; ".join(
            f"{name} ({options_in_words(self._say, self._groups[name])})" for name in dish.option_groups
        )
        return {**dish_cells(dish, self._say.language), "price": self._say.money(dish.price), "option_groups": options}


def _differences(change: DishChange, before: _Describer, after: _Describer) -> list[tuple[str, object, object]]:
    old, new = before(change.before), after(change.after)
    return [(field, old[field], new[field]) for field in change.fields]
