"""The FastAPI app factory."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from fufan.agent import Agent
from fufan.api import chat, metrics, notices, privacy, sessions, stores, till, triage
from fufan.api.deps import TheAgent
from fufan.api.errors import explain_errors
from fufan.api.guard import Guard
from fufan.background import background_work
from fufan.console.app import add_console
from fufan.pages import chat as chat_page
from fufan.pages import photos, reference
from fufan.privacy.logs import mask_logs
from fufan.settings import Settings
from fufan.tools.registry import all_tools


def create_app(settings: Settings | None = None) -> FastAPI:
    settings = settings or Settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with Agent.open(settings) as app.state.agent, background_work(app.state.agent):
            app.state.agent.tools = all_tools(live=True)
            # Otherwise each full collection walks the libraries and the weights, and every guest waits for it.
            gc.freeze()
            try:
                yield
            finally:
                gc.unfreeze()

    mask_logs()
    app = FastAPI(title="Fufan", version=version("fufan"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.network_address = settings.network_address
    # For long menus; a turn is too small to be worth it.
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(Guard)
    if settings.allowed_origins:
        # Without credentials, so another site's page can send a token that it holds but never the console's cookie.
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.allowed_origins,
            allow_methods=["GET", "POST", "PUT"],
            allow_headers=["*"],
            expose_headers=["Retry-After"],
        )
    explain_errors(app)
    for module in (chat, notices, sessions, stores, till, privacy, triage, metrics, chat_page, photos, reference):
        app.include_router(module.router)
    add_console(app)
    app.add_api_route("/healthz", check_health, tags=["operations"])
    app.mount("/static", StaticFiles(packages=[("fufan.pages", "static")]))
    return app


def check_health(agent: TheAgent) -> dict[str, int]:
    """200 once turns can be served."""
    return {"catalogue_version": agent.catalogues.current().version}
