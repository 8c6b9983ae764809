"""Finding, exporting and erasing one guest's data. The search is a POST, to keep phones out of addresses."""

import asyncio
from typing import Annotated

from fastapi import Form, Response

from fufan.console.desk import Desk, Owner
from fufan.console.fields import PLAIN
from fufan.console.routing import console_router
from fufan.privacy.erasure import erase
from fufan.privacy.export import export
from fufan.privacy.subjects import Key, Subject, find_subject, tally
from fufan.staff.changes import NotFound, Refused

router = console_router("/privacy")

By = Annotated[Key, Form()]
Typed = Annotated[str, Form(max_length=100, pattern=PLAIN)]


@router.get("")
def show(desk: Owner) -> Response:
    return desk.render("privacy.html", by="phone", value="", held=None, error="")


@router.post("")
def look_up(desk: Owner, by: By, value: Typed) -> Response:
    try:
        held, error = tally(desk.database, _subject(desk, by, value)), ""
    except Refused as refusal:
        held, error = None, refusal.say(desk.say.language)
    return desk.render("privacy.html", by=by, value=value, held=held, error=error)


@router.post("/export")
def download(desk: Owner, by: By, value: Typed) -> Response:
    data = export(desk.database, _subject(desk, by, value), desk.account.username)
    headers = {"Content-Disposition": 'attachment; filename="guest-data.json"', "Cache-Control": "no-store"}
    return Response(data.model_dump_json(indent=2), headers=headers, media_type="application/json")


@router.post("/erase")
async def erase_guest(desk: Owner, by: By, value: Typed) -> Response:
    subject = await asyncio.to_thread(_subject, desk, by, value)
    await erase(desk.database, subject, desk.account.username)
    return desk.redirect("/admin/privacy", desk.say("privacy.erased"))


def _subject(desk: Desk, by: Key, value: str) -> Subject:
    try:
        return find_subject(desk.database, desk.agent.settings.served_location(), by, value.strip())
    except NotFound:
        raise Refused("privacy.nothing_held") from None
