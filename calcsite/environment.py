"""Reads the host's choices from environment variables."""

import os
import secrets
import stat
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured


def choice(name: str, allowed: tuple[str, ...]) -> str:
    """One of `allowed`; the first when the variable is not set."""
    value = os.environ.get(name, "").strip().lower() or allowed[0]
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} is {value!r}; use one of: {', '.join(allowed)}.")
    return value


def flag(name: str, default: bool = False) -> bool:
    off, on = ("0", "false", "no", "off"), ("1", "true", "yes", "on")
    return choice(name, on + off if default else off + on) in on


def number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal():
        raise ImproperlyConfigured(f"{name} is {text!r}; use a whole number.")
    return int(text)


def words(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def data_dir() -> Path:
    """The folder for all that the site writes; never beside the code."""
    home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    path = Path(os.environ.get("CALCSITE_DATA_DIR") or home / "calcsite").expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"CALCSITE_DATA_DIR: cannot make {path}: {error}") from error
    _keep_private(path)
    return path


def _keep_private(path: Path) -> None:
    """Removes group and other permissions, unless it is a sticky folder such as /tmp."""
    with suppress(OSError):  # It may be missing, someone else's, or on a read-only disk.
        mode = stat.S_IMODE(path.stat().st_mode)
        if mode & 0o077 and not mode & stat.S_ISVTX:
            path.chmod(mode & ~0o077)


def _keep_sqlite_private(name: str) -> None:
    """It holds password hashes. SQLite gives new journal files the database's own mode."""
    if name != ":memory:":
        with suppress(OSError):
            Path(name).touch(0o600, exist_ok=False)
        for suffix in ("", "-wal", "-shm"):
            _keep_private(Path(name + suffix))


def database(folder: Path) -> dict[str, Any]:
    """`DATABASE_URL`, or else a SQLite file in `folder`. Connections are kept."""
    sqlite, postgresql = "django.db.backends.sqlite3", "django.db.backends.postgresql"
    chosen: dict[str, Any] = {"ENGINE": sqlite, "NAME": str(folder / "db.sqlite3")}
    if url := os.environ.get("DATABASE_URL", "").strip():
        try:
            chosen = dict(dj_database_url.parse(url))
        except ValueError:
            chosen = {}
    if chosen.get("ENGINE") == sqlite:
        _keep_sqlite_private(chosen["NAME"])
        options = {
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        }
    elif chosen.get("ENGINE") != postgresql:
        raise ImproperlyConfigured(
            "DATABASE_URL must be like postgres://USER:PASSWORD@HOST:PORT/NAME, "
            "with any special character in the password percent-encoded."
        )
    elif not find_spec("psycopg"):
        raise ImproperlyConfigured(
            "PostgreSQL needs the `postgres` extra: pip install 'psycopg[binary]'"
        )
    else:
        options = {"connect_timeout": 5}
    return chosen | {"CONN_MAX_AGE": None, "OPTIONS": options | chosen.get("OPTIONS", {})}


def secret_key(folder: Path) -> str:
    """`CALCSITE_SECRET_KEY`, or else a key made on the first start and kept in `folder`."""
    if key := os.environ.get("CALCSITE_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    try:
        if not path.exists():
            _make_key(path)
        return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        message = f"CALCSITE_DATA_DIR: cannot keep a secret key in {folder}: {error.strerror}."
        raise ImproperlyConfigured(message) from error


def _make_key(path: Path) -> None:
    """Hard-links a finished file, so that two processes starting at once get the same key."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        path.hardlink_to(draft.name)
