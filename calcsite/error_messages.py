"""One-line messages for file and database errors, shown to a host instead of a traceback."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from django.db import connection

_FULL_BELOW_BYTES = 2**20


def file_error_message(error: OSError) -> str:
    cause = error.strerror or str(error)
    return f"Cannot use {error.filename}: {cause}." if error.filename else f"{cause}."


def database_error_message(error: Exception) -> str:
    name, host = (connection.settings_dict[key] for key in ("NAME", "HOST"))
    cause = str(error).strip().partition("\n")[0].rstrip(".")
    if connection.vendor == "sqlite":
        # SQLite says only "unable to open database file" or "disk I/O error".
        cause = _folder_problem(Path(name).parent) or cause
    return f"Cannot use the database {f'{name} on {host}' if host else name}: {cause}."


def _folder_problem(folder: Path) -> str | None:
    with suppress(OSError):
        if shutil.disk_usage(folder).free < _FULL_BELOW_BYTES:
            return "its disk is full"
    if not folder.is_dir():
        return "its folder does not exist"
    return None if os.access(folder, os.W_OK) else "its folder is read-only"
