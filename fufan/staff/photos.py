"""An uploaded picture becomes a dish's photo: upright, small, and without the camera's metadata."""

import hashlib
import io
from typing import BinaryIO

from fufan.restaurant.catalogue import Catalogue
from fufan.staff.changes import Refused
from fufan.storage import photos
from fufan.storage.database import Database

PATH = "/photos/"
LONGEST_SIDE = 800
MOST_MEGAPIXELS = 64


def add(database: Database, upload: BinaryIO, catalogue: Catalogue) -> str:
    """The photo's address. Photos that no dish shows any longer are dropped on the way."""
    picture = _resized(upload)
    name = f"{hashlib.sha256(picture).hexdigest()[:32]}.webp"
    with database.write("photos") as connection:
        photos.forget_all_but(connection, {dish.photo.removeprefix(PATH) for dish in catalogue.dishes})
        photos.save(connection, name, picture)
    return PATH + name


def _resized(upload: BinaryIO) -> bytes:
    from PIL import Image, ImageOps

    try:
        with Image.open(upload, formats=["JPEG", "PNG", "WEBP"]) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise Refused("editing.not_a_photo", limit=MOST_MEGAPIXELS) from error
    written = io.BytesIO()
    upright.save(written, "WEBP", quality=80)
    return written.getvalue()
