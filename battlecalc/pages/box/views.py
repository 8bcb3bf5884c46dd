"""The page of "My box". The sets are stored only in the visitor's browser."""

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
from battlecalc.pages.fight_form.picklists import hidden_power_name
from battlecalc.pages.shared.side import BADGES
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
_LONGEST_SET = 2000


class MoveChip(NamedTuple):
    name: str
    type: str | None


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
    try:
        texts = msgspec.json.decode(request.body, type=list[str])
    except (msgspec.DecodeError, UnicodeError):
        texts = None
    if texts is None or len(texts) > CARDS_AT_ONCE:
        message = _("Send a list of at most %(most)s sets.") % {"most": CARDS_AT_ONCE}
        return error_reply({"body": [message]})
    return json_reply([_card(text[:_LONGEST_SET], catalog_for(request)) for text in texts])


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
