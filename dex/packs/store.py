"""Keeps visitors' packs within the host's limits, and finds any stored pack by its key."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Sum
from django.utils import timezone
from django.utils.crypto import salted_hmac

from dex.catalog import Catalog
from dex.models import PublishedPack, VisitorsPack
from dex.models.bookkeeping import write_lock
from dex.packs.ids import is_digest
from dex.packs.pack import BadPack, Pack

MOST_NEW_PACKS = 20  # from one address, in a day
A_DAY = timedelta(days=1)


class TooManyPacks(Exception):
    pass


class NoRoom(Exception):
    """Nobody's pack makes way for a new one before its time is up."""


def keep(pack: Pack, address: str) -> None:
    """One that is already kept counts against no limit, and its time starts again."""
    now, digest, content = timezone.now(), pack.digest, pack.to_bytes()
    creator = salted_hmac("pack creator", address, algorithm="sha256").hexdigest()[:32]
    packs = VisitorsPack.objects
    with write_lock():
        if packs.filter(digest=digest).update(used=now):
            return
        prune()
        if packs.filter(creator=creator, created__gt=now - A_DAY).count() >= MOST_NEW_PACKS:
            raise TooManyPacks
        taken = packs.aggregate(total=Sum("size", default=0))["total"]
        if taken + len(content) > settings.PACKS_MB * 2**20:
            raise NoRoom
        size = len(content)
        packs.create(
            digest=digest, content=content, size=size, creator=creator, created=now, used=now
        )


def prune() -> None:
    VisitorsPack.objects.filter(used__lt=timezone.now() - _lifetime()).only("digest").delete()


def _lifetime() -> timedelta:
    """A day more than is promised, since a use is noted only once a day."""
    return timedelta(days=settings.PACK_DAYS) + A_DAY


def find(key: str) -> Pack | None:
    """By a visitor's pack's digest, or a published one's slug. It counts as a use."""
    content = _visitors(key) if is_digest(key) else _published(key)
    try:
        return Pack.from_bytes(bytes(content)) if content else None
    except BadPack:  # It was stored by a later release.
        return None


def _published(slug: str) -> bytes | memoryview | None:
    return PublishedPack.objects.filter(slug=slug).values_list("content", flat=True).first()


def _visitors(digest: str) -> bytes | memoryview | None:
    now = timezone.now()
    rows = VisitorsPack.objects.filter(digest=digest, used__gte=now - _lifetime())
    found = rows.values_list("content", "used").first() if settings.VISITORS_PACKS else None
    if found is None:
        return None
    content, used = found
    if used < now - A_DAY:
        rows.update(used=now)
    return content


def published_names(catalog: Catalog) -> dict[str, str]:
    """By slug. Publishing changes the revision, so the site's catalog can keep them."""
    return catalog.site_catalog.memo(
        "published packs", lambda: dict(PublishedPack.objects.values_list("slug", "name"))
    )
