"""Sprites that an admin uploaded."""

import hashlib
import io

from django.core.exceptions import ValidationError
from PIL import Image

from dex.models import Species, Sprite
from dex.translation import gettext as _

MAX_BYTES = 2 * 1024 * 1024
MAX_SIDE = 2048
STORED_SIDE = 256
_FORMATS = ("PNG", "GIF", "JPEG", "WEBP", "BMP")


def uploaded_sprite(species_slug: str) -> bytes | None:
    """Its PNG. `Species.sprite_version` in the catalog says, with no query, whether it has one."""
    png = Sprite.objects.filter(species__slug=species_slug).values_list("png", flat=True).first()
    return None if png is None else bytes(png)


def as_png(upload: bytes) -> bytes:
    """Re-encodes the picture as PNG, so that nothing else in the file is ever served."""
    if len(upload) > MAX_BYTES:
        raise ValidationError(_("The picture is over the limit of 2 MB."))
    too_big = ValidationError(_("The picture is over 2,048 pixels on a side."))
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as image:
            if max(image.size) > MAX_SIDE:
                raise too_big
            pixels = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError):
        raise ValidationError(_("This is not a PNG, GIF, JPEG, WebP or BMP picture.")) from None
    pixels.thumbnail((STORED_SIDE, STORED_SIDE))
    pixels.info.clear()
    png = io.BytesIO()
    pixels.save(png, "PNG", optimize=True)
    return png.getvalue()


def store_sprite(species: Species, png: bytes) -> None:
    Sprite(species=species, png=png, version=hashlib.sha256(png).hexdigest()[:16]).save()
