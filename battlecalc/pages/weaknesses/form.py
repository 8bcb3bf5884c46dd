"""The form for a party's weaknesses."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from battlecalc.engine.damage.hidden_power import hidden_power_type
from battlecalc.engine.pokemon import Pokemon
from battlecalc.pages.fight_form import examples
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import FightInputs
from dex.mechanics.matchups import attack_multiplier, multiplier
from dex.mechanics.species import works_for
from dex.records import Move, Type


class Taken(NamedTuple):
    multiplier: float
    by_ability: bool  # The type chart alone gives another.


class TypeRow(NamedTuple):
    type: Type
    taken: list[Taken]  # By each member, from an attack of this type.
    answers: list[Move]  # The party's moves that are super effective on this type.

    @property
    def weak(self) -> int:
        return sum(each.multiplier > 1 for each in self.taken)

    @property
    def resist(self) -> int:
        return sum(0 < each.multiplier < 1 for each in self.taken)

    @property
    def immune(self) -> int:
        return sum(each.multiplier == 0 for each in self.taken)

    @property
    def is_a_hole(self) -> bool:
        return self.weak > self.resist + self.immune


class WeaknessesForm(FightForm):
    inputs: FightInputs
    example = {"a-team": examples.COMPETITIVE_TEAM}
    sides = "a"
    takes_parties = True
    shows_sets = False
    shows_field = False

    @cached_property
    def members(self) -> list[Pokemon]:
        """Those who stand."""
        return [member.overridden() for member in self.fight.a.members if not member.fainted]

    def rows(self) -> list[TypeRow]:
        catalog = self.catalog
        attacks = {
            (move.slug, move.type): move for pokemon in self.members for move in _attacks(pokemon)
        }
        return [
            TypeRow(
                kind,
                [self._taken(kind, pokemon) for pokemon in self.members],
                [m for m in attacks.values() if attack_multiplier(catalog, m, (kind.slug,)) > 1],
            )
            for kind in catalog.types.values()
        ]

    def _taken(self, kind: Type, pokemon: Pokemon) -> Taken:
        types = pokemon.species.types
        ability = pokemon.ability if works_for(pokemon.ability, pokemon.species) else None
        value = multiplier(self.catalog, kind.slug, types, ability)
        return Taken(value, value != multiplier(self.catalog, kind.slug, types, None))


def _attacks(pokemon: Pokemon) -> list[Move]:
    return [
        replace(move, type=hidden_power_type(pokemon.ivs))
        if move.effect == "hidden-power"
        else move
        for move in pokemon.moves
        if move.power
    ]
