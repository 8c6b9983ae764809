"""Serves dishes' photos."""

from fastapi import APIRouter, HTTPException, Response, status

from fufan.api.deps import Identifier, TheAgent
from fufan.staff.photos import PATH
from fufan.storage import photos

router = APIRouter(include_in_schema=False)


@router.get(PATH + "{name}")
def show_photo(agent: TheAgent, name: Identifier) -> Response:
    with agent.database.read() as connection:
        if not (picture := photos.named(connection, name)):
            raise HTTPException(status.HTTP_404_NOT_FOUND)
    # The name is a digest of the picture.
    return Response(picture, headers={"Cache-Control": "public, max-age=31536000, immutable"}, media_type="image/webp")
