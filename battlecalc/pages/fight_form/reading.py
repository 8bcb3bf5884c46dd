"""What a side's inputs mean, as a party. `writing.py` goes the other way."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from battlecalc import builds
from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import RULE_SETS
from battlecalc.fight.circumstances import Circumstances
from battlecalc.fight.member import (
    NO_OVERRIDES,
    MoveOverride,
    Overrides,
    PartyMember,
    trainers_members,
)
from battlecalc.fight.model import Fight, MoveSlot, Party, Volatiles
from battlecalc.pages.fight_form.inputs import FightInputs, MySideInputs
from battlecalc.pages.fight_form.picklists import NO_TYPE
from battlecalc.pages.fight_form.side_inputs import GUEST, SIDE_LAYOUT, SideInputs
from battlecalc.pages.fight_form.writing import side_inputs_of
from dex.catalog import Catalog
from dex.games.story import PlayerChoices
from dex.records import Species, Trainer, Type
from dex.stats import Stats
from dex.translation import gettext as _
from dex.web.inputs import with_params_of


class BadSide(Exception):
    """A side's parameter, named without its prefix, does not fit the others."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name, self.message = name, message


def empty_fight(inputs: MySideInputs, catalog: Catalog) -> Fight:
    """The rules, the field and the story, with nobody on either side yet."""
    field = Field(
        catalog,
        inputs.weather,
        inputs.doubles,
        inputs.mud_sport,
        inputs.water_sport,
        inputs.terrain,
        inputs.difficulty,
        inputs.beta,
    )
    story = inputs.story
    player = PlayerChoices(story.starter, story.version, story.player)
    fight = Fight(RULE_SETS[inputs.rules], field, player=player, bosses_only=story.bosses)
    if not isinstance(inputs, FightInputs):
        return fight
    given = (getattr(inputs.circumstances, name) for name in Circumstances._fields)
    return fight._replace(circumstances=Circumstances._make(given))


def read_party(side: SideInputs, catalog: Catalog) -> Party:
    """With no species given, the one at `slot` is out just as the team lists it."""
    team, out = _listed_team(side, catalog), side.slot - 1
    party = Party(
        trainer=trainer_of(side) if team else None,
        chosen_partner=side.partner - 1 if side.partner else None,
        partner_stages=side.partner_stages,
        conditions=side.conditions,
        badges=side.badges,
        surplus=side.team.paste.rest if side.team else "",
    )
    if not side.species:
        if side.slot > len(team) and (team or side.trainer):
            raise BadSide("slot" if team else "trainer", has_only(len(team), side))
        listed = Party.of(team, out if side.slot else None)
        return party._replace(members=listed.members, out=listed.out, came_in_as=listed.came_in_as)
    member, volatiles = _read_member(side, side.species, catalog), _read_volatiles(side)
    if not 0 <= out < len(team):
        guest = member._replace(fainted=GUEST in side.fainted)
        return party._replace(members=(*team, guest), out=len(team), volatiles=volatiles)
    came_in_as = team[out]
    team[out] = member._replace(
        team=came_in_as.team, format=came_in_as.format, fainted=came_in_as.fainted
    )
    return party._replace(members=tuple(team), out=out, came_in_as=came_in_as, volatiles=volatiles)


def overlaid(party: Party, typed: SideInputs, names: Iterable[str], catalog: Catalog) -> Party:
    """`party`, with the values that `typed` has for the named parameters."""
    if not (names := list(names)):
        return party
    own = side_inputs_of(party, catalog, typed.team)
    return read_party(with_params_of(SIDE_LAYOUT, own, typed, names), catalog)


def with_linked_slot(side: SideInputs, given: Collection[str]) -> SideInputs:
    """Where a link names no slot, a species beside a team is a guest, and else the first who
    stands is out."""
    is_open = "slot" not in given and (side.team or not side.species)
    return replace(side, slot=GUEST) if is_open else side


def trainer_of(side: SideInputs) -> Trainer | None:
    """A paste takes a trainer's place, unless it is that trainer's own team."""
    sets = side.team.paste.sets if side.team else ()
    is_theirs = side.trainer and (not sets or sets[0].team == side.trainer.slug)
    return side.trainer if is_theirs else None


def has_only(count: int, side: SideInputs) -> str:
    if side.team:
        return _("This team has %(count)s Pokémon.") % {"count": count}
    return _("This trainer has %(count)s Pokémon.") % {"count": count}


def _listed_team(side: SideInputs, catalog: Catalog) -> list[PartyMember]:
    if side.team and side.team.paste.sets:
        team = list(side.team.paste.sets)
    else:
        team = list(trainers_members(side.trainer, catalog)) if side.trainer else []
    for slot in side.fainted:
        if 0 < slot <= len(team):
            team[slot - 1] = team[slot - 1]._replace(fainted=True)
    return team


def _read_member(side: SideInputs, species: Species, catalog: Catalog) -> PartyMember:
    known = [each for each in side.moves if each.move]
    pokemon = Pokemon(
        species=species,
        level=side.level,
        # The default nature is not the catalog's own record, and sets compare by their records.
        nature=catalog.natures.get(side.nature.slug, side.nature),
        ability=side.ability or builds.first_ability(species, catalog),
        item=side.item,
        ivs=side.ivs,
        evs=side.evs,
        moves=tuple([each.move for each in known if each.move]),
        gender=side.gender,
        friendship=side.friendship,
        typed_stats=Stats._make([stat or 0 for stat in side.typed_stats]),
        rivs=side.rivs,
        ntvs=side.ntvs,
        nickname=side.nickname,
        shiny=side.shiny,
    )
    moves = [MoveOverride(each.power, each.type) for each in known]
    overrides = Overrides(
        Stats._make([stat or 0 for stat in side.base_stats]),
        _read_types(side, species, catalog),
        (*moves, *NO_OVERRIDES.moves[len(moves) :]),
    )
    return PartyMember(
        pokemon,
        overrides=overrides,
        hp=side.hp,
        status=side.status,
        origin=side.origin,
        experience=side.experience,
        traded=side.traded,
        pokerus=side.pokerus,
    ).with_pp([each.pp for each in known])


def _read_types(side: SideInputs, species: Species, catalog: Catalog) -> tuple[Type, ...]:
    if not (side.type1 or side.type2):
        return ()
    slugs = [side.type1.slug if side.type1 else species.types[0]]
    if side.type2 is not NO_TYPE:
        slugs += [side.type2.slug] if side.type2 else species.types[1:]
    return tuple(catalog.types.each(dict.fromkeys(slugs)))


def _read_volatiles(side: SideInputs) -> Volatiles:
    numbered = list(enumerate(side.moves, 1))
    slots = [MoveSlot(number, each.count, each.boosted) for number, each in numbered if each.move]
    slots += [MoveSlot(number) for number, each in numbered if not each.move]
    return Volatiles(
        side.stages,
        side.toxic_count,
        side.seeded,
        side.cursed,
        side.identified,
        side.charge,
        side.flash_fire,
        side.focus_energy,
        side.dire_hit,
        side.intimidate,
        tuple(slots),
    )
