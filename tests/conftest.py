import shutil

import pytest

from fufan.folder import DEMO
from fufan.storage.database import Database
from fufan.storage.setup import fill, migrate
from tests.diner import NOW, Diner


@pytest.fixture(scope="session")
def demo_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "fufan.sqlite"
    database = Database(f"sqlite:///{path}")
    migrate(database)
    fill(database, DEMO, NOW)
    database.close()
    return path


@pytest.fixture
def database(demo_file, tmp_path):
    """The demo chain in a database of this test's own."""
    (tmp_path / "demo").mkdir(exist_ok=True)
    database = Database(f"sqlite:///{shutil.copy(demo_file, tmp_path / 'demo')}")
    yield database
    database.close()


@pytest.fixture
def diner(database):
    """The demo's member."""
    return Diner(database)
