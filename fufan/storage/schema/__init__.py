"""The tables. A change to one needs a migration in `migrations/versions/`."""

from fufan.storage.schema.base import Moment, metadata
from fufan.storage.schema.conversations import (
    milestones,
    misses,
    model_calls,
    notices,
    prompt_prefixes,
    ratings,
    receipts,
    sessions,
    turns,
)
from fufan.storage.schema.menu import catalogues, menu_uploads, photos, sold_out
from fufan.storage.schema.records import blocks, bookings, held_coupons, members, orders, outbox, refunds, tickets
from fufan.storage.schema.staff import accounts, audit_log, duty, setup_links, sign_ins, staff_tokens
from fufan.storage.schema.totals import counters, tallies

__all__ = [
    "Moment", "accounts", "audit_log", "blocks", "bookings", "catalogues", "counters", "duty", "held_coupons",
    "members", "menu_uploads", "metadata", "milestones", "misses", "model_calls", "notices", "orders", "outbox",
    "photos", "prompt_prefixes", "ratings", "receipts", "refunds", "sessions", "setup_links", "sign_ins", "sold_out",
    "staff_tokens", "tallies", "tickets", "turns",
]  # fmt: skip
