from collections import defaultdict
from itertools import count

import pytest

from fufan.storage import outbox
from tests.served import Served
from tests.systems import SECRET, eventually, place_order, put

STATUSES = ["placed", "preparing", "ready", "completed"]


@pytest.fixture
def served(database, tmp_path, receiver):
    served = Served(tmp_path, webhook_url=receiver.url, webhook_secret=SECRET)
    yield served
    served.stop()


def test_a_receiver_that_comes_back_gets_every_event_in_order(served, receiver, database):
    chat = served.start().guest()
    numbers = [place_order(chat)["number"] for _ in range(5)]

    def move_all(status):
        for number in numbers:
            put(served, f"orders/{number}/status", status=status).raise_for_status()

    move_all("preparing")
    move_all("ready")
    served.stop()
    served.start(workers=2)
    move_all("completed")
    tries = count()
    receiver.answer = lambda body: (503 if body["changed"] and next(tries) % 4 == 0 else 200, {})
    receiver.come_up()
    # The waits have grown as long as the restart took.
    with database.write() as connection:
        outbox.hurry(connection)

    eventually(lambda: len(receiver.accepted) >= len(numbers) * len(STATUSES), 120)
    heard = defaultdict(list)
    for event in receiver.events():
        heard[event["data"]["number"]].append(event["data"]["status"])
    assert heard == dict.fromkeys(numbers, STATUSES)
