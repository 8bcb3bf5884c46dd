"""Reads the host's choices from environment variables."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def choice(name: str, allowed: tuple[str, ...]) -> str:
    """One of `allowed`; the first when the variable is not set."""
    value = os.environ.get(name, "").strip().lower() or allowed[0]
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} is {value!r}; use one of: {', '.join(allowed)}.")
    return value


def flag(name: str) -> bool:
    return choice(name, ("0", "false", "no", "off", "1", "true", "yes", "on")) in (
        ("1", "true", "yes", "on")
    )


def words(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def data_dir() -> Path:
    """The folder for all that the site writes; never beside the code."""
    home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    path = Path(os.environ.get("CALCSITE_DATA_DIR") or home / "calcsite").expanduser().resolve()
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"CALCSITE_DATA_DIR: cannot make {path}: {error}") from error
    return path


def secret_key(folder: Path) -> str:
    """`CALCSITE_SECRET_KEY`, or else a key made on the first start and kept in `folder`."""
    if key := os.environ.get("CALCSITE_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    if not path.exists():
        # Linking a finished file lets two first starts agree on one whole key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()
