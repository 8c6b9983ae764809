"""A consistent copy of a SQLite installation, taken while it runs."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fufan.settings import Location


def back_up(location: Location, destination: Path) -> None:
    """`destination` becomes a data folder that can be served as it is. It appears whole or not at all."""
    if destination.exists():
        raise FileExistsError(f"{destination} already exists. Name a new folder.")
    destination.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=destination.parent, prefix=".fufan-backup-") as scratch:
        whole = Path(scratch, "data")
        whole.mkdir(mode=0o700)
        copy = Location(whole / location.folder.name if location.is_demo else whole)
        copy.folder.mkdir(exist_ok=True)
        _copy_database(location.database_file, copy.database_file)
        if location.cases.exists():
            shutil.copytree(location.cases, copy.cases)
        whole.rename(destination)


def _copy_database(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)
