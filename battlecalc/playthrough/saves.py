"""From a save file to a playthrough."""

import re
from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from battlecalc.engine.battle.setup import max_pp
from battlecalc.engine.conditions import BattleStyle
from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import write_member
from battlecalc.formats.saves import Save, SavedPokemon
from battlecalc.playthrough.matching import match_entered, with_own_keys
from battlecalc.playthrough.model import (
    ANY_BOX,
    MOST_OF_AN_ITEM,
    MOST_POKEMON,
    Catch,
    Playthrough,
    SaveSummary,
)
from battlecalc.playthrough.owned import family_of, read_set
from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.games.story import starters, story

_STARTERS_LEVEL = 5
_GRAVEYARD_NAMES = re.compile(r"dead|death|grave|cemet|cement|muert|tumba|^rip\d*$")


def summary_of(save: Save, catalog: Catalog) -> SaveSummary:
    starter = _starter(save, catalog)
    by_rivals_team = next((each.starter for each in save.beaten if each.starter), "")
    at_hand = [catch_of(each, each is starter, catalog) for each in save.party + save.boxes]
    left = [catch_of(each, each is starter, catalog) for each in save.day_care]
    return SaveSummary(
        trainer_id=save.trainer_id,
        player_name=save.player_name,
        version=save.version,
        versions=versions_of(save, catalog),
        player=save.player,
        starter=by_rivals_team or (family_of(starter.pokemon.species, catalog) if starter else ""),
        badges=list(save.badges),
        beaten=_beaten(save, catalog),
        pokemon=at_hand + [structs.replace(each, box=ANY_BOX, day_care=True) for each in left],
        box_names=list(save.box_names),
        warnings=[warning.text() for warning in save.warnings],
        style=BattleStyle(save.battle_style),
        bag=plausible(save.bag),
        pc_items=plausible(save.pc_items),
        used_tutors=list(save.used_tutors),
        saved_at=(save.seconds_played, save.counter),
        is_version_sure=save.is_version_sure,
        looks_like_a_hack=save.looks_like_a_hack,
    )


def versions_of(save: Save, catalog: Catalog) -> list[str]:
    game = catalog.games.get(save.game)
    return list(game.versions) if game else [save.version]


def plausible(counts: Mapping[str, int]) -> dict[str, int]:
    """A save editor can leave any count."""
    return {slug: min(count, MOST_OF_AN_ITEM) for slug, count in counts.items() if count}


def _beaten(save: Save, catalog: Catalog) -> list[str]:
    """FireRed and LeafGreen forget the Champion's defeat, so that he can be fought again."""
    bosses = story(catalog, save.game, bosses_only=True) if save.is_champion else []
    champions = [each for each in bosses if each.role == "champion" and not each.rematch]
    first = [each for each in champions if each.split == champions[0].split]
    return list(dict.fromkeys(trainer.slug for trainer in (*save.beaten, *first)))


def _starter(save: Save, catalog: Catalog) -> SavedPokemon | None:
    families = starters(catalog, save.game)
    for each in save.party + save.boxes + save.day_care:
        is_own = each.trainer_id == save.trainer_id and each.met_level == _STARTERS_LEVEL
        if is_own and family_of(each.pokemon.species, catalog) in families:
            return each
    return None


def catch_of(saved: SavedPokemon, is_starter: bool, catalog: Catalog) -> Catch:
    """The starter is met where it is handed over, and does not use up that place."""
    return Catch(
        key=saved.key,
        text=write_member(member_of(saved, catalog)),
        place=saved.place.slug if saved.place and not (is_starter or saved.egg) else "",
        box=saved.box,
        egg=saved.egg,
        hp=saved.hp if saved.is_hurt else None,
        status=saved.status,
    )


def member_of(saved: SavedPokemon, catalog: Catalog) -> PartyMember:
    """Healthy. Its PP are noted only where they are not the move's usual ones."""
    pokemon = saved.fighter
    member = PartyMember(
        pokemon, experience=saved.experience, traded=saved.traded, pokerus=saved.pokerus
    )
    member = member.with_pp(
        None if left == move.pp else min(left, max_pp(move, pp_ups=True))
        for move, left in zip(pokemon.moves, saved.pp, strict=True)
    )
    return _without_a_needless_nickname(member, catalog)


def _without_a_needless_nickname(member: PartyMember, catalog: Catalog) -> PartyMember:
    """One that is only its species' name, or that a paste could not hold."""
    pokemon, species = member.pokemon, member.pokemon.species
    plain = catalog.species.get(species.form_of or "", species)
    is_default = catalog.species.find(pokemon.nickname) is plain
    if not is_default and not pokemon.nickname.isalnum():
        again = read_set(write_member(member), catalog)
        is_default = again is None or again.pokemon.species is not species
    return member._replace(pokemon=replace(pokemon, nickname="")) if is_default else member


def is_older(summary: SaveSummary, playthrough: Playthrough, catalog: Catalog) -> bool:
    """By the time played. Where that tells nothing, by a badge or a level that it lacks."""
    if summary.trainer_id != playthrough.trainer_id:
        return False
    if summary.saved_at and playthrough.saved_at and summary.saved_at != playthrough.saved_at:
        return summary.saved_at < playthrough.saved_at
    if set(playthrough.badges) - set(summary.badges):
        return True
    texts = {each.key: each.text for each in playthrough.pokemon}
    for each in with_own_keys(summary.pokemon, playthrough.pokemon, catalog):
        if texts.get(each.key, each.text) != each.text:
            known, saved = read_set(texts[each.key], catalog), read_set(each.text, catalog)
            if known and saved and saved.pokemon.level < known.pokemon.level:
                return True
    return False


def apply_save(
    playthrough: Playthrough, summary: SaveSummary, catalog: Catalog, goes_back: bool = False
) -> None:
    """With `goes_back`, the living that it lacks have not been caught yet, and are not lost."""
    _take_pokemon(playthrough, summary, catalog, goes_back)
    playthrough.trainer_id, playthrough.player = summary.trainer_id, summary.player
    playthrough.badges, playthrough.box_names = summary.badges, summary.box_names
    playthrough.beaten = list(dict.fromkeys([*summary.beaten, *playthrough.ticked]))
    playthrough.style = summary.style or playthrough.style
    playthrough.starter = summary.starter or playthrough.starter
    playthrough.bag, playthrough.pc_items = summary.bag, summary.pc_items
    playthrough.used_tutors, playthrough.saved_at = summary.used_tutors, summary.saved_at
    playthrough.looks_like_a_hack = summary.looks_like_a_hack
    # The player's correction of what the saves show holds for as long as they show the same.
    if summary.is_version_sure and summary.version != playthrough.version_in_save:
        playthrough.version = playthrough.version_in_save = summary.version
    elif playthrough.version not in summary.versions:
        playthrough.version = summary.version
    playthrough.name = playthrough.name or summary.player_name
    if playthrough.graveyard is None:
        boxes = enumerate(summary.box_names, 1)
        playthrough.graveyard = next(
            (n for n, name in boxes if _GRAVEYARD_NAMES.search(fold(name))), None
        )


def _take_pokemon(
    playthrough: Playthrough, summary: SaveSummary, catalog: Catalog, goes_back: bool
) -> None:
    known = {each.key: each for each in playthrough.pokemon if not each.egg}
    current = with_own_keys(summary.pokemon, playthrough.pokemon, catalog)
    # An earlier release noted no time, and matched nobody, so its runs get one look at them all.
    newcomers = [each for each in current if each.key not in known or not playthrough.saved_at]
    for each in current:
        if old := known.pop(each.key, None):
            each.dead, each.place = old.dead, old.place  # The visitor may have set these.
    absent = [
        _missing_from_save(each)
        for each in known.values()
        if not goes_back or each.is_by_hand or playthrough.is_dead(each)
    ]
    playthrough.pokemon = [*current, *absent][:MOST_POKEMON]
    match_entered(playthrough, newcomers, catalog)


def _missing_from_save(catch: Catch) -> Catch:
    if catch.is_by_hand:
        return structs.replace(catch, box=ANY_BOX)  # The save says who is in the party.
    return structs.replace(catch, gone=True, hp=None, status=None, day_care=False)
