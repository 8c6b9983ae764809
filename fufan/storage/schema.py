"""The tables. A change here needs a migration in `migrations/versions/`."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)


class Moment(TypeDecorator[datetime]):
    """An aware time, kept as UTC because SQLite has no timezones."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


Serial = BigInteger().with_variant(Integer, "sqlite")
"""SQLite numbers its rows only in a column called INTEGER, which has 64 bits there."""

metadata = MetaData()

catalogues = Table(
    "catalogues",
    metadata,
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("saved_at", Moment, nullable=False),
    Column("document", LargeBinary, nullable=False),
)

sold_out = Table(
    "sold_out",
    metadata,
    Column("store_id", Text, primary_key=True),
    Column("item", Text, primary_key=True),
)

members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("phone", Text, nullable=False),
    Column("preferences", JSON, nullable=False),
)

held_coupons = Table(
    "held_coupons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("guest_id", Text, nullable=False, index=True),
    Column("coupon", Text, nullable=False),
    Column("expires", Date),
    Column("used", Boolean, nullable=False),
)

orders = Table(
    "orders",
    metadata,
    Column("number", Text, primary_key=True),
    Column("guest_id", Text, nullable=False),
    Column("store_id", Text, nullable=False),
    Column("placed_at", Moment, nullable=False),
    Column("status", Text, nullable=False),
    Column("lines", JSON, nullable=False),
    Column("total", BigInteger, nullable=False),
    Column("paid", Boolean, nullable=False),
    Column("held_coupons", JSON, nullable=False),
    Column("service", Text, nullable=False),
    Column("table", Text, nullable=False),
    Column("phone", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("progress", Text, nullable=False),
    Column("paid_back", Boolean, nullable=False, default=False),
    Column("external", Boolean, nullable=False, default=False),
    Column("allergies", JSON, nullable=False),
    Index("orders_by_guest", "guest_id", "placed_at"),
    Index("orders_by_store", "store_id", "status", "placed_at"),
)

refunds = Table(
    "refunds",
    metadata,
    Column("number", Text, primary_key=True),
    Column("guest_id", Text, nullable=False, index=True),
    Column("store_id", Text, nullable=False),
    Column("order", Text, ForeignKey("orders.number"), nullable=False, index=True),
    Column("requested_at", Moment, nullable=False),
    Column("status", Text, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("units", JSON, nullable=False),
    Column("reason", Text, nullable=False),
    Column("paid_out", Boolean, nullable=False),
    Index("refunds_by_store", "store_id", "status", "paid_out"),
)

bookings = Table(
    "bookings",
    metadata,
    Column("number", Text, primary_key=True),
    Column("guest_id", Text, nullable=False, index=True),
    Column("store_id", Text, nullable=False),
    Column("starts_at", Moment, nullable=False),
    Column("ends_at", Moment, nullable=False),
    Column("party_size", Integer, nullable=False),
    Column("table", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("phone", Text, nullable=False),
    Column("note", Text, nullable=False),
    Index("bookings_by_store", "store_id", "ends_at"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("store_id", Text, nullable=False),
    Column("table", Text, nullable=False),
    Column("starts_at", Moment, nullable=False),
    Column("ends_at", Moment, nullable=False),
    Index("blocks_by_store", "store_id", "ends_at"),
)

tickets = Table(
    "tickets",
    metadata,
    Column("number", Text, primary_key=True),
    Column("guest_id", Text, nullable=False, index=True),
    Column("store_id", Text, nullable=False),
    Column("session_id", Text, nullable=False, index=True),
    Column("opened_at", Moment, nullable=False),
    Column("matter", Text, nullable=False),
    Column("notes", JSON, nullable=False),
    Column("status", Text, nullable=False),
    Column("urgent", Boolean, nullable=False),
    Column("summary", Text, nullable=False),
    Column("categories", JSON, nullable=False),
    Index("tickets_by_store", "store_id", "status"),
)

receipts = Table(
    "receipts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("session_id", Text, nullable=False, index=True),
    Column("result", Text, nullable=False),
)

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

counters = Table(
    "counters",
    metadata,
    Column("key", Text, primary_key=True),
    Column("uses", Integer, nullable=False),
    Column("expires", Float, nullable=False, index=True),
)

accounts = Table(
    "accounts",
    metadata,
    Column("username", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("stores", JSON, nullable=False),
    Column("password_hash", Text, nullable=False),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("username", Text, ForeignKey("accounts.username", ondelete="CASCADE"), nullable=False),
    Column("expires_at", Moment, nullable=False),
)

staff_tokens = Table(
    "staff_tokens",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("username", Text, ForeignKey("accounts.username", ondelete="CASCADE"), nullable=False),
    Column("label", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
)

setup_links = Table(
    "setup_links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("expires_at", Moment, nullable=False),
)

audit_log = Table(
    "audit_log",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("actor", Text, nullable=False),
    Column("store_id", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Index("audit_log_by_store", "store_id", "id"),
)

duty = Table(
    "duty",
    metadata,
    Column("store_id", Text, primary_key=True),
    Column("seen_at", Moment, nullable=False),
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

outbox = Table(
    "outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("message_id", Text, nullable=False, unique=True),
    Column("receiver", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("number", Text, nullable=False),
    Column("record", JSON, nullable=False),
    Column("changed", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", Moment, nullable=False),
    Column("leased_until", Moment, nullable=False),
    Column("fault", Text, nullable=False),
    Index("outbox_by_record", "receiver", "kind", "number", "id"),
    Index("outbox_by_time", "receiver", "due_at"),
    sqlite_autoincrement=True,
)

menu_uploads = Table(
    "menu_uploads",
    metadata,
    Column("username", Text, ForeignKey("accounts.username", ondelete="CASCADE"), primary_key=True),
    Column("digest", Text, nullable=False),
    Column("menu", LargeBinary, nullable=False),
)

photos = Table(
    "photos",
    metadata,
    Column("name", Text, primary_key=True),
    Column("stored_at", Moment, nullable=False),
    Column("picture", LargeBinary, nullable=False),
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

milestones = Table(
    "milestones",
    metadata,
    Column("session_id", Text, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),
)
