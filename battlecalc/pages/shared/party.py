"""A side's party, and the way between it and the side's inputs.

The side's own inputs describe the member that is out, and override its entry in the team. The
others are kept in the team's paste, each with its HP and status. A trainer's team needs no paste
until more than a faint has happened to it, and then gets one that is named after the trainer.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from battlecalc import builds
from battlecalc.formats.paste import Paste, PastedSet, write_paste
from battlecalc.formats.paste.sets import NO_OVERRIDES, MoveOverride, Overrides
from battlecalc.pages.fight_form.picklists import NO_TYPE
from battlecalc.pages.fight_form.team_paste import PastedTeam
from battlecalc.pages.shared.side import SideInputs, inputs_of, overridden_species, read_set
from dex.catalog import Catalog
from dex.records import Species, Trainer
from dex.stats import Stats

GUEST = 0  # The slot of a Pokémon that is out and is not of the party.
# The inputs that stay when another Pokémon comes in.
_OF_THE_SIDE = (
    *("spikes", "reflect", "light_screen", "helping_hand", "partner_plus_minus", "badges"),
    *("trainer", "team", "slot", "fainted", "partner", "partner_stages", "was"),
)


class Party(NamedTuple):
    members: tuple[PastedSet, ...]  # In the team's order. A guest comes last.
    out: int  # An index into `members`.
    partner: int | None  # Who stands beside it, if the battle is double.
    trainer: Trainer | None
    has_guest: bool = False
    is_alone: bool = False  # There is no team, only the Pokémon that is out.

    @property
    def own(self) -> tuple[PastedSet, ...]:
        """Without the guest."""
        return self.members[:-1] if self.has_guest else self.members


def trainer_of(side: SideInputs) -> Trainer | None:
    """A paste takes a trainer's place, unless it is that trainer's own team."""
    sets = side.team.paste.sets if side.team else ()
    return (
        side.trainer if side.trainer and (not sets or sets[0].team == side.trainer.slug) else None
    )


def trainers_members(trainer: Trainer, catalog: Catalog) -> list[PastedSet]:
    return [
        PastedSet(builds.trainers_pokemon(build, catalog), trainer.slug)
        for build in trainer.members
    ]


def stored_members(side: SideInputs, catalog: Catalog) -> list[PastedSet]:
    """The team as it was before the member that is out was edited."""
    if side.team and side.team.paste.sets:
        members = side.team.paste.sets
    else:
        members = trainers_members(side.trainer, catalog) if side.trainer else []
    return [
        member._replace(hp=0) if place in side.fainted else member
        for place, member in enumerate(members, 1)
    ]


def party_of(side: SideInputs, catalog: Catalog) -> Party:
    members = stored_members(side, catalog)
    is_alone = not members
    out = side.slot - 1 if 0 < side.slot <= len(members) else len(members)
    has_guest = bool(side.species and members and out == len(members))
    if side.species and out < len(members):
        stored, edited = members[out], member_of(side, side.species, catalog)
        hp = 0 if stored.fainted else edited.hp
        members[out] = edited._replace(team=stored.team, format=stored.format, hp=hp)
    elif side.species:
        members.append(member_of(side, side.species, catalog))
    else:
        out = 0
    standing = [place for place, each in enumerate(members) if place != out and not each.fainted]
    partner = side.partner - 1 if side.partner else None
    if partner not in standing:
        partner = next(iter(standing), None)
    return Party(tuple(members), out, partner, trainer_of(side), has_guest, is_alone)


def member_of(side: SideInputs, species: Species, catalog: Catalog) -> PastedSet:
    """The Pokémon that is out, as a party keeps it."""
    # The default nature is not the catalog's own record, and sets compare by their records.
    pokemon = read_set(side, species, catalog.natures.get(side.nature.slug, side.nature))
    known = [MoveOverride(each.power, each.type) for each in side.moves if each.move]
    has_types = side.type1 or side.type2
    overrides = Overrides(
        Stats._make([stat or 0 for stat in side.base_stats]),
        tuple(catalog.types.each(overridden_species(species, side).types)) if has_types else (),
        (*known, *NO_OVERRIDES.moves[len(known) :]),
    )
    return PastedSet(pokemon, "", "", overrides, side.hp, side.status, side.origin)


def member_inputs(member: PastedSet) -> SideInputs:
    """A member as a side that has nothing else entered."""
    side, (base_stats, types, moves) = inputs_of(member.pokemon), member.overrides
    side = replace(side, hp=member.hp or None, status=member.status, origin=member.origin)
    if member.overrides == NO_OVERRIDES:
        return side
    first, second = (*types, NO_TYPE)[:2] if types else (None, None)
    return replace(
        side,
        base_stats=tuple(stat or None for stat in base_stats),
        type1=first,  # type: ignore[arg-type]
        type2=second,
        moves=tuple(
            replace(own, power=power, type=kind)
            for own, (power, kind) in zip(side.moves, moves, strict=True)
        ),
    )


def brought_in(side: SideInputs, member: PastedSet) -> SideInputs:
    """`member` with its HP and status. Stages and the like go, as in the game."""
    return replace(member_inputs(member), **{name: getattr(side, name) for name in _OF_THE_SIDE})


def with_members(side: SideInputs, members: Sequence[PastedSet], catalog: Catalog) -> SideInputs:
    """The side with this team, in its shortest form."""
    if side.team and list(members) == side.team.paste.sets:
        return replace(side, fainted=frozenset())
    trainer = trainer_of(side)
    revived = [each._replace(hp=None) if each.fainted else each for each in members]
    if trainer and revived == trainers_members(trainer, catalog):
        fainted = frozenset(place for place, each in enumerate(members, 1) if each.fainted)
        return replace(side, team=None, fainted=fainted)
    if not members:
        return replace(side, team=None, trainer=None, fainted=frozenset(), slot=1, partner=None)
    rest = side.team.paste.rest if side.team else ""
    text = "\n".join(filter(None, [write_paste(members), rest]))
    team = PastedTeam(text, Paste(list(members), [], rest))
    return replace(side, team=team, trainer=trainer, fainted=frozenset())


def put_away(side: SideInputs, catalog: Catalog) -> SideInputs:
    """With the edits to the member that is out written into the team."""
    if not stored_members(side, catalog):
        return side
    return with_members(side, party_of(side, catalog).own, catalog)


def with_slot_out(side: SideInputs, slot: int, catalog: Catalog) -> SideInputs:
    """The stored member at `slot` comes in. Whoever was out must have been put away."""
    return replace(brought_in(side, stored_members(side, catalog)[slot - 1]), slot=slot)


def first_standing(members: Sequence[PastedSet]) -> int:
    return next((slot for slot, each in enumerate(members, 1) if not each.fainted), 1)


def with_guest(side: SideInputs, member: PastedSet, catalog: Catalog) -> SideInputs:
    """A Pokémon from elsewhere comes in. The visitor's party waits, and a trainer leaves."""
    if trainer_of(side):
        side = with_members(side, [], catalog)
    side = put_away(side, catalog)
    for slot, each in enumerate(stored_members(side, catalog), 1):
        if each.origin.startswith("box-") and each.origin == member.origin:
            return with_slot_out(side, slot, catalog)
    return replace(brought_in(side, member), slot=GUEST if side.team else 1)
