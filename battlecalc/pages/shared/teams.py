"""A side's team: a paste, packed when it goes in a link, or an in-game trainer's."""

import base64
import binascii
import hashlib
import zlib
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battlecalc.builds import trainers_pokemon
from battlecalc.engine.pokemon import Pokemon
from battlecalc.formats.paste import MAX_PASTE_BYTES, Paste, read_usable_paste
from battlecalc.pages.shared.picklists import TRAINERS
from battlecalc.pages.shared.side import BADGES
from dex.catalog import Catalog
from dex.records import Trainer
from dex.web.params import Flag, Invalid, Lookup, Param
from dex.web.query import QueryForm

_PACKED = "z1."  # format 1: zlib, then URL-safe base 64 without padding
# Stands for a paste that is too long for a link. The browser keeps the text under it: see box.js.
_KEPT = "kept."
_MAX_PACKED_LENGTH = 3000


class PastedTeam(NamedTuple):
    text: str
    paste: Paste


@dataclass(frozen=True)
class TeamPaste(Param):
    widget = "textarea"

    def parse(self, text: str, catalog: Catalog) -> PastedTeam | None:
        if text.startswith(_KEPT) and text.removeprefix(_KEPT).isalnum():
            return None
        text = unpacked(text) if text.startswith(_PACKED) else text.replace("\r\n", "\n")
        return PastedTeam(text, read_usable_paste(text, catalog))

    def link_text(self, value: PastedTeam) -> str:
        return packed(value.text)

    def shown(self, value: PastedTeam, catalog: Catalog) -> str:
        return value.text


def packed(text: str) -> str:
    data = text.encode(errors="replace")
    encoded = base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")
    if len(encoded) <= _MAX_PACKED_LENGTH:
        return _PACKED + encoded
    return _KEPT + hashlib.sha256(data).hexdigest()[:16]


def unpacked(text: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        compressed = base64.urlsafe_b64decode(text.removeprefix(_PACKED) + "==")
        data = unpacker.decompress(compressed, MAX_PASTE_BYTES + 1)
    except (ValueError, binascii.Error, zlib.error):
        data = b""
    if len(data) <= MAX_PASTE_BYTES and not unpacker.eof:
        raise Invalid(_("The team in this link is damaged or cut short."))
    return data.decode(errors="replace")


def team_params(side: str) -> dict[str, Param]:
    """Drawn by `templates/shared/_team.html`."""
    return {
        f"{side}-team": TeamPaste(
            gettext_lazy("Team"), placeholder=gettext_lazy("Paste sets in Showdown’s format")
        ),
        f"{side}-trainer": Lookup(
            gettext_lazy("Trainer"), TRAINERS, placeholder=gettext_lazy("Search")
        ),
        **{f"{side}-{name}": Flag(title) for name, title in BADGES.items()},
    }


class TrainerForm(QueryForm):
    params = {"b-trainer": Lookup(gettext_lazy("Trainer"), TRAINERS, required=True)}


class Team(NamedTuple):
    members: list[Pokemon]
    trainer: Trainer | None = None


def pasted_members(form: QueryForm, side: str) -> list[Pokemon]:
    """Passes on the paste's warnings."""
    name = f"{side}-team"
    pasted, label = form[name], form.label(name)
    if pasted:
        form.warnings += [f"{label}: {warning}" for warning in pasted.paste.warnings]
        return [each.pokemon for each in pasted.paste.sets]
    if name in form.typed:
        form.warnings.append(f"{label}: " + _("It was too long for the link. Paste it again."))
    return []


def read_team(form: QueryForm, side: str) -> Team:
    """The side's paste, or else its trainer's team, or else nobody."""
    members, trainer = pasted_members(form, side), form[f"{side}-trainer"]
    if trainer and members:
        label = form.label(f"{side}-team")
        form.warnings.append(f"{label}: " + _("The paste is used, not the trainer."))
    elif trainer:
        if not trainer.members:
            form.add_error(
                f"{side}-trainer", _("This trainer has %(count)s Pokémon.") % {"count": 0}
            )
        return Team([trainers_pokemon(build, form.catalog) for build in trainer.members], trainer)
    return Team(members)


def badges_of(form: QueryForm, side: str) -> dict[str, bool]:
    """As fields of `Fighter`."""
    return {name: form[f"{side}-{name}"] for name in BADGES}
