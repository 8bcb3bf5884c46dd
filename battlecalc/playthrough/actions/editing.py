"""The actions that edit one Pokémon's set."""

from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta

from battlecalc import builds
from battlecalc.engine.battle.setup import max_pp
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, MAX_MOVES, ZEROS, Pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import read_usable_paste
from battlecalc.formats.saves.pokemon import computed_stats
from battlecalc.playthrough.actions.base import (
    Action,
    find_catch,
    read,
    read_level,
    read_nickname,
    read_optional,
    read_place,
    text_of,
)
from battlecalc.playthrough.model import Playthrough, Slug
from battlecalc.playthrough.owned import read_set
from dex.catalog import Catalog
from dex.mechanics.conditions import Status
from dex.mechanics.growth import experience_for
from dex.records import NO_ITEM, Gender, Move
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, Stat, Stats
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.stat_words import SHORT_NAMES
from dex.web.params import Choice, Integer, Invalid, Lookup
from dex.web.picklists import ABILITIES, HELD_ITEMS, MOVES, NATURES, SPECIES

_ByStat = Annotated[list[str], Meta(min_length=6, max_length=6)]
_ByMove = Annotated[list[str], Meta(min_length=MAX_MOVES, max_length=MAX_MOVES)]


class Edit(Action):
    """The whole form of a set. Empty PP and HP are full, and empty experience is its level's."""

    key: Slug
    species: str
    level: str
    nature: str
    ability: str
    ivs: _ByStat
    evs: _ByStat
    moves: _ByMove
    pp: _ByMove
    friendship: str
    nickname: str = ""
    item: str = ""
    gender: Literal["", "male", "female", "none"] = ""
    experience: str = ""
    traded: bool = False
    hp: str = ""
    status: str = ""
    place: str = ""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        catch = find_catch(playthrough, self.key)
        old = read_set(catch.text, catalog)
        if old is None:
            raise Invalid(_("That Pokémon is no longer in the run."))
        pp = self._pp_by_move(catalog)
        pokemon = replace(self._pokemon(old.pokemon, catalog), moves=tuple(pp))
        experience = self._experience(old, pokemon, catalog)
        member = old._replace(pokemon=pokemon, experience=experience, traded=self.traded)
        text = text_of(member.with_pp(pp.values()))
        again = read_set(text, catalog)
        if again is None or again.pokemon.species is not pokemon.species:
            raise Invalid(_("Nickname: a set cannot hold this one. Choose another."))
        full_hp = pokemon.typed_stats.hp or computed_stats(pokemon).hp
        hp = read_optional(Integer(_("HP"), 0, full_hp), self.hp, catalog)
        statuses = Choice(_("Status"), {each: each.value for each in Status})
        status, place = (
            read_optional(statuses, self.status, catalog),
            read_place(self.place, catalog),
        )
        catch.text, catch.place = text, place
        catch.hp, catch.status = None if hp == full_hp else hp, status

    def _pokemon(self, old: Pokemon, catalog: Catalog) -> Pokemon:
        species = read(Lookup(_("Pokémon"), SPECIES), self.species, catalog)
        ability = read(Lookup(_("Ability"), ABILITIES), self.ability, catalog)
        if species is not old.species and ability is old.ability:
            ability = builds.ability_in_same_slot(old, species, catalog)
        new = replace(
            old,
            species=species,
            nickname=read_nickname(self.nickname, catalog),
            level=read_level(self.level, catalog),
            nature=read(Lookup(_("Nature"), NATURES), self.nature, catalog),
            ability=ability,
            item=read_optional(Lookup(_("Item"), HELD_ITEMS), self.item, catalog) or NO_ITEM,
            gender=Gender(self.gender) if self.gender else None,
            friendship=read(Integer(_("Friendship"), 0, MAX_FRIENDSHIP), self.friendship, catalog),
            ivs=_spread(_("IVs"), MAX_IV, self.ivs, catalog),
            evs=_spread(_("EVs"), MAX_EV, self.evs, catalog),
        )
        has_same_stats = computed_stats(new) == computed_stats(old)
        return new if has_same_stats else replace(new, typed_stats=ZEROS)

    def _pp_by_move(self, catalog: Catalog) -> dict[Move, int | None]:
        known = {}
        for name, left in zip(self.moves, self.pp, strict=True):
            if move := read_optional(Lookup(_("Move"), MOVES), name, catalog):
                label = f"{move.name_in(active_language())}, {_('PP')}"
                known[move] = read_optional(Integer(label, 0, max_pp(move, True)), left, catalog)
        return known

    def _experience(self, old: PartyMember, pokemon: Pokemon, catalog: Catalog) -> int | None:
        """Points that were left as they stood give way to a new level."""
        if self.experience.strip() == str(old.experience):
            return old.experience
        level, growth = pokemon.level, pokemon.species.growth
        least = experience_for(level, growth)
        most = least if level == MAX_LEVEL else experience_for(level + 1, growth) - 1
        return read_optional(Integer(_("Experience"), least, most), self.experience, catalog)


class Rewrite(Action):
    key: Slug
    text: str
    place: str = ""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        catch, paste = find_catch(playthrough, self.key), read_usable_paste(self.text, catalog, 2)
        if len(paste.sets) > 1 or paste.warnings:
            raise Invalid(" ".join(paste.warnings) or _("This must be exactly one set."))
        catch.text, catch.place = text_of(paste.sets[0]), read_place(self.place, catalog)


class SetLevel(Action):
    key: Slug
    level: str

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        catch, level = find_catch(playthrough, self.key), read_level(self.level, catalog)
        if pasted := read_set(catch.text, catalog):
            grown = replace(pasted.pokemon, level=level, typed_stats=ZEROS)
            catch.text, catch.hp = text_of(pasted.with_pokemon(grown)), None


def _spread(title: str, most: int, texts: list[str], catalog: Catalog) -> Stats:
    return Stats._make(
        read_optional(Integer(f"{title}, {_(SHORT_NAMES[stat])}", 0, most), text, catalog) or 0
        for stat, text in zip(Stat, texts, strict=True)
    )
