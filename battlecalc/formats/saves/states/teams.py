"""A battle's two teams: the parties' records, with what only the battle knows of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from battlecalc.engine.pokemon import MAX_STAT
from battlecalc.fight.mid_battle import Changes
from battlecalc.formats.saves.pokemon import SavedPokemon, status_of
from battlecalc.formats.saves.records import ivs_of
from battlecalc.formats.saves.states.battlers import TRANSFORMED
from battlecalc.formats.saves.states.menu import RawBattler
from dex.games.numbering import Numbering
from dex.records import NO_ITEM

SavedTeam = tuple[SavedPokemon, ...]

# The effects by which a Pokémon can change its own ability or types, and another's ability.
_BORROWERS = frozenset({"metronome", "assist", "mimic", "sketch", "snatch"})
_ABILITY_CHANGERS = _BORROWERS | {"role-play", "trace"}
_TYPE_CHANGERS = _BORROWERS | {
    "conversion",
    "conversion-2",
    "camouflage",
    "color-change",
    "forecast",
}
_SWAPPERS = frozenset({"skill-swap", "metronome"})


def as_it_stands(
    saved: SavedPokemon, raw: RawBattler | None, is_knocked_off: bool, numbering: Numbering
) -> SavedPokemon:
    """`raw` is its working copy, if it is on the field."""
    if raw:
        pokemon = replace(saved.pokemon, item=numbering.items.get(raw.item, NO_ITEM))
        saved = replace(saved, pokemon=pokemon, hp=raw.hp, status=status_of(raw.status))
    elif is_knocked_off:
        saved = replace(saved, pokemon=replace(saved.pokemon, item=NO_ITEM))
    return saved if saved.hp else replace(saved, status=None)


def with_the_games_data(
    saved: SavedPokemon, raw: RawBattler, everyone: Iterable[SavedPokemon], numbering: Numbering
) -> SavedPokemon:
    """Types or an ability that nothing in this battle can have changed are a randomised game's."""
    if raw.conditions & TRANSFORMED or not raw.hp:
        return saved
    ability, types = numbering.abilities.get(raw.ability), _types(raw, numbering)
    own = saved.pokemon
    effects = {each.effect for each in (own.ability, ability, *own.moves) if each}
    may_be_swapped = any(
        move.effect in _SWAPPERS for each in everyone for move in each.pokemon.moves
    )
    if ability and not (effects & _ABILITY_CHANGERS or may_be_swapped):
        saved = replace(saved, pokemon=replace(own, ability=ability))
    if types != own.species.types and not effects & _TYPE_CHANGERS:
        saved = replace(saved, types=types)
    return saved


def changes_of(saved: SavedPokemon, raw: RawBattler, numbering: Numbering) -> Changes:
    own, is_transformed = saved.pokemon, raw.conditions & TRANSFORMED
    species = numbering.species.get(raw.species) if is_transformed else None
    ability, types = numbering.abilities.get(raw.ability), _types(raw, numbering)
    usual_types = species.types if species else saved.types or own.species.types
    known = zip(map(numbering.moves.get, raw.moves), raw.pp, strict=True)
    slots = tuple((move.slug, pp) for move, pp in known if move)
    own_slots = tuple(zip([move.slug for move in own.moves], saved.pp, strict=True))
    stats = tuple(max(1, min(stat, MAX_STAT)) for stat in raw.stats)
    return Changes(
        species=species.slug if species else "",
        ivs=tuple(ivs_of(raw.iv_word)) if species else None,
        stats=None if saved.stats and stats[1:] == saved.stats[1:] else stats,
        types=() if types == usual_types else types,
        ability=ability.slug if ability and ability is not own.ability else "",
        slots=() if slots == own_slots else slots,
    )


def fighters(team: Sequence[SavedPokemon]) -> list[SavedPokemon]:
    """An egg has a slot in the party, and no place in a fight."""
    return [each for each in team if not each.egg]


def _types(raw: RawBattler, numbering: Numbering) -> tuple[str, ...]:
    return tuple(filter(None, dict.fromkeys(map(numbering.types.get, raw.types))))
