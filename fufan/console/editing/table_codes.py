"""Printable QR codes that open the chat at a table."""

from functools import lru_cache
from urllib.parse import quote, urlencode, urlsplit

import segno
from fastapi import Response

from fufan.console.desk import Desk, Manager
from fufan.console.editing.editors import paged
from fufan.console.fields import PageNumber
from fufan.console.routing import console_router
from fufan.network import reach
from fufan.wording import Voice

router = console_router("/settings/codes")


@router.get("")
def show_codes(desk: Manager, page: PageNumber = 1) -> Response:
    """The first code names no table: it is for the door or the counter."""
    catalogue = desk.chain.catalogue
    origin = catalogue.public_url or _own_origin(desk)
    door = f"{origin}/s/{quote(desk.store.id, safe='')}"
    links = [("", door), *((table.name, f"{door}?{urlencode({'table': table.name})}") for table in desk.store.tables)]
    return desk.render(
        "editing/codes.html",
        origin=origin,
        reach=reach(urlsplit(origin).hostname or ""),
        picture=_picture,
        to_guests=Voice(catalogue.language, catalogue.currency),
        **paged(links, page),
    )


@lru_cache(maxsize=1000)
def _picture(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(light="white", omitsize=True)


def _own_origin(desk: Desk) -> str:
    """The browser's address for this server, unless only this computer can open that."""
    url, on_network = desk.request.base_url, desk.request.app.state.network_address
    if on_network and reach(url.hostname or "") == "local":
        url = url.replace(hostname=on_network)
    return str(url).rstrip("/")
