"""The catalogs of the packs that a worker has served lately."""

import re
import threading
import time
from collections import OrderedDict
from typing import NamedTuple

from django.conf import settings

from dex.catalog import Catalog
from dex.packs import store
from dex.packs.ids import MAX_ID_LENGTH, key_of, settings_of
from dex.packs.overlay import PackCatalog, completed_rows, pack_catalog

_TRUSTED_SECONDS = 600  # Then the database is asked again, which notes the use.
_ID = re.compile(f"[a-z0-9][a-z0-9._-]{{0,{MAX_ID_LENGTH}}}")


class _Entry(NamedTuple):
    catalog: PackCatalog
    found_at: float


_entries: OrderedDict[str, _Entry] = OrderedDict()  # by id, with the latest used last
_changing = threading.Lock()
_building = threading.Lock()  # Two requests for one pack get one catalog.


def catalog_of_pack(pack_id: str, site: Catalog) -> PackCatalog | None:
    """None if no such pack is kept. It costs no query while the worker has its catalog."""
    if catalog := remembered(pack_id, site):
        return catalog
    if not _ID.fullmatch(pack_id):
        return None
    with _building:
        return remembered(pack_id, site) or _load(pack_id, site)


def finish_with(catalog: Catalog) -> None:
    """After a request. Memos that it made for a catalog which has since aged must not stay."""
    with _changing:
        latest = [each.catalog for each in _entries.values()][-_kept_with_memos() :]
    if catalog.pack_id and catalog not in latest:
        catalog.drop_memos()


def forget_catalogs() -> None:
    with _changing:
        _entries.clear()


def remembered(pack_id: str, site: Catalog) -> PackCatalog | None:
    with _changing:
        entry = _entries.get(pack_id)
        if entry is None or entry.catalog.site_catalog is not site:
            return None
        _put_last(pack_id, entry)
    return entry.catalog if time.monotonic() - entry.found_at < _TRUSTED_SECONDS else None


def _load(pack_id: str, site: Catalog) -> PackCatalog | None:
    pack = store.find(key_of(pack_id))
    if pack is None:
        return None
    types = [row["slug"] for row in completed_rows(pack, "types")]
    wanted = settings_of(pack_id, pack.settings, types)
    if wanted is None:
        return None
    old = _entries.get(pack_id)
    is_current = old is not None and old.catalog.site_catalog is site
    catalog = old.catalog if old and is_current else pack_catalog(pack, site, pack_id, wanted)
    with _changing:
        _put_last(pack_id, _Entry(catalog, time.monotonic()))
    return catalog


def _kept_with_memos() -> int:
    """A catalog takes 2 to 7 MB, and its memos as much again, so only the later half keep them."""
    return (int(settings.PACKS_IN_MEMORY) + 1) // 2


def _put_last(pack_id: str, entry: _Entry) -> None:
    _entries[pack_id] = entry
    _entries.move_to_end(pack_id)
    for older in list(_entries.values())[: -_kept_with_memos()]:
        older.catalog.drop_memos()
    while len(_entries) > settings.PACKS_IN_MEMORY:
        _entries.popitem(last=False)
