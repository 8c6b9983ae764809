"""Counts for limits and the dashboard."""

from sqlalchemy import BigInteger, Column, Date, Float, Integer, Table, Text

from fufan.storage.schema.base import metadata

counters = Table(
    "counters",
    metadata,
    Column("key", Text, primary_key=True),
    Column("uses", Integer, nullable=False),
    Column("expires", Float, nullable=False, index=True),
)

# Totals hold nothing about a guest, so they outlive the sessions that they count.
tallies = Table(
    "tallies",
    metadata,
    Column("store_id", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("chats", "ordered", "handed_over", "turns", "aborted")),
    *(Column(name, Integer, nullable=False) for name in ("tool_calls", "tool_errors", "model_calls")),
    *(Column(name, BigInteger, nullable=False) for name in ("input_tokens", "output_tokens")),
    *(Column(name, Float, nullable=False) for name in ("seconds_to_order", "reply_seconds", "cost")),
)
