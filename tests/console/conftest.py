import pytest
from fastapi.testclient import TestClient

from fufan.server import create_app
from fufan.settings import Settings
from tests.diner import NOW
from tests.staffer import Staffer, hire


@pytest.fixture
def server(database, tmp_path):
    """The demo, served from the `database` fixture, to someone who is not signed in."""
    with TestClient(create_app(Settings(data=tmp_path, now=NOW, api_key="test-key"))) as client:
        yield client


@pytest.fixture
def owner(server, database):
    return Staffer(server, hire(database, "owner"))


@pytest.fixture
def manager(server, database):
    """Of the lakeside store only."""
    return Staffer(server, hire(database, "manager"))


@pytest.fixture
def staff(server, database):
    """Of the lakeside store only."""
    return Staffer(server, hire(database, "staff"))
