"""The input for a sprite or a logo, which keeps the picture when its form is refused."""

import base64
import io
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string

from dex.lazy_translation import gettext_lazy
from dex.sprites.uploads import MAX_BYTES, as_png


class _PictureInput(forms.FileInput):
    """A browser never refills a file input, so the picture travels back in a tick box."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        if upload := files.get(name):
            return upload
        try:
            kept = base64.b64decode(data.get(f"{name}_kept", ""))
        except ValueError:
            return None
        return io.BytesIO(kept) if kept else None

    def render(self, name: str, value: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            kept = base64.b64encode(_png_of(value)).decode() if value else ""
        except ValidationError:
            kept = ""
        context = {"input": super().render(name, None, *args, **kwargs), "name": name, "kept": kept}
        return render_to_string("admin/dex/picture_input.html", context)


class PictureField(forms.Field):
    """Its clean value is a PNG's bytes, or None."""

    widget = _PictureInput

    def __init__(self, label: Any) -> None:
        help_text = gettext_lazy("PNG, GIF, JPEG, WebP or BMP, up to 2 MB.")
        super().__init__(label=label, required=False, help_text=help_text)

    def to_python(self, value: Any) -> bytes | None:
        return _png_of(value) if value else None

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(data)


def _png_of(file: Any) -> bytes:
    file.seek(0)
    return as_png(file.read(MAX_BYTES + 1))
