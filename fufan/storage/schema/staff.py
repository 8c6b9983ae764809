"""Staff's accounts, and what they did."""

from sqlalchemy import JSON, Column, ForeignKey, Index, Table, Text

from fufan.storage.schema.base import Moment, Serial, metadata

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
