"""Puts the console's pages on the server."""

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from fufan.console import (
    accounts,
    bookings,
    chats,
    dashboard,
    extension,
    inspector,
    matters,
    misses,
    orders,
    privacy,
    pulse,
    reviews,
    sign_in,
    webhooks,
)
from fufan.console.editing import routers as editing

ROUTERS = [
    sign_in.router,
    pulse.router,
    orders.router,
    bookings.router,
    matters.router,
    chats.router,
    inspector.router,
    dashboard.router,
    *editing.ROUTERS,
    misses.router,
    accounts.router,
    webhooks.router,
    privacy.router,
    reviews.router,
    extension.router,
]


def add_console(app: FastAPI) -> None:
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/admin/static", StaticFiles(packages=[("fufan.console", "static")]))
