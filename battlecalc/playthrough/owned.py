"""A playthrough's Pokémon, read from their sets."""

from typing import NamedTuple

from battlecalc import builds
from battlecalc.engine.pokemon import ZEROS, Pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import read_paste
from battlecalc.playthrough.model import Catch, Playthrough
from dex.catalog import Catalog
from dex.mechanics.species import stages_of
from dex.records import Species
from dex.translation import active_language
from dex.translation import gettext as _


class OwnedPokemon(NamedTuple):
    catch: Catch
    pasted: PartyMember | None  # None if its species has left the Pokédex.
    is_dead: bool

    @property
    def pokemon(self) -> Pokemon | None:
        return self.pasted.pokemon if self.pasted else None

    @property
    def can_fight(self) -> bool:
        return not (self.is_dead or self.catch.egg)

    @property
    def is_in_party(self) -> bool:
        return self.can_fight and self.catch.box is None


def name_of(catch: Catch, pokemon: Pokemon | None) -> str:
    if catch.egg:
        return _("Egg")
    if pokemon is None:
        return catch.text.partition("\n")[0]
    return pokemon.nickname or pokemon.species.name_in(active_language())


def as_caught(species: Species, level: int, game: str, catalog: Catalog) -> Pokemon:
    """Its IVs are unknown, and perfect ones would make it look too safe."""
    return Pokemon(
        species,
        level,
        ability=builds.first_ability(species, catalog),
        ivs=ZEROS,
        moves=builds.level_moves(species, level, catalog, game),
        friendship=species.friendship,
    )


def family_of(species: Species, catalog: Catalog) -> str:
    return stages_of(species.form_of or species.slug, catalog)[-1]


def read_set(text: str, catalog: Catalog) -> PartyMember | None:
    return next(iter(read_paste(text, catalog, most=1).sets), None)


def owned_pokemon(playthrough: Playthrough, catalog: Catalog) -> list[OwnedPokemon]:
    return [
        OwnedPokemon(each, read_set(each.text, catalog), playthrough.is_dead(each))
        for each in playthrough.pokemon
    ]
