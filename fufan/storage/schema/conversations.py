"""Sessions, and all that is kept of their turns."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Date, Float, ForeignKey, Index, Integer, Table, Text

from fufan.storage.schema.base import Moment, Serial, metadata

sessions = Table(
    "sessions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False),
    Column("store_id", Text, nullable=False),
    Column("customer_id", Text, index=True),
    Column("table", Text, nullable=False),
    Column("language", Text),
    # A digest of the address that opened it, unless the API key did.
    Column("client", Text, index=True),
    Column("opened_at", Moment, nullable=False),
    Column("active_at", Moment, nullable=False),
    # Where the last stored turn left the graph.
    Column("turns", Integer, nullable=False, default=0),
    Column("checkpoint_id", Text),
    # A digest of the first message since then that went unanswered.
    Column("unanswered", Text),
    Column("locked_by", Text),
    Column("locked_until", Float, nullable=False, default=0),
    # The account that has the chat now, and whether a person has had it since the last stored turn.
    Column("taken_by", Text, index=True),
    Column("was_taken", Boolean, nullable=False, default=False),
    # The guest's latest messages, newest first and one a line, for staff to search.
    Column("said", Text, nullable=False, default=""),
    Index("sessions_by_store", "store_id", "active_at"),
)

turns = Table(
    "turns",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("request_id", Text),
    Column("stored_at", Moment, nullable=False),
    Column("milliseconds", Float, nullable=False),
    Column("utterance", JSON, nullable=False),
    Column("answer", JSON, nullable=False),
    Column("steps", JSON, nullable=False),
    Column("checkpoint_id", Text),
    # What replay needs besides the utterance.
    Column("clock", Moment, nullable=False),
    Column("catalogue_version", Integer, nullable=False),
    Column("crossed", Boolean, nullable=False),
    Column("facts", JSON, nullable=False),
    Index("turns_by_request", "session_id", "request_id", unique=True),
)

receipts = Table(
    "receipts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("session_id", Text, nullable=False, index=True),
    Column("result", Text, nullable=False),
)

prompt_prefixes = Table(
    "prompt_prefixes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("system", Text, nullable=False),
    Column("tools", JSON, nullable=False),
)

model_calls = Table(
    "model_calls",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("session_id", Text, nullable=False, index=True),
    Column("turn", Integer, nullable=False),
    Column("store_id", Text, nullable=False),
    Column("day", Date, nullable=False),
    Column("made_at", Moment, nullable=False),
    Column("model", Text, nullable=False),
    Column("prefix", Text, nullable=False),
    Column("messages", JSON, nullable=False),
    Column("reply", JSON),
    Column("fault", Text, nullable=False),
    Column("input_tokens", Integer, nullable=False),
    Column("cached_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    Column("cost", Float, nullable=False),
    Column("milliseconds", Float, nullable=False),
    Index("model_calls_by_day", "store_id", "day", "cost"),
    Index("model_calls_by_time", "store_id", "made_at", "session_id"),
)

notices = Table(
    "notices",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("guest_id", Text, nullable=False, index=True),
    # Empty for news of a record, which every open chat of that guest shows.
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), index=True),
    Column("at", Moment, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("number", Text, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("author", Text, nullable=False),
    Column("text", Text, nullable=False),
    # Listeners remember the last id they saw, so an erased notice's id must not be given out again.
    sqlite_autoincrement=True,
)

ratings = Table(
    "ratings",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("store_id", Text, nullable=False),
    Column("stars", Integer, nullable=False),
    Column("rated_at", Moment, nullable=False),
    Index("ratings_by_store", "store_id", "rated_at"),
)

misses = Table(
    "misses",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("store_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Index("misses_by_store", "store_id", "key"),
)

milestones = Table(
    "milestones",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),
)
