import pytest

from tests.systems import Receiver


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver
