"""The catalogue, and what goes with it."""

from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, Table, Text

from fufan.storage.schema.base import Moment, metadata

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
