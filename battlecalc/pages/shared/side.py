"""One side's parameters: their definitions, and the way between them and the engine's values."""

from dataclasses import replace
from functools import cache
from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from battlecalc import labels
from battlecalc.builds import MAX_MOVES
from battlecalc.engine.calculation import Side
from battlecalc.engine.conditions import STAGE_KEYS, Field, Stages
from battlecalc.engine.damage.reloaded import MAX_STAGE
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, MAX_NTV, MAX_RIV, MAX_STAT, Fighter, Pokemon
from battlecalc.engine.rules import RuleSet
from battlecalc.engine.strike import Attack
from battlecalc.pages.shared.picklists import NO_TYPE, SECOND_TYPES
from dex.mechanics.attacks import COUNTS
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT
from dex.records import NEUTRAL_NATURE, NO_ITEM, Species
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, STAT_KEYS, Stat, Stats
from dex.web.labels import GENDERS, STAT_ABBREVIATIONS
from dex.web.params import Choice, Flag, Integer, Label, Lookup, Param, ShortLookup, Text
from dex.web.picklists import ABILITIES, HELD_ITEMS, MOVES, NATURES, SPECIES, TYPES

SLOTS = range(1, MAX_MOVES + 1)
MOVE_OPTIONS = ("_n", "_boosted", "_power", "_type")
MAX_HP = 9999

# By the field of `Pokemon` that each fills: the start of its six parameters' names.
SPREAD_PREFIXES = {
    "ivs": "iv_",
    "evs": "ev_",
    "typed_stats": "stat_",
    "rivs": "riv_",
    "ntvs": "ntv_",
}
BADGES = {
    "badge_atk": _("Attack badge"),
    "badge_def": _("Defense badge"),
    "badge_special": _("Special badge"),
    "badge_spe": _("Speed badge"),
}
# Each is also a field of `Fighter`.
_FLAGS = {
    "reflect": _("Reflect"),
    "light_screen": _("Light Screen"),
    "seeded": _("Leech Seed"),
    "cursed": _("Cursed"),
    "identified": _("Identified by Foresight"),
    "helping_hand": _("Helping Hand"),
    "charge": _("Charge"),
    "flash_fire": _("Flash Fire active"),
    "focus_energy": _("Focus Energy"),
    "dire_hit": _("Dire Hit"),
    "partner_plus_minus": _("Partner with Plus or Minus"),
    **BADGES,
}
_STAGE_NAMES = (*(STAT_ABBREVIATIONS[stat] for stat in Stat if stat), _("Acc"), _("Eva"))


def six_params(prefix: str, title: Label, like: Param) -> dict[str, Param]:
    return {
        prefix + stat.key: replace(like, label=format_lazy(title, stat=STAT_ABBREVIATIONS[stat]))
        for stat in Stat
    }


def _move_params(slot: int) -> dict[str, Param]:
    def titled(title: Label) -> Label:
        return format_lazy(title, slot=slot)

    return {
        f"move{slot}": Lookup(
            titled(_("Move {slot}")), MOVES, placeholder=titled(_("Move {slot}"))
        ),
        f"move{slot}_n": Integer(titled(_("Count of move {slot}")), 0, COUNTS["counter"][-1]),
        f"move{slot}_boosted": Flag(titled(_("Move {slot} doubled"))),
        f"move{slot}_power": Integer(titled(_("Power of move {slot}")), 1, 999),
        f"move{slot}_type": ShortLookup(titled(_("Type of move {slot}")), TYPES),
    }


SIDE_PARAMS: dict[str, Param] = {
    "species": Lookup(_("Pokémon"), SPECIES, required=True, always_linked=True),
    "level": Integer(_("Level"), 1, MAX_LEVEL, default=MAX_LEVEL),
    "nature": ShortLookup(_("Nature"), NATURES, default=NEUTRAL_NATURE),
    "ability": Lookup(_("Ability"), ABILITIES, always_linked=True),
    "item": Lookup(_("Item"), HELD_ITEMS, default=NO_ITEM),
    **six_params("iv_", _("{stat} IV"), Integer("", 0, MAX_IV, default=MAX_IV)),
    **six_params("ev_", _("{stat} EVs"), Integer("", 0, MAX_EV, default=0)),
    **six_params("riv_", _("Reloaded {stat} IV"), Integer("", 0, MAX_RIV, default=MAX_RIV)),
    **six_params("ntv_", _("{stat} NTV"), Integer("", 1, MAX_NTV, default=MAX_NTV)),
    **six_params("stat_", _("{stat} stat"), Integer("", 1, MAX_STAT)),
    **six_params("base_", _("Base {stat}"), Integer("", 1, 255)),
    "type1": ShortLookup(_("First type"), TYPES),
    "type2": ShortLookup(_("Second type"), SECOND_TYPES),
    **{
        f"stage_{key}": Integer(
            format_lazy(_("{stat} stage"), stat=name), -MAX_STAGE, MAX_STAGE, default=0
        )
        for key, name in zip(STAGE_KEYS, _STAGE_NAMES, strict=True)
    },
    "gender": Choice(_("Gender"), GENDERS),
    "hp": Integer(_("Current HP"), 1, MAX_HP),
    "status": Choice(_("Status"), labels.STATUSES, placeholder=_("Healthy")),
    "toxic_count": Integer(_("Toxic count"), 1, MAX_TOXIC_COUNT, default=1),
    "friendship": Integer(_("Friendship"), 0, MAX_FRIENDSHIP, default=MAX_FRIENDSHIP),
    "spikes": Integer(_("Layers of Spikes"), 0, 3, default=0),
    **{name: param for slot in SLOTS for name, param in _move_params(slot).items()},
    **{name: Flag(title) for name, title in _FLAGS.items()},
    "intimidate": Flag(_("Its Intimidate has fired")),
    "nickname": Text(_("Nickname"), default=""),
    "shiny": Flag(_("Shiny")),
}


@cache
def _names(side: str, prefix: str, keys: tuple[str, ...] = STAT_KEYS) -> tuple[str, ...]:
    return tuple(f"{side}-{prefix}{key}" for key in keys)


_FLAG_KEYS = tuple(_FLAGS)


def six(values: dict[str, Any], side: str, prefix: str) -> Stats:
    """Six parameters as `Stats`, with 0 for one that has no value."""
    return Stats._make([values[name] or 0 for name in _names(side, prefix)])


def read_pokemon(values: dict[str, Any], side: str) -> Pokemon:
    return Pokemon(
        species=_overridden_species(values, side),
        level=values[f"{side}-level"],
        nature=values[f"{side}-nature"],
        ability=values[f"{side}-ability"],
        item=values[f"{side}-item"],
        moves=tuple([move for slot in SLOTS if (move := values[f"{side}-move{slot}"])]),
        gender=values[f"{side}-gender"],
        friendship=values[f"{side}-friendship"],
        nickname=values[f"{side}-nickname"],
        shiny=values[f"{side}-shiny"],
        **{name: six(values, side, prefix) for name, prefix in SPREAD_PREFIXES.items()},
    )


def read_side(values: dict[str, Any], side: str, rules: RuleSet, field: Field) -> Side:
    pokemon = read_pokemon(values, side)
    flags = zip(_FLAG_KEYS, _names(side, "", _FLAG_KEYS), strict=True)
    fighter = Fighter.of(
        pokemon,
        rules.stats(pokemon, field),
        values[f"{side}-hp"],
        status=values[f"{side}-status"],
        toxic_count=values[f"{side}-toxic_count"],
        stages=Stages._make([values[name] for name in _names(side, "stage_", STAGE_KEYS)]),
        spikes=values[f"{side}-spikes"],
        is_player=side == "a",
        **{key: True for key, name in flags if values[name]},
    )
    attacks = tuple([_attack(values, f"{side}-move{slot}") for slot in SLOTS])
    return Side(pokemon, fighter, attacks, values[f"{side}-intimidate"])


def _attack(values: dict[str, Any], name: str) -> Attack | None:
    if not (move := values[name]):
        return None
    n = values[f"{name}_n"] if move.effect in COUNTS else None
    new_type = values[f"{name}_type"]
    return Attack(
        move, n, values[f"{name}_boosted"], values[f"{name}_power"], new_type and new_type.slug
    )


def _overridden_species(values: dict[str, Any], side: str) -> Species:
    species: Species = values[f"{side}-species"]
    base = six(values, side, "base_")
    first, second = values[f"{side}-type1"], values[f"{side}-type2"]
    if not (first or second or any(base)):
        return species
    types = [first.slug if first else species.types[0]]
    if second is not NO_TYPE:
        types += [second.slug] if second else species.types[1:]
    base = Stats._make(new or old for new, old in zip(base, species.base_stats, strict=True))
    return replace(species, types=tuple(dict.fromkeys(types)), base_stats=base)


def values_of(pokemon: Pokemon) -> dict[str, Any]:
    """A set as the values of a side's parameters, without the prefix."""
    values: dict[str, Any] = {
        name: getattr(pokemon, name)
        for name in (
            *("species", "level", "nature", "ability", "item"),
            *("gender", "friendship", "nickname", "shiny"),
        )
    }
    for name, prefix in SPREAD_PREFIXES.items():
        for key, value in zip(STAT_KEYS, getattr(pokemon, name), strict=True):
            values[prefix + key] = None if name == "typed_stats" and not value else value
    for slot in SLOTS:
        values[f"move{slot}"] = pokemon.moves[slot - 1] if slot <= len(pokemon.moves) else None
    return values


def link_params_of(pokemon: Pokemon, side: str) -> dict[str, str]:
    """A set as one side of a link."""
    return {
        f"{side}-{name}": SIDE_PARAMS[name].link_text(value)
        for name, value in values_of(pokemon).items()
        if value is not None and value != SIDE_PARAMS[name].default
    }
