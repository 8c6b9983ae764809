"""Printable QR codes that open the chat at a table."""

from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import quote, urlencode, urlsplit

import segno
from fastapi import Response

from fufan.console.desk import Manager
from fufan.console.editing.editors import paged
from fufan.console.fields import PageNumber
from fufan.console.routing import console_router
from fufan.wording import Voice

router = console_router("/settings/codes")


@router.get("")
def show_codes(desk: Manager, page: PageNumber = 1) -> Response:
    """The first code names no table: it is for the door or the counter."""
    catalogue = desk.chain.catalogue
    origin = catalogue.public_url or str(desk.request.base_url).rstrip("/")
    door = f"{origin}/s/{quote(desk.store.id, safe='')}"
    links = [("", door), *((table.name, f"{door}?{urlencode({'table': table.name})}") for table in desk.store.tables)]
    return desk.render(
        "editing/codes.html",
        origin=origin,
        reach=_reach(urlsplit(origin).hostname or ""),
        picture=_picture,
        to_guests=Voice(catalogue.language, catalogue.currency),
        **paged(links, page),
    )


@lru_cache(maxsize=1000)
def _picture(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(light="white", omitsize=True)


def _reach(host: str) -> str:
    """Who can open the address: `local` is this computer alone, `private` its network."""
    try:
        address = ip_address(host)
    except ValueError:
        return "local" if host.rpartition(".")[2] == "localhost" else "public"
    return "local" if address.is_loopback or address.is_unspecified else "private" if address.is_private else "public"
