"""A side's team: a paste, packed when it goes in a link, or an in-game trainer's."""

import base64
import binascii
import hashlib
import zlib
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battlecalc.builds import trainers_pokemon
from battlecalc.engine.pokemon import Pokemon
from battlecalc.formats.paste import MAX_PASTE_BYTES, Paste, read_usable_paste
from battlecalc.pages.shared.picklists import TRAINERS
from battlecalc.pages.shared.side import BADGES, TRAINER, BadgeInputs
from dex.catalog import Catalog
from dex.records import Trainer
from dex.web.inputs import Inputs, group, layout_of, optional
from dex.web.params import Flag, Invalid, Lookup, Param
from dex.web.query import QueryForm

_PACKED = "z1."  # format 1: zlib, then URL-safe base 64 without padding
# Stands for a paste that is too long for a link. The browser keeps the text under it: see box.js.
_KEPT = "kept."
_MAX_PACKED_LENGTH = 3000


class PastedTeam(NamedTuple):
    text: str
    paste: Paste


_KEPT_BY_THE_BROWSER = PastedTeam("", Paste([], []))


@dataclass(frozen=True)
class TeamPaste(Param[PastedTeam]):
    most: int | None = None  # Reading stops after this many sets.
    widget = "textarea"

    def parse(self, text: str, catalog: Catalog) -> PastedTeam:
        if text.startswith(_KEPT) and text.removeprefix(_KEPT).isalnum():
            return _KEPT_BY_THE_BROWSER
        text = unpacked(text) if text.startswith(_PACKED) else text.replace("\r\n", "\n")
        return PastedTeam(text, read_usable_paste(text, catalog, self.most))

    def link_text(self, value: PastedTeam) -> str:
        return packed(value.text) if value.text else ""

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


_TEAM = TeamPaste(
    gettext_lazy("Team"), placeholder=gettext_lazy("Paste sets in Showdown’s format")
)


class TeamInputs(Inputs):
    pasted: PastedTeam | None = optional(_TEAM, "team")
    trainer: Trainer | None = optional(TRAINER)
    badges: BadgeInputs = group(BadgeInputs)


def team_group(side: str, most: int | None = None) -> TeamInputs:
    """A team among a form's inputs. Of its paste, only the first `most` sets are read."""

    def adapt(name: str, kind: Param[Any]) -> Param[Any]:
        return replace(kind, most=most) if isinstance(kind, TeamPaste) else kind

    return group(TeamInputs, side + "-{}", adapt)


class Team(NamedTuple):
    members: list[Pokemon]
    trainer: Trainer | None = None


def pasted_members(form: QueryForm, name: str, pasted: PastedTeam | None) -> list[Pokemon]:
    """The sets of the parameter `name`. Passes the paste's warnings on to the form."""
    if pasted is None:
        return []
    warnings = pasted.paste.warnings
    if pasted is _KEPT_BY_THE_BROWSER:
        warnings = [_("It was too long for the link. Paste it again.")]
    form.warnings += [f"{form.label(name)}: {warning}" for warning in warnings]
    return [each.pokemon for each in pasted.paste.sets]


def team_from(form: QueryForm, side: str, inputs: TeamInputs) -> Team:
    """The side's paste, or else its trainer's team, or else nobody."""
    name, trainer = f"{side}-team", inputs.trainer
    members = pasted_members(form, name, inputs.pasted)
    if inputs.pasted and inputs.pasted.paste.has_more:
        message = _("%(field)s: only the first six of its Pokémon take part.")
        form.warnings.append(message % {"field": form.label(name)})
    if trainer and members:
        form.warnings.append(f"{form.label(name)}: " + _("The paste is used, not the trainer."))
    elif trainer:
        if not trainer.members:
            message = _("This trainer has %(count)s Pokémon.") % {"count": 0}
            form.add_error(f"{side}-trainer", message)
        return Team([trainers_pokemon(build, form.catalog) for build in trainer.members], trainer)
    return Team(members)


def team_params(side: str) -> dict[str, Param]:
    """Superseded by `team_group`."""
    return {f"{side}-{name}": kind for name, kind in layout_of(TeamInputs).params.items()}


def read_team(form: QueryForm, side: str) -> Team:
    """Superseded by `team_from`."""
    inputs = TeamInputs(pasted=form[f"{side}-team"], trainer=form[f"{side}-trainer"])
    return team_from(form, side, inputs)


def badges_of(form: QueryForm, side: str) -> dict[str, bool]:
    """Superseded by `BadgeInputs.as_state`."""
    return {name: form[f"{side}-{name}"] for name in BADGES}
