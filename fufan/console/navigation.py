"""The console's menu. Each page's label is `navigation.<name>`, and its icon is in icons.svg."""

from typing import NamedTuple

from fufan.storage.accounts import Role


class Page(NamedTuple):
    name: str
    role: Role = "staff"

    @property
    def path(self) -> str:
        return f"/admin/{self.name}"


SECTIONS = {
    "service": (Page("orders"), Page("stock"), Page("bookings"), Page("refunds"), Page("tickets"), Page("chats")),
    "restaurant": (
        Page("dashboard", "manager"),
        Page("menu", "manager"),
        Page("settings", "manager"),
        Page("misses", "manager"),
        Page("reviews", "manager"),
        Page("extension"),
    ),
    "administration": (
        Page("accounts", "owner"),
        Page("webhooks", "owner"),
        Page("privacy", "owner"),
        Page("audit", "manager"),
    ),
}
