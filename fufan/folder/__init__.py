"""A restaurant folder: `restaurant.yaml`, a menu sheet and, optionally, `customers.yaml`."""

from pathlib import Path

from fufan.folder.changes import MenuChanges, compare, with_menu
from fufan.folder.export import menu_rows
from fufan.folder.faults import Fault, FolderError
from fufan.folder.menu_file import MenuFile, read_menu
from fufan.folder.read import Folder, read_folder
from fufan.folder.references import faults_in

DEMO = Path(__file__).parent.parent / "demo"

__all__ = [
    "DEMO",
    "Fault",
    "Folder",
    "FolderError",
    "MenuChanges",
    "MenuFile",
    "compare",
    "faults_in",
    "menu_rows",
    "read_folder",
    "read_menu",
    "with_menu",
]
