"""`POST /api/v1/paste`."""

from typing import TypedDict

from django.http import HttpRequest

from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import (
    MAX_PASTE_BYTES,
    PasteTooLarge,
    read_usable_paste,
    write_member,
)
from battlecalc.pages.fight_form.side_inputs import OF_A_SET, SIDE_LAYOUT, SIDE_PARAMS
from battlecalc.pages.fight_form.writing import member_inputs
from dex.records import Named
from dex.translation import gettext as _
from dex.web.api import Refused, api
from dex.web.costs import Cost, costs
from dex.web.decoding import decode
from dex.web.inputs import values_of
from dex.web.params import Invalid
from dex.web.request import catalog_for

SetReply = dict[str, str | int | bool]


class PasteReply(TypedDict):
    sets: list[SetReply]
    warnings: list[str]


@costs(Cost.HEAVY)
@api(methods=("POST",), text_body="Sets or teams in Pokémon Showdown's format, at most 1 MB.")
def paste(request: HttpRequest) -> PasteReply:
    """Reads a paste.

    Each set is one side's calculator parameters without the prefix, with `nickname`, `shiny`,
    `team`, `format`, `hp` and `status` where given, and `text`, the set written out.
    """
    body = request.read(MAX_PASTE_BYTES + 1)
    try:
        if len(body) > MAX_PASTE_BYTES:
            raise PasteTooLarge(_("A paste can be at most 1 MB."))
        read = read_usable_paste(decode(body).text, catalog_for(request))
    except Invalid as error:
        raise Refused("body", str(error)) from error
    return PasteReply(sets=[_set(each) for each in read.sets], warnings=read.warnings)


def _set(pasted: PartyMember) -> SetReply:
    side = values_of(SIDE_LAYOUT, member_inputs(pasted))
    values = {name: value for name, value in side.items() if name.startswith(OF_A_SET)}
    values |= {"team": pasted.team, "format": pasted.format}
    values |= {"hp": 0 if pasted.fainted else pasted.hp, "status": pasted.status}
    plain = {
        name: value.slug if isinstance(value, Named) else value for name, value in values.items()
    }
    given = {
        name: value
        for name, value in plain.items()
        if value is not None
        and value is not False
        and value != ""
        and not _is_reloadeds_default(name, value)
    }
    return given | {"text": write_member(pasted.healed()._replace(origin=""))}


def _is_reloadeds_default(name: str, value: object) -> bool:
    return name.startswith(("riv_", "ntv_")) and value == SIDE_PARAMS[name].default
