"""What the type chart says of a defender, and of a set of attacks. No Django."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dex.catalog import Catalog
from dex.mechanics.abilities import THICK_FAT_TYPES, blocks_move, blocks_type
from dex.mechanics.attacks import SET_DAMAGE, TYPELESS
from dex.mechanics.species import works_for
from dex.records import Ability, Move, Species, Type

MoveOrType = Move | Type


def multiplier(
    catalog: Catalog, attacking: str | None, defending: tuple[str, ...], ability: Ability | None
) -> float:
    by_chart = catalog.chart.multiplier(attacking, defending)
    effect = ability.effect if ability else ""
    if blocks_type(effect, attacking, by_chart):
        return 0
    return by_chart / 2 if effect == "thick-fat" and attacking in THICK_FAT_TYPES else by_chart


def damage_taken(
    catalog: Catalog, defending: tuple[str, ...], ability: Ability | None = None
) -> dict[str, float]:
    """The multiplier of each attacking type."""
    return {slug: multiplier(catalog, slug, defending, ability) for slug in catalog.types}


def damage_dealt(catalog: Catalog, attacking: str) -> dict[str, float]:
    return {slug: catalog.chart.multiplier(attacking, (slug,)) for slug in catalog.types}


def working_abilities(catalog: Catalog, species: Species) -> list[Ability]:
    abilities = (catalog.abilities[slug] for slug in species.abilities)
    return [each for each in abilities if works_for(each, species)]


def ability_changes(catalog: Catalog, species: Species) -> dict[Ability, dict[str, float]]:
    """For each of its abilities that changes a match-up, the multipliers that differ."""
    plain = damage_taken(catalog, species.types)
    changes = {
        ability: {
            slug: value
            for slug, value in damage_taken(catalog, species.types, ability).items()
            if value != plain[slug]
        }
        for ability in working_abilities(catalog, species)
    }
    return {ability: changed for ability, changed in changes.items() if changed}


def attack_multiplier(
    catalog: Catalog, attack: MoveOrType, defending: tuple[str, ...], ability: Ability | None = None
) -> float:
    if isinstance(attack, Type):
        return multiplier(catalog, attack.slug, defending, ability)
    if attack.effect in TYPELESS:
        return 1
    by_chart = catalog.chart.multiplier(attack.type, defending)
    if ability and blocks_move(ability.effect, attack, attack.type, by_chart):
        return 0
    value = multiplier(catalog, attack.type, defending, ability)
    return float(value > 0) if attack.effect in SET_DAMAGE else value


def best_multiplier(
    catalog: Catalog,
    attacks: Iterable[MoveOrType],
    defending: tuple[str, ...],
    ability: Ability | None = None,
) -> float:
    return max(attack_multiplier(catalog, attack, defending, ability) for attack in attacks)


class Covered(NamedTuple):
    species: Species
    best: float  # the best of the attacks, against the ability that suits the defender most
    ability: Ability | None  # that ability, if it matters


def coverage(catalog: Catalog, attacks: Sequence[MoveOrType]) -> list[Covered]:
    known: dict[tuple[tuple[str, ...], Ability | None], float] = {}

    def best(species: Species, ability: Ability | None) -> float:
        key = (species.types, ability)
        if key not in known:
            known[key] = best_multiplier(catalog, attacks, *key)
        return known[key]

    def against(species: Species) -> Covered:
        ability = min(
            [None, *working_abilities(catalog, species)], key=lambda each: best(species, each)
        )
        return Covered(species, best(species, ability), ability)

    return [against(species) for species in catalog.species.values()]
