import pytest

from fufan.replay.recording import read_transcript, with_snapshots


@pytest.fixture
def record(shop):
    def read(chat):
        transcript = read_transcript(shop.agent.database, shop.agent.catalogues, chat.id)
        return with_snapshots(transcript, shop.agent.database)

    return read
