"""Members, their orders, bookings and tickets, and the events that tell of these."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Date, ForeignKey, Index, Integer, Table, Text

from fufan.storage.schema.base import Moment, Serial, metadata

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
