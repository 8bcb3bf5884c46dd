"""The pictures of a side: its party's strip, and the caption of the Pokémon that is out.

They seldom change from one key press to the next, so the last few that were drawn are kept.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from battlecalc import labels
from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.hidden_power import hidden_power_power, hidden_power_type
from battlecalc.engine.rules import RuleSet
from battlecalc.formats.paste import PastedSet
from battlecalc.pages.fight_form.picklists import hidden_power_name, set_title
from battlecalc.pages.fight_form.team_paste import PARTY_SIZE
from battlecalc.pages.shared.party import Party
from battlecalc.pages.shared.side import SideInputs, overridden_species
from dex import sprites
from dex.catalog import Catalog
from dex.lazy_translation import pgettext_lazy
from dex.mechanics.conditions import Status
from dex.presenters.trainer_labels import trainer_label
from dex.records import Species
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.macros import macros

_REMEMBERED_DRAWINGS = 256
_STATUS_CODES = {
    Status.BURN: pgettext_lazy("status", "BRN"),
    Status.PARALYSIS: pgettext_lazy("status", "PAR"),
    Status.POISON: pgettext_lazy("status", "PSN"),
    Status.TOXIC: pgettext_lazy("status", "TOX"),
    Status.SLEEP: pgettext_lazy("status", "SLP"),
    Status.FREEZE: pgettext_lazy("status", "FRZ"),
}


class Seat(NamedTuple):
    slot: int  # 0 for a Pokémon that is not of a party.
    species: Species
    nickname: str
    level: int
    percent: int  # Of its HP.
    status: Status | None
    role: str  # "out", "partner", "next" or nothing.

    @property
    def status_code(self) -> str:
        return str(_STATUS_CODES[self.status]) if self.status else ""

    @property
    def description(self) -> str:
        name = self.species.name_in(active_language())
        roles = {"partner": _("beside it"), "next": _("comes in next")}
        parts = [
            f"{self.nickname} ({name})" if self.nickname else name,
            _("Lvl %(level)s") % {"level": self.level},
            f"{self.percent}%" if self.percent else _("Fainted"),
            str(labels.STATUSES[self.status]) if self.status else "",
            roles.get(self.role, ""),
        ]
        return ", ".join(filter(None, parts))


class Caption(NamedTuple):
    species: Species
    types: tuple[str, ...]
    title: str  # The name of its set.
    fainted: bool


def percent_left(hp: int, most: int) -> int:
    """It reads 0 or 100 only when it is exactly that."""
    return 100 if hp >= most else min(99, max(bool(hp), round(100 * hp / most)))


def seats_of(party: Party, next_in: int | None, rules: RuleSet, field: Field) -> tuple[Seat, ...]:
    roles = {next_in: "next", party.partner: "partner", party.out: "out"}
    count = 0 if party.is_alone else len(party.own)
    slots = {place: place + 1 for place in range(min(count, PARTY_SIZE))}
    if party.members and party.out >= count:
        slots[party.out] = 0
    return tuple(
        _seat(party.members[place], slot, roles.get(place, ""), rules, field)
        for place, slot in slots.items()
    )


def _seat(member: PastedSet, slot: int, role: str, rules: RuleSet, field: Field) -> Seat:
    pokemon, percent = member.pokemon, 100
    if member.hp is not None:
        percent = percent_left(member.hp, rules.stats(member.overridden(), field).hp)
    return Seat(
        slot, pokemon.species, pokemon.nickname, pokemon.level, percent, member.status, role
    )


def caption_of(letter: str, side: SideInputs, party: Party, catalog: Catalog) -> Caption | None:
    if not side.species:
        return None
    language, names = active_language(), [side.nickname]
    ready = catalog.sets.get(side.origin) if side.origin else None
    if ready and ready.build.species == side.species.slug:
        build, own = ready.build, tuple(each.move.slug for each in side.moves if each.move)
        as_built = (build.moves, build.item or "", build.nature, build.evs)
        is_edited = as_built != (own, side.item.slug, side.nature.slug, side.evs)
        names += [set_title(ready, language) + (f" ({_('edited')})" if is_edited else "")]
    elif party.trainer and letter != "b":  # The foe's trainer is named over its strip.
        names.append(trainer_label(party.trainer, catalog, language))
    for each in side.moves:
        if each.move and each.move.effect == "hidden-power":
            name = hidden_power_name(each.move, hidden_power_type(side.ivs), catalog, language)
            names.append(f"{name} {hidden_power_power(side.ivs)}")
    types = overridden_species(side.species, side).types
    fainted = party.members[party.out].fainted
    title = " · ".join(dict.fromkeys(filter(None, names)))
    return Caption(side.species, types, title, fainted)


class Painter:
    """Draws for one catalog, language and set of sprites."""

    def __init__(self, catalog: Catalog) -> None:
        drawings = macros("shared/party.jinja")
        self._strip = lru_cache(_REMEMBERED_DRAWINGS)(partial(drawings.strip, catalog))
        self._caption = lru_cache(_REMEMBERED_DRAWINGS)(partial(drawings.caption, catalog))

    def strip(self, letter: str, seats: tuple[Seat, ...]) -> str:
        html: str = self._strip(letter, seats)
        return html

    def caption(self, caption: Caption | None) -> str:
        html: str = self._caption(*caption) if caption else ""
        return html


def painter_for(catalog: Catalog) -> Painter:
    key = ("painter", active_language(), sprites.installed().version)
    return catalog.memo(key, lambda: Painter(catalog))
