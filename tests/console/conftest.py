import pytest

from tests.staffer import Staffer, hire


@pytest.fixture
def server(shop):
    """The demo, served from the `database` fixture, to someone who is not signed in."""
    return shop.http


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
