"""A signed-in request: who it is, what they may do, and the store in view."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import Depends, HTTPException, Response, status
from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from fufan.console.navigation import SECTIONS, Page
from fufan.console.visit import Visit, require_form_token, visit_of
from fufan.restaurant.catalogue import Store
from fufan.staff.changes import Actor, NotFound
from fufan.storage import accounts, audit
from fufan.storage.accounts import Account, Role

_STORE_COOKIE = "fufan_store"


class NotSignedIn(Exception):
    pass


@dataclass
class Desk(Visit):
    account: Account
    stores: dict[str, Store]
    """Those that the account may see."""
    store: Store

    @property
    def actor(self) -> Actor:
        return Actor(self.database, self.account.username, frozenset(self.stores), self.account.is_at_least("manager"))

    @property
    def has_every_store(self) -> bool:
        return len(self.stores) == len(self.chain.stores)

    @property
    def navigation(self) -> dict[str, list[Page]]:
        return {
            name: [each for each in pages if self.account.is_at_least(each.role)] for name, pages in SECTIONS.items()
        }

    def audit(self, connection: Connection, action: str, subject: str = "", store_id: str = "") -> None:
        """`action` is a wording key. A change to the whole chain names no store."""
        audit.record(connection, self.account.username, action, subject, store_id)

    def render(self, template: str, status_code: int = 200, /, **values: Any) -> Response:
        response = super().render(template, status_code, **values)
        if "store" in self.request.query_params and "x-store" not in self.request.headers:
            self.remember(response, _STORE_COOKIE, self.store.id)
        return response


def _needing(role: Role) -> Callable[[Visit], Awaitable[Desk]]:
    async def desk_of(visit: Annotated[Visit, Depends(visit_of)]) -> Desk:
        account = await run_in_threadpool(_account, visit)
        await require_form_token(visit)
        stores = {name: store for name, store in visit.chain.stores.items() if account.covers(name)}
        if not stores or not account.is_at_least(role):
            raise HTTPException(status.HTTP_403_FORBIDDEN)
        return Desk(visit.request, visit.chain, account, stores, await _store_in_view(visit, stores))

    return desk_of


def _account(visit: Visit) -> Account:
    with visit.database.read() as connection:
        if account := accounts.signed_in_with(connection, visit.token):
            return account
    raise NotSignedIn


async def _store_in_view(visit: Visit, stores: dict[str, Store]) -> Store:
    """Forms and live pages name the store that they were drawn for, because another tab may have switched since."""
    request = visit.request
    drawn_for = (await request.form()).get("store_in_view") or unquote(request.headers.get("x-store", ""))
    named = str(drawn_for or request.query_params.get("store", ""))
    if named and named not in stores:
        raise NotFound(named)
    return stores.get(named or unquote(request.cookies.get(_STORE_COOKIE, ""))) or next(iter(stores.values()))


Staff = Annotated[Desk, Depends(_needing("staff"))]
Manager = Annotated[Desk, Depends(_needing("manager"))]
Owner = Annotated[Desk, Depends(_needing("owner"))]
