"""A playthrough's Pokémon, read from their sets."""

from typing import NamedTuple

from battlecalc.engine.pokemon import Pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import read_paste
from battlecalc.playthrough.model import Catch, Playthrough
from dex.catalog import Catalog
from dex.mechanics.species import stages_of
from dex.records import Species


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


def family_of(species: Species, catalog: Catalog) -> str:
    return stages_of(species.form_of or species.slug, catalog)[-1]


def read_set(text: str, catalog: Catalog) -> PartyMember | None:
    return next(iter(read_paste(text, catalog, most=1).sets), None)


def owned_pokemon(playthrough: Playthrough, catalog: Catalog) -> list[OwnedPokemon]:
    return [
        OwnedPokemon(each, read_set(each.text, catalog), playthrough.is_dead(each))
        for each in playthrough.pokemon
    ]
