"""Reads the files of a folder together, and reports every fault in them at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from fufan.folder.customers_file import Customers
from fufan.folder.document import Document
from fufan.folder.faults import Fault, FolderError, Problem
from fufan.folder.menu_file import MenuFile, scan_menu
from fufan.folder.references import restaurant_problems, unknown
from fufan.folder.restaurant_file import read_restaurant
from fufan.folder.sheets import MAX_BYTES
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.records import Booking, HeldCoupon, Member, Order

RESTAURANT = "restaurant.yaml"
CUSTOMERS = "customers.yaml"
MENUS = ("menu.csv", "menu.xlsx", "menu.xls", "menu.tsv", "menu.txt")
_NEEDS_THE_MENU = ("unknown_dish", "unknown_category")


@dataclass(frozen=True)
class Folder:
    catalogue: Catalogue
    sold_out: dict[str, list[str]]
    """By store id."""
    members: list[Member]
    held_coupons: list[HeldCoupon]
    orders: list[Order]
    bookings: list[Booking]
    menu: MenuFile
    """As its file was read."""


def read_folder(path: Path, now: datetime | None = None) -> Folder:
    """Raises `FolderError`. Relative times in `customers.yaml` count from `now`."""
    if not path.is_dir():
        raise FolderError([Fault(str(path), None, Problem("no_folder"))])
    faults: list[Fault] = []
    try:
        document = Document(_content(path / RESTAURANT), RESTAURANT, faults)
    except FolderError as error:
        menu = _menu(path, None, faults)
        raise FolderError([*error.faults, *faults], menu.language) from error
    catalogue, sold_out = read_restaurant(document.section(document.root))
    document.report_unread_keys()
    menu = _menu(path, catalogue, faults)
    catalogue = catalogue.but(dishes=menu.dishes, option_groups=menu.groups_with(catalogue.option_groups))
    _check_references(document, catalogue, sold_out)
    customers = _customers(path / CUSTOMERS, catalogue, now or datetime.now(UTC), faults)
    if faults:
        raise FolderError(faults, catalogue.language)
    return Folder(
        catalogue=catalogue,
        sold_out={
            store.id: [*dict.fromkeys((*names, *menu.sold_out))]
            for store, names in zip(catalogue.stores, sold_out, strict=True)
        },
        members=customers.members,
        held_coupons=customers.held_coupons,
        orders=customers.orders,
        bookings=customers.bookings,
        menu=menu,
    )


def read_lone_menu(path: Path) -> MenuFile:
    """A menu file, or a folder's, with no `restaurant.yaml` to check its option groups against."""
    faults: list[Fault] = []
    menu = _menu(path, None, faults)
    if faults:
        raise FolderError(faults, menu.language)
    return menu


def edited_since(path: Path, moment: datetime) -> list[str]:
    """The names of the folder's files that are newer."""
    own = (file for file in sorted(path.glob("*")) if file.name.lower() in (RESTAURANT, CUSTOMERS, *MENUS))
    return [file.name for file in own if file.stat().st_mtime > moment.timestamp()]


@contextmanager
def _collecting(faults: list[Fault]) -> Iterator[None]:
    """A file that cannot be read at all does not stop the others from being checked."""
    try:
        yield
    except FolderError as error:
        faults += error.faults


def _content(file: Path, limit: int = -1) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(limit)
    except FileNotFoundError as error:
        raise FolderError([Fault(file.name, None, Problem("no_file"))]) from error
    except OSError as error:
        raise FolderError([Fault(file.name, None, Problem("unreadable", detail=error.strerror))]) from error


def _menu_file(folder: Path) -> Path:
    found = sorted(file for file in folder.iterdir() if file.name.lower() in MENUS)
    if len(found) > 1:
        raise FolderError([Fault(found[0].name, None, Problem("two_menus", other=found[1].name))])
    if not found:
        raise FolderError([Fault(MENUS[0], None, Problem("no_menu"))])
    return found[0]


def _menu(path: Path, catalogue: Catalogue | None, faults: list[Fault]) -> MenuFile:
    with _collecting(faults):
        file = _menu_file(path) if path.is_dir() else path
        groups = catalogue.option_groups if catalogue else None
        return scan_menu(_content(file, MAX_BYTES + 1), file.name, groups, faults)
    return MenuFile(())


def _check_references(document: Document, catalogue: Catalogue, sold_out: list[tuple[str, ...]]) -> None:
    dishes = {dish.name for dish in catalogue.dishes}
    found = list(restaurant_problems(catalogue))
    for index, names in enumerate(sold_out):
        found += [(("stores", index, *at), each) for at, each in unknown("sold_out", names, dishes, "unknown_dish")]
    for path, problem in found:
        if dishes or problem.key not in _NEEDS_THE_MENU:
            document.report_at(path, problem)


def _customers(file: Path, catalogue: Catalogue, now: datetime, faults: list[Fault]) -> Customers:
    customers = Customers(catalogue, now)
    if file.exists():
        with _collecting(faults):
            document = Document(_content(file), file.name, faults)
            for entry in document.sections(document.root):
                customers.read(entry)
            document.report_unread_keys()
    return customers
