"""One Pokémon of a party: its set, and what stays with it when it leaves the field."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from battlecalc import builds
from battlecalc.builds import MAX_MOVES
from battlecalc.engine.pokemon import ZEROS, Pokemon
from dex.catalog import Catalog
from dex.mechanics.conditions import Status
from dex.mechanics.growth import level_at
from dex.records import ReadySet, Species, Trainer, Type
from dex.stats import Stats

ROSTER_PREFIX = "box-"


class MoveOverride(NamedTuple):
    power: int | None = None
    type: Type | None = None


class Overrides(NamedTuple):
    """What the visitor tries in place of the Pokédex's data."""

    base_stats: Stats = ZEROS  # 0 where the species' own holds.
    types: tuple[Type, ...] = ()
    moves: tuple[MoveOverride, ...] = (MoveOverride(),) * MAX_MOVES


NO_OVERRIDES = Overrides()


class PartyMember(NamedTuple):
    pokemon: Pokemon
    team: str = ""  # The name of the team that it is filed under.
    format: str = ""  # That team's format in Showdown, such as "gen3ou".
    overrides: Overrides = NO_OVERRIDES
    hp: int | None = (
        None  # None when it is full. A faint leaves it alone, so that it can be undone.
    )
    status: Status | None = None
    origin: str = ""  # A ready-made set's slug, or `ROSTER_PREFIX` and its id in the roster.
    fainted: bool = False
    pp_ups: bool = False
    pp: tuple[int | None, ...] = ()  # What each move has left; None where it is full.
    experience: int | None = None  # None at the start of its level.
    traded: bool = False
    pokerus: bool = False  # It has it, or has had it.

    @property
    def roster_id(self) -> str:
        """Empty for a Pokémon that is not one of the visitor's own."""
        is_own = self.origin.startswith(ROSTER_PREFIX)
        return self.origin.removeprefix(ROSTER_PREFIX) if is_own else ""

    def with_hp(self, hp: int | None) -> "PartyMember":
        """An HP of 0 is a faint."""
        return self._replace(fainted=True) if hp == 0 else self._replace(hp=hp, fainted=False)

    def healed(self) -> "PartyMember":
        return self._replace(hp=None, status=None, fainted=False, pp=())

    def with_pp(self, left: Iterable[int | None]) -> "PartyMember":
        """One value for each of its moves."""
        pp = tuple(left)
        return self._replace(pp=() if all(each is None for each in pp) else pp)

    def with_pokemon(self, pokemon: Pokemon) -> "PartyMember":
        """A move that it still knows keeps its PP. Its experience stays if it fits the level."""
        left = dict(zip(self.pokemon.moves, self.pp, strict=False))
        changed = self._replace(pokemon=pokemon).with_pp(map(left.get, pokemon.moves))
        return changed if changed.experience_fits else changed._replace(experience=None)

    @property
    def experience_fits(self) -> bool:
        points, pokemon = self.experience, self.pokemon
        return points is not None and level_at(points, pokemon.species.growth) == pokemon.level

    def overridden_species(self) -> Species:
        species, (base_stats, types, _moves) = self.pokemon.species, self.overrides
        if not (types or any(base_stats)):
            return species
        pairs = zip(base_stats, species.base_stats, strict=True)
        return replace(
            species,
            base_stats=Stats._make(new or old for new, old in pairs),
            types=tuple(each.slug for each in types) or species.types,
        )

    def overridden(self) -> Pokemon:
        """The Pokémon with the overrides written into its species and moves."""
        if self.overrides == NO_OVERRIDES:
            return self.pokemon
        pairs = zip(self.pokemon.moves, self.overrides.moves, strict=False)
        moves = tuple(
            replace(move, power=power or move.power, type=kind.slug if kind else move.type)
            if power or kind
            else move
            for move, (power, kind) in pairs
        )
        return replace(self.pokemon, species=self.overridden_species(), moves=moves)


def trainers_members(trainer: Trainer, catalog: Catalog) -> tuple[PartyMember, ...]:
    """Each is filed under the trainer's slug, by which a paste of them is known as theirs."""

    def build() -> tuple[PartyMember, ...]:
        team = (builds.trainers_pokemon(each, catalog) for each in trainer.members)
        return tuple(PartyMember(pokemon, trainer.slug) for pokemon in team)

    return catalog.memo(("trainer's members", trainer.slug), build)


def ready_member(ready: ReadySet, catalog: Catalog) -> PartyMember:
    return PartyMember(builds.ready_pokemon(ready.build, catalog), origin=ready.slug)


def bare_member(species: Species, level: int, catalog: Catalog, game: str | None) -> PartyMember:
    """A species with no set: its first ability, and its best moves at that level."""
    ability = builds.first_ability(species, catalog)
    moves = builds.sensible_moves(species, level, catalog, game)
    return PartyMember(Pokemon(species, level, ability=ability, moves=moves))
