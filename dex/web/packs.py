"""Puts a request under the pack that it names: its catalog, and every link that it makes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.http import HttpRequest

from dex.catalog import Catalog
from dex.packs.live import catalog_of_pack, finish_with
from dex.packs.pack import Pack
from dex.translation import gettext as _
from dex.web.links import use_pack
from dex.web.params import quoted
from dex.web.request import catalog_for


def find_catalog(request: HttpRequest, pack_id: str) -> Catalog | None:
    """With no id, the site's own. None if there is no such pack."""
    site = catalog_for(request).site_catalog
    return catalog_of_pack(pack_id, site) if pack_id else site


@contextmanager
def under(catalog: Catalog, request: HttpRequest) -> Iterator[None]:
    """The two change together, since a catalog keeps HTML that has links in it."""
    before = catalog_for(request)
    vars(request)["catalog"] = catalog
    try:
        with use_pack(catalog.pack_id):
            yield
    finally:
        vars(request)["catalog"] = before
        finish_with(catalog)


def notes_of(pack: Pack) -> list[str]:
    """The first says what no importer can know."""
    unseen = _(
        "Only the game’s tables were read. Changes to its code cannot be seen, so every formula "
        "is the cartridge’s, except as you set it here."
    )
    return [unseen, *map(str, pack.notes)]


def missing_pack_message(pack_id: str) -> str:
    message = _("This site does not have the game %(pack)s.") % {"pack": quoted(pack_id)}
    if not settings.VISITORS_PACKS:
        return f"{message} {packs_are_off_message()}"
    advice = _(
        "A game that nobody has used for %(days)s days is forgotten. Drop its file on My run "
        "again, and its runs and links work as before."
    )
    return f"{message} {advice % {'days': settings.PACK_DAYS}}"


def packs_are_off_message() -> str:
    return _("The host has turned visitors’ own games off.")
