"""Puts the console's pages on the server."""

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from fufan.console import sign_in

ROUTERS = [
    sign_in.router,
]


def add_console(app: FastAPI) -> None:
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/admin/static", StaticFiles(packages=[("fufan.console", "static")]))
