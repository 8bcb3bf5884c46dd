"""What a fight that was recorded in the planner leaves in the run."""

from typing import Annotated

from msgspec import Meta, Struct

from battlecalc.engine.pokemon import Pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import PARTY_SIZE
from battlecalc.playthrough.actions.base import Action, text_of
from battlecalc.playthrough.actions.run import Beat
from battlecalc.playthrough.model import Catch, Playthrough, Slug, Slugs
from battlecalc.playthrough.owned import (
    OwnedPokemon,
    family_of,
    name_of,
    owned_pokemon,
    read_set,
)
from dex.catalog import Catalog
from dex.translation import gettext as _


class Participant(Struct):
    """One of mine, as the fight left it."""

    text: Annotated[str, Meta(max_length=2000)]  # Its set, with how it stands.
    roster_id: Slug = ""
    key: Slug = ""  # The script finds this from the id.


class Fought(Action):
    beaten: Annotated[list[Slug], Meta(max_length=2)]
    party: Annotated[list[Participant], Meta(max_length=PARTY_SIZE)]
    used: Slugs = []  # From the bag, once for each use.

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> list[str]:
        is_new = not self.beaten or not set(self.beaten) <= set(playthrough.beaten)
        for slug in self.beaten:
            Beat(slug, beaten=True).apply(playthrough, catalog)
        for slug in self.used if is_new else ():
            if playthrough.bag.get(slug):
                playthrough.bag[slug] -= 1
        owned, warnings = owned_pokemon(playthrough, catalog), []
        for each in self.party:
            if not (member := read_set(each.text, catalog)):
                continue
            if found := _find(each.key, member.pokemon, owned, catalog):
                owned.remove(found)
                _take(found.catch, member)
            else:
                message = _("%(name)s is not one of this run’s, so nothing was kept of it.")
                warnings.append(message % {"name": name_of(Catch("", ""), member.pokemon)})
        return warnings


def _take(catch: Catch, member: PartyMember) -> None:
    catch.text, catch.dead = text_of(member), catch.dead or member.fainted
    catch.hp, catch.status = (None, None) if member.fainted else (member.hp, member.status)


def _find(
    key: str, pokemon: Pokemon, owned: list[OwnedPokemon], catalog: Catalog
) -> OwnedPokemon | None:
    """One that a team has raised or taught has no key, so it goes by what those leave alone."""

    def traits(each: Pokemon) -> object:
        return family_of(each.species, catalog), each.nickname, each.nature, each.ivs

    found = [each for each in owned if each.catch.key == key] or [
        each for each in owned if each.pokemon and traits(each.pokemon) == traits(pokemon)
    ]
    for is_likelier in (lambda each: each.can_fight, lambda each: each.is_in_party):
        found = list(filter(is_likelier, found)) or found
    return found[0] if len(found) == 1 else None
