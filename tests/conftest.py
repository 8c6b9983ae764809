import shutil

import pytest

from fufan.folder import DEMO
from fufan.settings import Settings
from fufan.storage.database import Database
from fufan.storage.setup import fill, migrate
from tests.chat import API_KEY, Shop
from tests.diner import NOW, Diner
from tests.provider import Provider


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


@pytest.fixture
def settings(database, tmp_path):
    """They serve `database`."""
    return Settings(data=tmp_path, now=NOW, api_key=API_KEY, _env_file=None)


@pytest.fixture
def shop(settings):
    shop = Shop(settings)
    yield shop.start()
    shop.stop()


@pytest.fixture
def chat(shop):
    """A guest who is no member, and so has no records yet."""
    return shop.guest()


@pytest.fixture
def provider():
    with Provider() as provider:
        yield provider
