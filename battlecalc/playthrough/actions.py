"""What a visitor can do to a playthrough. Each action changes it in place.

Their fields are the inputs of the page's forms, as text.
"""

import secrets
from dataclasses import replace
from typing import Literal, TypeVar

from msgspec import Struct, field

from battlecalc import builds
from battlecalc.engine.conditions import BattleStyle
from battlecalc.engine.pokemon import ZEROS, Pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import PARTY_SIZE
from battlecalc.formats.paste import read_usable_paste, write_member
from battlecalc.formats.saves.reading import BOXES
from battlecalc.playthrough.model import (
    ANY_BOX,
    BY_HAND,
    MOST_POKEMON,
    Catch,
    Name,
    Playthrough,
    SaveSummary,
    Slug,
)
from battlecalc.playthrough.owned import read_set
from battlecalc.playthrough.progress import StoryProgress, badge_of
from battlecalc.playthrough.saves import apply_save
from dex.catalog import Catalog
from dex.stats import MAX_LEVEL, Stats
from dex.translation import gettext as _
from dex.web.params import Integer, Invalid, Lookup, Param, Text
from dex.web.picklists import SPECIES

T = TypeVar("T")

# What is entered by hand has no IVs of its own, and perfect ones would make it look too safe.
_UNKNOWN_IVS = Stats.all(0)
_LONGEST_SET = 1000


class Action(Struct, tag_field="do", tag=str.lower):
    def apply(self, playthrough: Playthrough, catalog: Catalog) -> list[str] | None:
        """Returns any warnings about its input. Raises `Invalid`."""
        raise NotImplementedError


class Look(Action):
    """Changes nothing, for a page that is only drawn."""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        pass


class TakeSave(Action):
    summary: SaveSummary = field(name="reading")

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> list[str]:
        apply_save(playthrough, self.summary)
        return self.summary.warnings


class SetUp(Action):
    name: Name
    version: Slug
    starter: Slug = ""
    player: Slug = ""
    graveyard: str = ""
    style: BattleStyle | None = None

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        playthrough.name, playthrough.version = self.name.strip(), self.version
        playthrough.starter, playthrough.player = self.starter, self.player
        playthrough.style = self.style or playthrough.style
        if self.graveyard:
            playthrough.graveyard = _read(
                Integer(_("Graveyard"), 0, BOXES), self.graveyard, catalog
            )


class Clauses(Action):
    duplicates: bool = False
    repel: str = ""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        level = Integer(_("Repel"), 1, MAX_LEVEL)
        playthrough.repel_level = _read(level, self.repel, catalog) if self.repel.strip() else None
        playthrough.duplicates_clause = self.duplicates


class Beat(Action):
    trainer: Slug
    beaten: bool = False
    all_before: bool = False

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        story, trainer = (
            StoryProgress(playthrough, catalog).story,
            catalog.trainers.get(self.trainer),
        )
        if trainer is None or trainer not in story:
            raise Invalid(_("That trainer is not in this run’s game."))
        # Two who fight side by side are beaten together.
        pair = [each for each in story if each is trainer or each.slug == trainer.partner]
        if self.all_before or self.beaten:
            won = story[: story.index(trainer)] if self.all_before else pair
            new = [each.slug for each in won if each.slug not in playthrough.beaten]
            playthrough.beaten, playthrough.ticked = (
                playthrough.beaten + new,
                playthrough.ticked + new,
            )
        else:
            slugs = {each.slug for each in pair}
            playthrough.beaten = [slug for slug in playthrough.beaten if slug not in slugs]
            playthrough.ticked = [slug for slug in playthrough.ticked if slug not in slugs]
            playthrough.badges = [
                badge for badge in playthrough.badges if badge != badge_of(trainer)
            ]


class Meet(Action):
    """An encounter, entered by hand."""

    species: str = ""
    place: str = ""
    level: str = ""
    nickname: str = ""
    missed: bool = False

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        place = _place(self.place, catalog)
        if self.missed and not place:
            raise Invalid(_("Say where it was missed."))
        if self.missed and not self.species.strip():
            playthrough.missed[place] = ""
            return
        species = _read(Lookup(_("Pokémon"), SPECIES), self.species, catalog)
        if self.missed:
            playthrough.missed[place] = species.slug
            return
        level = _level(self.level, catalog)
        nickname = self.nickname.strip() and _read(Text(_("Nickname"), 20), self.nickname, catalog)
        pokemon = Pokemon(
            species,
            level,
            ability=builds.first_ability(species, catalog),
            ivs=_UNKNOWN_IVS,
            moves=builds.level_moves(
                species, level, catalog, StoryProgress(playthrough, catalog).game.slug
            ),
            friendship=species.friendship,
            nickname=nickname,
        )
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


class Rewrite(Action):
    key: Slug
    text: str
    place: str = ""

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        catch, paste = _catch(playthrough, self.key), read_usable_paste(self.text, catalog, 2)
        if len(paste.sets) > 1 or paste.warnings:
            raise Invalid(" ".join(paste.warnings) or _("This must be exactly one set."))
        catch.text, catch.place = _text(paste.sets[0]), _place(self.place, catalog)


class SetLevel(Action):
    key: Slug
    level: str

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        catch, level = _catch(playthrough, self.key), _level(self.level, catalog)
        if pasted := read_set(catch.text, catalog):
            grown = replace(pasted.pokemon, level=level, typed_stats=ZEROS)
            catch.text, catch.hp = _text(pasted.with_pokemon(grown)), None


class SetFate(Action):
    key: Slug
    fate: Literal["party", "boxed", "dead"]

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        catch = _catch(playthrough, self.key)
        is_in_party = catch.box is None and not playthrough.is_dead(catch)
        if self.fate == "party" and not is_in_party and _party_size(playthrough) >= PARTY_SIZE:
            raise Invalid(_("The party is full. Box one of its Pokémon first."))
        catch.dead = self.fate == "dead"
        if not catch.dead:
            kept_box = ANY_BOX if catch.box in (None, playthrough.graveyard) else catch.box
            catch.box, catch.gone = None if self.fate == "party" else kept_box, False
            catch.hp = catch.status = None


class Remove(Action):
    key: Slug

    def apply(self, playthrough: Playthrough, catalog: Catalog) -> None:
        playthrough.pokemon.remove(_catch(playthrough, self.key))


AnyAction = (
    Look
    | TakeSave
    | SetUp
    | Clauses
    | Beat
    | Meet
    | Reopen
    | AddSets
    | Rewrite
    | SetLevel
    | SetFate
    | Remove
)


def _read(kind: Param[T], text: str, catalog: Catalog) -> T:
    try:
        if not text.strip():
            raise Invalid(_("This is required."))
        return kind.parse(text.strip(), catalog)
    except Invalid as error:
        raise Invalid(f"{kind.label}: {error}") from None


def _level(text: str, catalog: Catalog) -> int:
    return _read(Integer(_("Level"), 1, MAX_LEVEL), text, catalog)


def _place(text: str, catalog: Catalog) -> str:
    if text and text not in catalog.locations:
        raise Invalid(_("That place is no longer in the Pokédex."))
    return text


def _catch(playthrough: Playthrough, key: str) -> Catch:
    for each in playthrough.pokemon:
        if each.key == key:
            return each
    raise Invalid(_("That Pokémon is no longer in the run."))


def _party_size(playthrough: Playthrough) -> int:
    return sum(each.box is None and not playthrough.is_dead(each) for each in playthrough.pokemon)


def _text(pasted: PartyMember) -> str:
    text = write_member(pasted._replace(hp=None, status=None, origin=""))
    if len(text) > _LONGEST_SET:
        raise Invalid(_("This must be exactly one set."))
    return text


def _add(playthrough: Playthrough, sets: list[PartyMember], place: str) -> None:
    """They fill the party, and then the box."""
    if len(playthrough.pokemon) + len(sets) > MOST_POKEMON:
        raise Invalid(_("A run can have at most %(most)s Pokémon.") % {"most": MOST_POKEMON})
    room = PARTY_SIZE - _party_size(playthrough)
    for count, pasted in enumerate(sets):
        key, box = BY_HAND + secrets.token_hex(6), None if count < room else ANY_BOX
        playthrough.pokemon.append(Catch(key, _text(pasted), place, box))
    playthrough.missed.pop(place, None)
