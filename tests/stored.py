"""What an installation holds, whichever table it is in."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from threading import Event

from sqlalchemy import MetaData, select

from fufan.storage import model_calls
from fufan.storage.model_calls import ModelCall, Prefix


def tables_holding(shop, words):
    with shop.agent.database.read() as connection:
        tables = MetaData()
        tables.reflect(connection)
        return {
            # PostgreSQL's saver keeps a checkpoint's values and writes in tables of their own.
            "checkpoints" if name.startswith("checkpoint_") else name
            for name, table in tables.tables.items()
            for row in connection.execute(select(table))
            if any(words.encode() in (cell if isinstance(cell, bytes) else str(cell).encode()) for cell in row)
        }


def add_model_call(database, session_id, words, made_at=None):
    made_at = made_at or datetime.now(UTC)
    where = {"session_id": session_id, "turn": 1, "store_id": "lakeside", "day": made_at.date(), "made_at": made_at}
    said = {"model": "scripted", "prefix": "p", "messages": [{"content": words}], "reply": {"text": words}, "fault": ""}
    spent = {"input_tokens": 9, "cached_tokens": 0, "output_tokens": 1, "cost": 0.25, "milliseconds": 1}
    with database.write() as connection:
        model_calls.save(connection, Prefix(hash="p", system="", tools=[]), ModelCall(**where, **said, **spent))


def second_after_first(first, second):
    """Starts `second` while `first`, which is given a pause to call, has yet to commit."""
    paused = Event()
    with ThreadPoolExecutor() as threads:
        running = threads.submit(first, lambda: (paused.set(), time.sleep(0.3)))
        assert paused.wait(30)
        result = second()
        running.result()
    return result
