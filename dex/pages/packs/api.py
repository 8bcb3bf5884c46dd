"""Packs."""

from collections.abc import Mapping
from typing import TypedDict

from django.conf import settings
from django.http import HttpRequest

from dex.catalog import Catalog
from dex.imports.uploads import read_upload
from dex.packs import store
from dex.packs.ids import id_of, key_of
from dex.packs.live import catalog_of_pack
from dex.packs.overlay import PackCatalog
from dex.packs.pack import Pack, PackKind
from dex.pages.packs.form import SettingsForm
from dex.spreadsheets.problems import ImportRefused
from dex.translation import gettext as _
from dex.web.api import Refused, api
from dex.web.costs import Cost, body_length, costs
from dex.web.packs import missing_pack_message, notes_of, packs_are_off_message
from dex.web.query import query_data
from dex.web.request import catalog_for


class SettingsReply(TypedDict):
    physical: list[str]
    critical_multiplier: float
    critical_odds: list[int]
    badge_boosts: bool
    explosion_halves_defense: bool
    split_by_move: bool


class PackReply(TypedDict):
    pack: str
    game: str  # the cartridge that it stands in for, by whose slug its trainers go
    versions: list[str]
    name: str
    kind: PackKind
    settings: SettingsReply
    notes: list[str]


@costs(Cost.GAME_FILE)
@api(SettingsForm, methods=("POST",), file_body="A game's .gba file, or a ZIP of one: up to 32 MB.")
def create(request: HttpRequest) -> PackReply:
    """Reads a randomised game or a hack. Give its `pack` to any other route, or to a page.

    The server keeps the game's numbers and names, and never the file. The parameters say what the
    game has changed in its code, which cannot be read.
    """
    if not settings.VISITORS_PACKS:
        raise Refused("body", packs_are_off_message(), 403)
    try:
        pack = read_upload(request, body_length(request))
    except ImportRefused as error:
        raise Refused("body", str(error)) from None
    _keep(pack, request.META.get("REMOTE_ADDR", ""))
    return _reply(pack.digest, query_data(request), catalog_for(request))


class _AnyPacksForm(SettingsForm):
    """Its types are those of a pack that only the path names, so the handler checks them."""

    def prepare(self) -> None:
        self.ignore_error("physical")


@costs(Cost.HEAVY)
@api(_AnyPacksForm, methods=("GET", "POST"))
def describe(form: SettingsForm, pack: str) -> PackReply:
    """A pack's name, settings and notes. With parameters, `pack` is the same game with those."""
    return _reply(pack, form.data, form.catalog)


def _keep(pack: Pack, address: str) -> None:
    try:
        store.keep(pack, address)
    except store.TooManyPacks:
        message = _("An address can bring %(most)s new games a day. Try again tomorrow.")
        raise Refused("body", message % {"most": store.MOST_NEW_PACKS}, 429) from None
    except store.NoRoom:
        message = _("This site has no room for another game. Tell its host, or try another day.")
        raise Refused("body", message, 507) from None


def _catalog(pack_id: str, site: Catalog) -> PackCatalog:
    if catalog := catalog_of_pack(pack_id, site):
        return catalog
    raise Refused("pack", missing_pack_message(pack_id), 404)


def _reply(pack_id: str, changes: Mapping[str, str], site: Catalog) -> PackReply:
    catalog = _catalog(pack_id, site)
    form, pack = SettingsForm(changes, catalog), catalog.pack
    for name, why in form.errors.items():
        raise Refused(name, " ".join(why))
    now = form.applied_to(pack.settings)
    return PackReply(
        pack=id_of(key_of(pack_id), catalog.stored_settings, now),
        game=pack.game,
        versions=list(pack.versions),
        name=catalog.name,
        kind=pack.kind,
        settings=SettingsReply(
            physical=[slug for slug in catalog.types if slug in now.physical_types],
            critical_multiplier=round(now.critical_multiplier, 2),
            critical_odds=list(now.critical_odds),
            badge_boosts=now.badge_boosts,
            explosion_halves_defense=now.explosion_halves_defense,
            split_by_move=now.split_by_move,
        ),
        notes=notes_of(pack),
    )
