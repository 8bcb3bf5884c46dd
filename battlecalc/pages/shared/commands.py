"""What a side's buttons do. Each gives the side as it then stands, or None if it does not apply."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from battlecalc import builds
from battlecalc.engine.conditions import NO_STAGES
from battlecalc.formats.paste.reading import MAX_SETS
from battlecalc.pages.fight_form.party_params import Verb
from battlecalc.pages.fight_form.team_paste import PARTY_SIZE
from battlecalc.pages.shared import party
from battlecalc.pages.shared.bare_species import bare_member
from battlecalc.pages.shared.following import (
    Arrival,
    Followed,
    arrived,
    ready_member,
    switched,
    with_trainer,
)
from battlecalc.pages.shared.side import SideInputs, move_inputs
from dex.catalog import Catalog
from dex.games.story import Neighbours
from dex.records import Species, Trainer
from dex.translation import gettext as _
from dex.web.params import quoted
from dex.web.picklists import SPECIES


class Setting(NamedTuple):
    """What a command may need to know besides its own side."""

    catalog: Catalog
    doubles: bool
    game: str | None
    my_level: Callable[[], int]
    neighbours: Callable[[Trainer], Neighbours]


class _Asked(NamedTuple):
    side: SideInputs
    species: Species
    party: party.Party
    place: int
    catalog: Catalog
    setting: Setting


def obeyed(followed: Followed, asked_of: SideInputs, setting: Setting) -> Followed:
    """`followed`, after each of the commands that were sent with `asked_of`."""
    if not (asked_of.commands or asked_of.pick):
        return followed
    catalog, team = setting.catalog, followed.side.team
    if team and len(asked_of.commands) * len(team.paste.sets) > MAX_SETS:
        # Each command may write the whole team out again.
        message = _("With a team this large, press one button at a time.")
        return Followed(replace(followed.side, commands=()), error=("do", message))
    if asked_of.pick and not followed.error:
        followed = _picked(followed.side, asked_of.pick, setting)
    for verb, place in asked_of.commands:
        side = followed.side
        if not side.species or followed.error:
            break
        asked = _Asked(side, side.species, party.party_of(side, catalog), place, catalog, setting)
        if after := _COMMANDS[verb](asked):
            followed = replace(
                after,
                arrival=max(followed.arrival, after.arrival),
                overwritten=(*followed.overwritten, *after.overwritten),
                warnings=(*followed.warnings, *after.warnings),
                loaded=after.loaded or followed.loaded,
            )
    return replace(followed, side=replace(followed.side, commands=(), pick=None))


def _picked(side: SideInputs, slug: str, setting: Setting) -> Followed:
    """As if it were chosen in the picker. This is how the Pokédex's links join a fight."""
    catalog = setting.catalog
    if trainer := catalog.trainers.get(slug):
        return with_trainer(side, trainer, catalog)
    if ready := catalog.sets.get(slug):
        member = ready_member(ready, catalog)
    elif species := catalog.species.find(slug):
        member = bare_member(species, setting.my_level(), catalog, setting.game)
    else:
        return Followed(
            side, error=("pick", SPECIES.not_found_message(catalog, slug, quoted(slug)))
        )
    return arrived(party.with_guest(side, member, catalog), Arrival.PICK)


def _out(asked: _Asked) -> Followed | None:
    side, lineup, slot = asked.side, asked.party, asked.place
    if slot > len(lineup.own) or slot - 1 == lineup.out:
        return None
    followed = switched(side, slot, asked.catalog)
    if not asked.setting.doubles:
        return followed
    if slot - 1 != lineup.partner or lineup.has_guest:
        partner = None if lineup.partner in (None, slot - 1) else (lineup.partner or 0) + 1
        return replace(followed, side=replace(followed.side, partner=partner))
    # Both stay on the field, so each keeps its stages.
    turned = replace(
        followed.side, stages=side.partner_stages, partner=side.slot, partner_stages=side.stages
    )
    return replace(followed, side=turned, arrival=Arrival.NOBODY)


def _partner(asked: _Asked) -> Followed:
    return Followed(replace(asked.side, partner=asked.place, partner_stages=NO_STAGES))


def _faint(asked: _Asked) -> Followed | None:
    lineup = asked.party
    if lineup.has_guest or lineup.is_alone:
        return None
    members, member = list(lineup.members), lineup.members[lineup.out]
    members[lineup.out] = member._replace(hp=None if member.fainted else 0, status=None)
    side = party.with_members(asked.side, members, asked.catalog)
    return arrived(party.with_slot_out(side, side.slot, asked.catalog), Arrival.NOBODY)


def _heal(asked: _Asked) -> Followed:
    side = replace(asked.side, hp=None, hp_percent=None, status=None, toxic_count=1)
    if not asked.party.is_alone:
        healed = [each._replace(hp=None, status=None) for each in asked.party.own]
        side = party.with_members(side, healed, asked.catalog)
    return Followed(side, overwritten=("hp", "hp_percent"))


def _join(asked: _Asked) -> Followed | None:
    side, lineup = asked.side, asked.party
    if not (lineup.is_alone or lineup.has_guest):
        return None
    if len(lineup.members) > PARTY_SIZE:
        return Followed(side, warnings=(_("The party is full. Take one out of it first."),))
    first, newcomer = lineup.members[0], lineup.members[-1]
    members = [*lineup.members[:-1], newcomer._replace(team=first.team, format=first.format)]
    return Followed(replace(party.with_members(side, members, asked.catalog), slot=len(members)))


def _leave(asked: _Asked) -> Followed | None:
    """It stays out as a guest, so that it can join again."""
    lineup = asked.party
    if lineup.has_guest:
        return None
    others = [each for place, each in enumerate(lineup.members) if place != lineup.out]
    side = party.with_members(asked.side, others, asked.catalog)
    return Followed(replace(side, slot=party.GUEST if others else 1, partner=None))


def _reset(asked: _Asked) -> Followed:
    """Back to the set that it came in with, unhurt and under nothing."""
    side, lineup, catalog = asked.side, asked.party, asked.catalog
    stored = party.stored_members(side, catalog)
    if lineup.trainer and len(lineup.trainer.members) == len(stored):
        stored = party.trainers_members(lineup.trainer, catalog)
    if lineup.out < len(stored):
        member = stored[lineup.out]._replace(hp=None, status=None)
    elif ready := catalog.sets.get(side.origin):
        member = ready_member(ready, catalog)
    else:
        member = bare_member(asked.species, side.level, catalog, asked.setting.game)
    plain = replace(side, spikes=0, reflect=False, light_screen=False, helping_hand=False)
    return arrived(party.brought_in(plain, member), Arrival.ABILITY)


def _level_moves(asked: _Asked) -> Followed:
    moves = builds.level_moves(asked.species, asked.side.level, asked.catalog, asked.setting.game)
    typed_over = tuple(f"move{slot}" for slot in range(1, builds.MAX_MOVES + 1))
    return Followed(replace(asked.side, moves=move_inputs(moves)), overwritten=typed_over)


def _along_the_story(asked: _Asked, forwards: bool) -> Followed | None:
    if not asked.party.trainer:
        return None
    before, after = asked.setting.neighbours(asked.party.trainer)
    trainer = after if forwards else before
    return with_trainer(asked.side, trainer, asked.catalog) if trainer else None


def _enter(asked: _Asked) -> Followed:
    return Followed(asked.side, Arrival.TRAINER if asked.party.trainer else Arrival.PICK)


_COMMANDS: dict[Verb, Callable[[_Asked], Followed | None]] = {
    Verb.OUT: _out,
    Verb.PARTNER: _partner,
    Verb.FAINT: _faint,
    Verb.HEAL: _heal,
    Verb.JOIN: _join,
    Verb.LEAVE: _leave,
    Verb.RESET: _reset,
    Verb.LEVEL_MOVES: _level_moves,
    Verb.NEXT: lambda asked: _along_the_story(asked, forwards=True),
    Verb.PREVIOUS: lambda asked: _along_the_story(asked, forwards=False),
    Verb.ENTER: _enter,
}
