"""Gets the database and the static files ready. Any number of processes may do it at once."""

import fcntl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from calcsite.error_messages import database_error_message
from calcsite.release import release
from dex.models.bookkeeping import bump_revision

Report = Callable[[str], object]

_ADVISORY_LOCK = int.from_bytes(b"calcsite")


@contextmanager
def _file_lock(path: Path) -> Iterator[None]:
    """An exclusive lock, which the system releases if the process dies."""
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


@contextmanager
def _schema_lock() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with _file_lock(Path(f"{connection.settings_dict['NAME']}.lock")):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])


@contextmanager
def explaining_database_errors() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise CommandError(database_error_message(error)) from error


def migrate() -> None:
    try:
        with _schema_lock():
            call_command("migrate", verbosity=0, interactive=False)
    except OSError as error:
        raise DatabaseError(error) from error


def collect_static_files(report: Report) -> None:
    """Runs `collectstatic`, unless it has already run for this release."""
    collected = Path(settings.STATIC_ROOT) / ".release"
    with _file_lock(settings.DATA_DIR / "static.lock"):
        if collected.exists() and collected.read_text() == release():
            return
        report("Collecting static files...")
        collected.unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        bump_revision()  # Browsers cache pickers' lists by revision, and new code may change them.
        collected.write_text(release())
