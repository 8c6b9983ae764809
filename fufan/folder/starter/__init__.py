"""The folder that a new restaurant starts from, in each language."""

from pathlib import Path

from fufan.folder.faults import Problem
from fufan.folder.read import CUSTOMERS, MENUS, RESTAURANT
from fufan.restaurant.value import Language


def write_starter(folder: Path, language: Language) -> list[str]:
    """The names of the files written. A folder that already holds a restaurant's files is refused."""
    present = {file.name.lower() for file in folder.iterdir()} if folder.is_dir() else set()
    if clashes := present & {RESTAURANT, CUSTOMERS, *MENUS}:
        raise Problem("not_overwritten", folder=folder, files=", ".join(sorted(clashes)))
    folder.mkdir(parents=True, exist_ok=True)
    # Excel reads a CSV file as UTF-8 only if it starts with the mark.
    encodings = {RESTAURANT: "utf-8", MENUS[0]: "utf-8-sig", CUSTOMERS: "utf-8"}
    for name, encoding in encodings.items():
        text = (Path(__file__).parent / language / name).read_text(encoding="utf-8")
        (folder / name).write_text(text, encoding=encoding)
    return list(encodings)
