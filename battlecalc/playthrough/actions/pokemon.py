"""The actions that add a Pokémon to a playthrough, or say what became of one."""

import secrets
from dataclasses import replace
from typing import Literal

from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import PARTY_SIZE
from battlecalc.formats.paste import read_usable_paste
from battlecalc.playthrough.actions.base import (
    Action,
    find_catch,
    read,
    read_level,
    read_nickname,
    read_place,
    text_of,
)
from battlecalc.playthrough.matching import merge
from battlecalc.playthrough.model import ANY_BOX, BY_HAND, MOST_POKEMON, Catch, Playthrough, Slug
from battlecalc.playthrough.owned import as_caught
from battlecalc.playthrough.progress import StoryProgress
from dex.catalog import Catalog
from dex.translation import gettext as _
from dex.web.params import Invalid, Lookup
from dex.web.picklists import SPECIES


class Meet(Action):
    """An encounter, entered by hand."""

    species: str = ""
    place: str = ""
    level: str = ""
    nickname: str = ""
    missed: bool = False

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        place = read_place(self.place, catalog)
        if self.missed and not place:
            raise Invalid(_("Say where it was missed."))
        if self.missed and not self.species.strip():
            playthrough.missed[place] = ""
            return
        species = read(Lookup(_("Pokémon"), SPECIES), self.species, catalog)
        if self.missed:
            playthrough.missed[place] = species.slug
            return
        game = StoryProgress(playthrough, catalog).game.slug
        caught = as_caught(species, read_level(self.level, catalog), game, catalog)
        pokemon = replace(caught, nickname=read_nickname(self.nickname, catalog))
        _add(playthrough, [PartyMember(pokemon)], place)


class Reopen(Action):
    place: Slug

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        playthrough.missed.pop(self.place, None)


class AddSets(Action):
    text: str

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> list[str]:
        paste = read_usable_paste(self.text, catalog, MOST_POKEMON + 1)
        _add(playthrough, paste.sets, place="")
        return paste.warnings


class SetFate(Action):
    key: Slug
    fate: Literal["party", "boxed", "day-care", "dead"]

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        catch = find_catch(playthrough, self.key)
        is_in_party = catch.box is None and not playthrough.is_dead(catch)
        if self.fate == "party" and not is_in_party and _party_size(playthrough) >= PARTY_SIZE:
            raise Invalid(_("The party is full. Box one of its Pokémon first."))
        catch.dead = self.fate == "dead"
        if not catch.dead:
            kept_box = ANY_BOX if catch.box in (None, playthrough.graveyard) else catch.box
            catch.box, catch.gone = None if self.fate == "party" else kept_box, False
            catch.day_care = self.fate == "day-care"
            catch.hp = catch.status = None


class Identify(Action):
    """The answer to whether one that was entered by hand is a Pokémon of the save."""

    key: Slug
    same_as: Slug = ""  # Empty if it is none of them.

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        catch = find_catch(playthrough, self.key)
        if self.same_as in catch.maybe:
            merge(playthrough, catch, find_catch(playthrough, self.same_as))
        catch.maybe = []


class Remove(Action):
    key: Slug

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        playthrough.pokemon.remove(find_catch(playthrough, self.key))


def _party_size(playthrough: Playthrough) -> int:
    return sum(each.box is None and not playthrough.is_dead(each) for each in playthrough.pokemon)


def _add(playthrough: Playthrough, sets: list[PartyMember], place: str) -> None:
    """They fill the party, and then the box."""
    if len(playthrough.pokemon) + len(sets) > MOST_POKEMON:
        raise Invalid(_("A run can have at most %(most)s Pokémon.") % {"most": MOST_POKEMON})
    room = PARTY_SIZE - _party_size(playthrough)
    for count, pasted in enumerate(sets):
        key, box = BY_HAND + secrets.token_hex(6), None if count < room else ANY_BOX
        playthrough.pokemon.append(Catch(key, text_of(pasted), place, box))
    playthrough.missed.pop(place, None)
