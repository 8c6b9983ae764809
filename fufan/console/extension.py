"""Downloading the browser extension, and making and revoking its tokens."""

import io
import json
import zipfile
from pathlib import Path
from typing import Annotated

from fastapi import Form, Response

from fufan.console.desk import Desk, Staff
from fufan.console.fields import Name
from fufan.console.routing import console_router
from fufan.staff.changes import NotFound
from fufan.storage import staff_tokens

# A wheel carries the folder inside this package; a checkout has it at the top.
_PACKED = Path(__file__).parent / "extension_files"
FOLDER = _PACKED if _PACKED.is_dir() else Path(__file__).parents[2] / "extension"

router = console_router("/extension")


@router.get("")
def show(desk: Staff) -> Response:
    return _page(desk)


@router.post("")
def make_token(desk: Staff, label: Name) -> Response:
    with desk.database.write() as connection:
        token = staff_tokens.make(connection, desk.account.username, label)
        desk.audit(connection, "reviews.token_made", label)
    return _page(desk, token)


@router.post("/revoke")
def revoke_token(desk: Staff, token_hash: Annotated[str, Form()]) -> Response:
    with desk.database.write() as connection:
        tokens = {token.token_hash: token for token in staff_tokens.seen_by(connection, desk.account)}
        if token_hash not in tokens:
            raise NotFound
        staff_tokens.revoke(connection, tokens[token_hash])
        desk.audit(connection, "reviews.token_revoked", tokens[token_hash].label)
    return desk.redirect(router.prefix, desk.say("reviews.revoked"))


@router.get("/fufan-extension.zip")
def download(desk: Staff) -> Response:
    """Its manifest names this server, so that nobody has to type the address."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(FOLDER.rglob("*")):
            if path.is_file() and path.name != "manifest.json":
                archive.writestr(path.relative_to(FOLDER).as_posix(), path.read_bytes())
        manifest = json.loads((FOLDER / "manifest.json").read_bytes())
        manifest["host_permissions"] = [f"{desk.request.url.scheme}://{desk.request.url.netloc}/*"]
        archive.writestr("manifest.json", json.dumps(manifest, indent=2))
    return Response(packed.getvalue(), media_type="application/zip")


def _page(desk: Desk, new_token: str = "") -> Response:
    with desk.database.read() as connection:
        tokens = staff_tokens.seen_by(connection, desk.account)
    return desk.render("extension.html", tokens=tokens, new_token=new_token)
