"""What the type chart says of a defender, and of a set of attacks. No Django."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dex.abilities import TYPE_BLOCKERS
from dex.catalog import Catalog
from dex.records import Ability, Move, Species, Type

_HALVED_BY_THICK_FAT = ("fire", "ice")

# Effects whose damage the chart can block but not scale, and those that it does not touch.
UNSCALED_EFFECTS = frozenset(
    {
        "bide",
        "counter",
        "endeavor",
        "fixed-20",
        "fixed-40",
        "halve-hp",
        "level-damage",
        "mirror-coat",
        "one-hit-ko",
        "psywave",
    }
)
TYPELESS_EFFECTS = frozenset({"beat-up", "confusion-self-hit", "delayed-hit", "struggle"})
# Effects that choose the move's type in battle.
CHANGING_TYPE_EFFECTS = frozenset({"hidden-power", "weather-ball"})

Attack = Move | Type


def multiplier(
    catalog: Catalog, attacking: str | None, defending: tuple[str, ...], ability: Ability | None
) -> float:
    by_chart = catalog.chart.multiplier(attacking, defending)
    effect = ability.effect if ability else ""
    if TYPE_BLOCKERS.get(effect, "") == attacking or (effect == "wonder-guard" and by_chart <= 1):
        return 0
    return by_chart / 2 if effect == "thick-fat" and attacking in _HALVED_BY_THICK_FAT else by_chart


def damage_taken(
    catalog: Catalog, defending: tuple[str, ...], ability: Ability | None = None
) -> dict[str, float]:
    """The multiplier of each attacking type."""
    return {slug: multiplier(catalog, slug, defending, ability) for slug in catalog.types}


def damage_dealt(catalog: Catalog, attacking: str) -> dict[str, float]:
    return {slug: catalog.chart.multiplier(attacking, (slug,)) for slug in catalog.types}


def working_abilities(catalog: Catalog, species: Species) -> list[Ability]:
    abilities = (catalog.abilities[slug] for slug in species.abilities)
    own = {species.slug, species.form_of}
    return [each for each in abilities if not each.holders or own & each.holders]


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
    catalog: Catalog, attack: Attack, defending: tuple[str, ...], ability: Ability | None = None
) -> float:
    if isinstance(attack, Type):
        return multiplier(catalog, attack.slug, defending, ability)
    if attack.effect in TYPELESS_EFFECTS:
        return 1
    if ability and ability.effect == "soundproof" and "sound" in attack.flags:
        return 0
    if ability and ability.effect == "damp" and attack.effect == "explosion":
        return 0
    if ability and ability.effect == "sturdy" and attack.effect == "one-hit-ko":
        return 0
    value = multiplier(catalog, attack.type, defending, ability)
    return float(value > 0) if attack.effect in UNSCALED_EFFECTS else value


def best_multiplier(
    catalog: Catalog,
    attacks: Iterable[Attack],
    defending: tuple[str, ...],
    ability: Ability | None = None,
) -> float:
    return max(attack_multiplier(catalog, attack, defending, ability) for attack in attacks)


class Covered(NamedTuple):
    species: Species
    best: float  # the best of the attacks, against the ability that suits the defender most
    ability: Ability | None  # that ability, if it matters


def coverage(catalog: Catalog, attacks: Sequence[Attack]) -> list[Covered]:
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
