"""The pictures of a side: its party's strip, and the caption of the Pokémon that is out.

They seldom change from one key press to the next, so the last few that were drawn are kept.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from battlecalc import labels
from battlecalc.engine.damage.hidden_power import hidden_power_power, hidden_power_type
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import PARTY_SIZE, Fight, Party
from battlecalc.presenters.set_names import hidden_power_name, set_title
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
    return 100 if hp >= most else min(99, max(min(hp, 1), round(100 * hp / most)))


def seats_of(fight: Fight, party: Party, next_in: int | None) -> tuple[Seat, ...]:
    known = fight.circumstances
    shares_its_side = known.ally if party is fight.a else known.second_trainer
    partner = party.partner if fight.field.doubles and not shares_its_side else None
    roles = {next_in: "next", partner: "partner", party.out: "out"}
    slots = {place: place + 1 for place in range(min(len(party.team), PARTY_SIZE))}
    if party.has_guest:
        slots[party.out] = 0
    return tuple(
        [_seat(fight, party.members[at], slot, roles.get(at, "")) for at, slot in slots.items()]
    )


def _seat(fight: Fight, member: PartyMember, slot: int, role: str) -> Seat:
    pokemon, percent, status = member.pokemon, 100, member.status
    if member.fainted:
        percent, status = 0, None
    elif member.hp:
        percent = percent_left(member.hp, fight.max_hp(member))
    return Seat(slot, pokemon.species, pokemon.nickname, pokemon.level, percent, status, role)


def caption_of(letter: str, party: Party, catalog: Catalog) -> Caption | None:
    if not party.members:
        return None
    member, pokemon, language = party.active, party.active.pokemon, active_language()
    names = [pokemon.nickname]
    ready = catalog.sets.get(member.origin) if member.origin else None
    if ready and ready.build.species == pokemon.species.slug:
        build, own = ready.build, tuple(move.slug for move in pokemon.moves)
        as_built = (build.moves, build.item or "", build.nature, build.evs)
        is_edited = as_built != (own, pokemon.item.slug, pokemon.nature.slug, pokemon.evs)
        names += [set_title(ready, language) + (f" ({_('edited')})" if is_edited else "")]
    elif party.trainer and letter != "b":  # The foe's trainer is named over its strip.
        names.append(trainer_label(party.trainer, catalog, language))
    for move in pokemon.moves:
        if move.effect == "hidden-power":
            name = hidden_power_name(move, hidden_power_type(pokemon.ivs), catalog, language)
            names.append(f"{name} {hidden_power_power(pokemon.ivs)}")
    title = " · ".join(dict.fromkeys(filter(None, names)))
    return Caption(pokemon.species, member.overridden_species().types, title, member.fainted)


class Painter:
    """Draws for one catalog, language and set of sprites."""

    def __init__(self, catalog: Catalog) -> None:
        drawings = macros("fight/party.jinja")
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
