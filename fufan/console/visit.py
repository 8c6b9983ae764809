"""One request to the console, signed in or not: its language, its form token and how it is answered."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import quote, unquote, urlsplit

from fastapi import Depends, HTTPException, Request, Response, status
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.concurrency import run_in_threadpool

from fufan.agent import Agent
from fufan.console.filters import FILTERS
from fufan.restaurant.menu import Chain
from fufan.restaurant.value import Language
from fufan.storage.accounts import SIGN_IN_LIFETIME
from fufan.storage.database import Database
from fufan.storage.sessions import hashed
from fufan.wording import Voice

HOME = "/admin/orders"
TOKEN_COOKIE = "fufan_token"
_LANGUAGE_COOKIE = "fufan_language"
_FLASH_COOKIE = "fufan_flash"
_LONGEST_FLASH = 300
"""Encoded, this many Chinese characters still fit a cookie."""
_LANGUAGES: dict[str | None, Language] = {"zh": "zh", "en": "en"}

templates = Environment(
    loader=PackageLoader("fufan.console"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters.update(FILTERS)


@dataclass
class Visit:
    request: Request
    chain: Chain

    @property
    def agent(self) -> Agent:
        agent: Agent = self.request.app.state.agent
        return agent

    @property
    def database(self) -> Database:
        return self.agent.database

    @cached_property
    def say(self) -> Voice:
        chosen = self.request.query_params.get("language") or self.request.cookies.get(_LANGUAGE_COOKIE)
        return Voice(_LANGUAGES.get(chosen, self.chain.catalogue.language), self.chain.catalogue.currency)

    @cached_property
    def now(self) -> datetime:
        """The business clock, in the restaurant's timezone."""
        return self.agent.now(self.chain)

    @cached_property
    def token(self) -> str:
        """Before sign-in it opens nothing, and only ties the form to this browser."""
        return self.request.cookies.get(TOKEN_COOKIE) or secrets.token_urlsafe(32)

    @property
    def form_token(self) -> str:
        return form_token(self.token)

    def when(self, moment: datetime, pattern: str = "%m-%d %H:%M") -> str:
        return moment.astimezone(self.chain.catalogue.zone).strftime(pattern)

    def render(self, template: str, status_code: int = 200, /, **values: Any) -> Response:
        tone, _, flash = unquote(self.request.cookies.get(_FLASH_COOKIE, "")).partition(":")
        shared = {"desk": self, "say": self.say, "when": self.when, "flash": flash, "flash_is_error": tone == "error"}
        page = templates.get_template(template).render({**shared, **values})
        response = HTMLResponse(page, status_code, {"Cache-Control": "no-store"})
        if flash:
            response.delete_cookie(_FLASH_COOKIE, "/admin")
        if TOKEN_COOKIE not in self.request.cookies:
            self.remember(response, TOKEN_COOKIE, self.token)
        if "language" in self.request.query_params:
            self.remember(response, _LANGUAGE_COOKIE, self.say.language)
        return response

    def redirect(self, path: str, flash: str = "", *, is_error: bool = False) -> Response:
        """`flash` shows once, on the next page."""
        response = RedirectResponse(path, status.HTTP_303_SEE_OTHER)
        if flash:
            self.remember(response, _FLASH_COOKIE, f"{'error' if is_error else 'done'}:{flash[:_LONGEST_FLASH]}")
        return response

    def back(self, flash: str = "", *, is_error: bool = False) -> Response:
        """To the page whose form was sent."""
        page = urlsplit(self.request.headers.get("referer", ""))._replace(scheme="", netloc="")
        return self.redirect(page.geturl() if page.path.startswith("/admin/") else HOME, flash, is_error=is_error)

    def remember(self, response: Response, name: str, value: str) -> None:
        lifetime, is_https = int(SIGN_IN_LIFETIME.total_seconds()), self.request.url.scheme == "https"
        response.set_cookie(name, quote(value), lifetime, path="/admin", secure=is_https, httponly=True, samesite="lax")


def form_token(token: str) -> str:
    return hashed(f"form {token}")


async def visit_of(request: Request) -> Visit:
    return Visit(request, await run_in_threadpool(request.app.state.agent.catalogues.current))


async def require_form_token(visit: Visit) -> None:
    """Another site can make a browser send its cookie, but cannot read the token that goes with it."""
    if visit.request.method not in ("GET", "HEAD"):
        sent = visit.request.headers.get("x-csrf-token") or (await visit.request.form()).get("csrf_token")
        if not secrets.compare_digest(str(sent).encode(), visit.form_token.encode()):
            raise HTTPException(status.HTTP_403_FORBIDDEN, "stale_form")


async def _checked_visit(visit: Annotated[Visit, Depends(visit_of)]) -> Visit:
    await require_form_token(visit)
    return visit


Anyone = Annotated[Visit, Depends(_checked_visit)]
