"""The page of "My box". The sets are stored only in the visitor's browser."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.hidden_power import hidden_power_type
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.formats.paste import MAX_PASTE_BYTES, read_paste
from battlecalc.formats.roster import RosterEntry, paste_of
from battlecalc.pages.fight_form.side_inputs import BADGES
from battlecalc.presenters.set_names import hidden_power_name
from dex.catalog import Catalog
from dex.records import Move
from dex.stats import Stats
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.api import error_reply, json_reply
from dex.web.costs import Cost, costs
from dex.web.macros import macros
from dex.web.request import catalog_for

CARDS_AT_ONCE = 48
LABELS_AT_ONCE = 500
_LONGEST_SET = 2000


class MoveChip(NamedTuple):
    name: str
    type: str | None


class Label(msgspec.Struct):
    name: str  # in English, as a paste has it: "Rita (Ralts)"
    level: int | None = None
    species: str = ""


class PasteRequest(msgspec.Struct):
    pokemon: list[RosterEntry]
    for_fight: bool = False


@costs(Cost.LIGHT)
@require_safe
def box(request: HttpRequest) -> HttpResponse:
    # Hoenn's badge, then Kanto's.
    earned_with = (
        _("Stone or Boulder"),
        _("Balance or Soul"),
        _("Mind or Volcano"),
        _("Dynamo or Thunder"),
    )
    context = {
        "games": catalog_for(request).games.values(),
        "badges": zip(BADGES, BADGES.values(), earned_with, strict=True),
        "max_bytes": MAX_PASTE_BYTES,
        "cards_at_once": CARDS_AT_ONCE,
    }
    return render(request, "box/box.jinja", context)


@costs(Cost.HEAVY)
@csrf_exempt
@require_POST
def cards(request: HttpRequest) -> HttpResponse:
    """Takes a JSON list of sets as pastes. Gives each one's card, or null if it cannot be read."""
    return _for_each_set(request, _card, CARDS_AT_ONCE)


@costs(Cost.HEAVY)
@csrf_exempt
@require_POST
def labels(request: HttpRequest) -> HttpResponse:
    """Takes a JSON list of sets as pastes. Gives each one's `Label`, for the browser to store."""
    return _for_each_set(request, _label, LABELS_AT_ONCE)


@costs(Cost.HEAVY)
@csrf_exempt
@require_POST
def paste(request: HttpRequest) -> HttpResponse:
    """Takes a `PasteRequest`, and gives its Pokémon as one paste."""
    try:
        asked = msgspec.json.decode(request.body, type=PasteRequest)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = _("These are not sets of a box, or they are damaged: %(cause)s")
        return error_reply({"body": [message % {"cause": str(error)[:200]}]})
    return json_reply({"paste": paste_of(asked.pokemon, for_fight=asked.for_fight)})


def _for_each_set(
    request: HttpRequest, describe: Callable[[str, Catalog], object], most: int
) -> HttpResponse:
    try:
        texts = msgspec.json.decode(request.body, type=list[str])
    except (msgspec.DecodeError, UnicodeError):
        texts = None
    if texts is None or len(texts) > most:
        message = _("Send a list of at most %(most)s sets.") % {"most": most}
        return error_reply({"body": [message]})
    catalog = catalog_for(request)
    return json_reply([describe(text[:_LONGEST_SET], catalog) for text in texts])


def _label(text: str, catalog: Catalog) -> Label:
    sets = read_paste(text, catalog, most=1).sets
    if not sets:
        return Label(text.partition("\n")[0])
    pokemon, species = sets[0].pokemon, sets[0].pokemon.species
    name = f"{pokemon.nickname} ({species.name})" if pokemon.nickname else species.name
    return Label(name, pokemon.level, species.slug)


def _card(text: str, catalog: Catalog) -> str | None:
    paste = read_paste(text, catalog, most=1)
    if not paste.sets:
        return None
    pokemon = paste.sets[0].overridden()
    stats = CARTRIDGE.stats(pokemon, Field(catalog))
    moves = [_chip(move, pokemon.ivs, catalog) for move in pokemon.moves]
    # A plain `str`, since the JSON encoder takes no subclass of it.
    return "".join(macros("box/card.jinja").card(catalog, pokemon, stats, moves, paste.warnings))


def _chip(move: Move, ivs: Stats, catalog: Catalog) -> MoveChip:
    if move.effect != "hidden-power":
        return MoveChip(move.name_in(active_language()), move.type)
    kind = hidden_power_type(ivs)
    return MoveChip(hidden_power_name(move, kind, catalog, active_language()), kind)
