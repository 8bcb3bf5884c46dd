"""Internal tables: the revision token, the seeded fixtures and uploads awaiting confirmation."""

import secrets
import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection, models, transaction


class Revision(models.Model):
    """One row, whose token changes in the same transaction as any write to the Pokédex.

    It is random, not a count, so that a rollback or a restored backup cannot bring back a token
    under which a worker has cached other data.
    """

    token = models.CharField(max_length=32)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.token


def current_revision() -> str:
    with connection.cursor() as cursor:
        cursor.execute("SELECT token FROM dex_revision")
        row = cursor.fetchone()
    return str(row[0]) if row else ""


def bump_revision() -> None:
    _upsert_revision("excluded.token")


@contextmanager
def write_lock() -> Iterator[None]:
    """A transaction during which nobody else writes to the Pokédex, on any database."""
    with transaction.atomic():
        _upsert_revision("dex_revision.token")
        yield


def _upsert_revision(token: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO dex_revision (id, token) VALUES (1, %s) "
            f"ON CONFLICT (id) DO UPDATE SET token = {token}",
            [secrets.token_hex(8)],
        )


class SeededTable(models.Model):
    """A table's last fixture, kept to tell a new release's changes from an admin's."""

    name = models.CharField(max_length=50, primary_key=True)
    digest = models.CharField(max_length=64)
    text = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class PendingImport(models.Model):
    """An uploaded file awaiting confirmation, stored here as any machine may get that request."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    uploaded = models.DateTimeField(auto_now_add=True)
    file_name = models.CharField(max_length=255)
    content = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.file_name
