import os
import shutil
from contextlib import closing

import pytest

from fufan.checkpoints.savers import set_up_saver
from fufan.folder import DEMO
from fufan.settings import Settings
from fufan.storage.database import Database
from fufan.storage.setup import fill, migrate
from tests.chat import API_KEY, Shop
from tests.diner import NOW, Diner
from tests.provider import Provider
from tests.servers import NotInstalled, Postgres, Redis

ON_BOTH_STORES = ("api/", "checkpoints/", "console/", "nodes/", "privacy/", "staff/", "storage/", "webhooks/")
"""Tests here that use `database` run once on SQLite and once on PostgreSQL, unless they are marked `sqlite_only`."""


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    on_both = test.nodeid.removeprefix("tests/").startswith(ON_BOTH_STORES) or test.get_closest_marker("both_stores")
    if on_both and "backend" in metafunc.fixturenames and not test.get_closest_marker("sqlite_only"):
        metafunc.parametrize("backend", ["sqlite", "postgres"])


def running(server):
    try:
        with server() as started:
            yield started
    except NotInstalled as missing:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(missing))


@pytest.fixture(scope="session")
def postgres():
    yield from running(Postgres)


@pytest.fixture
def redis():
    yield from running(Redis)


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(scope="session")
def demo_template(postgres):
    with closing(Database(postgres.create("demo"))) as database:
        migrate(database)
        fill(database, DEMO, NOW)
        set_up_saver(database)
    return "demo"


@pytest.fixture
def postgres_url(backend, request, monkeypatch):
    """None on SQLite."""
    if backend == "sqlite":
        yield None
        return
    postgres = request.getfixturevalue("postgres")
    url = postgres.create("test", template=request.getfixturevalue("demo_template"))
    monkeypatch.setenv("FUFAN_DATABASE_URL", url)
    yield url
    postgres.drop("test")


@pytest.fixture(scope="session")
def demo_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "fufan.sqlite"
    database = Database(f"sqlite:///{path}")
    migrate(database)
    fill(database, DEMO, NOW)
    database.close()
    return path


@pytest.fixture
def database(demo_file, tmp_path, postgres_url):
    """The demo chain in a database of this test's own."""
    (tmp_path / "demo").mkdir(exist_ok=True)
    database = Database(postgres_url or f"sqlite:///{shutil.copy(demo_file, tmp_path / 'demo')}")
    yield database
    database.close()


@pytest.fixture
def diner(database):
    """The demo's member."""
    return Diner(database)


@pytest.fixture
def settings(database, tmp_path, postgres_url):
    """They serve `database`. The demo never leaves SQLite, so on PostgreSQL its folder is served as a restaurant."""
    where = {"restaurant": DEMO, "database_url": postgres_url} if postgres_url else {}
    return Settings(data=tmp_path, now=NOW, api_key=API_KEY, _env_file=None, **where)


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
