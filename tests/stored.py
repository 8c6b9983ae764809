"""What an installation holds, whichever table it is in."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from fufan.storage import model_calls
from fufan.storage.model_calls import ModelCall, Prefix


def tables_holding(shop, words):
    location, found = shop.settings.served_location(), set()
    for file in (location.database_file, location.checkpoint_file):
        with closing(sqlite3.connect(file)) as connection:
            connection.text_factory = bytes
            for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                cells = (cell for row in connection.execute(f'SELECT * FROM "{name.decode()}"') for cell in row)
                if any(isinstance(cell, bytes) and words.encode() in cell for cell in cells):
                    found.add(name.decode())
    return found


def add_model_call(database, session_id, words, made_at=None):
    made_at = made_at or datetime.now(UTC)
    where = {"session_id": session_id, "turn": 1, "store_id": "lakeside", "day": made_at.date(), "made_at": made_at}
    said = {"model": "scripted", "prefix": "p", "messages": [{"content": words}], "reply": {"text": words}, "fault": ""}
    spent = {"input_tokens": 9, "cached_tokens": 0, "output_tokens": 1, "cost": 0.25, "milliseconds": 1}
    with database.write() as connection:
        model_calls.save(connection, Prefix(hash="p", system="", tools=[]), ModelCall(**where, **said, **spent))
