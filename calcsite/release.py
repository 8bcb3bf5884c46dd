"""A short hash that identifies the installed release."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from dex.assets import ASSETS_DIR

_CODE = Path(__file__).resolve().parent.parent
_FOLDERS = (
    *(_CODE / name for name in ("calcsite", "dex", "battlecalc")),
    *(ASSETS_DIR / name for name in ("templates", "static")),
)
_WITH_STATIC_FILES = ("django", "django-htmx", "django-simple-history")


@cache
def release() -> str:
    """Hashes file contents: a git install has no version, and every machine must agree."""
    digest = hashlib.sha256(" ".join(map(version, _WITH_STATIC_FILES)).encode())
    for folder in _FOLDERS:
        for path in sorted(folder.rglob("*")):
            if "__pycache__" not in path.parts and path.is_file():
                digest.update(bytes(path.relative_to(folder.parent)) + b"\0" + path.read_bytes())
    return digest.hexdigest()[:16]
