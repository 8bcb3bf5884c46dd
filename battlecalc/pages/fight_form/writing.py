"""A fight as a form's inputs, and as a link. `reading.py` goes the other way."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from battlecalc.builds import MAX_MOVES
from battlecalc.engine.pokemon import Pokemon
from battlecalc.fight.entry import has_doubles_trainer
from battlecalc.fight.member import PartyMember, trainers_members
from battlecalc.fight.model import NO_VOLATILES, PARTY_SIZE, Fight, Party, Volatiles
from battlecalc.formats.paste import Paste, write_paste
from battlecalc.pages.fight_form.inputs import (
    FIGHT_LAYOUT,
    CircumstanceInputs,
    FightInputs,
    StoryInputs,
)
from battlecalc.pages.fight_form.picklists import NO_TYPE
from battlecalc.pages.fight_form.side_inputs import GUEST, SIDE_LAYOUT, MoveInputs, SideInputs
from battlecalc.pages.fight_form.team_paste import PastedTeam
from dex.catalog import Catalog
from dex.stats import STAT_KEYS
from dex.web.inputs import Inputs, Layout
from dex.web.spoilers import can_spoil

_FULL = (None,) * MAX_MOVES
_NO_SIDE = SideInputs()
_NO_FIGHT = FightInputs()
_OF_A_TRAINERS_SET = (
    *("species", "level", "nature", "ability", "item", "gender", "friendship"),
    *(f"move{slot + 1}" for slot in range(MAX_MOVES)),
    *(f"{kind}_{key}" for kind in ("iv", "ev") for key in STAT_KEYS),
)
_SPOILERS = {side: {f"{side}-{name}" for name in _OF_A_TRAINERS_SET} for side in "ab"}


def fight_params(fight: Fight, pasted: Mapping[str, PastedTeam | None] = {}) -> dict[str, str]:
    """What every page of a fight understands. `pasted` has the text that a side came from."""
    a, b = (party_params(fight.party(s), s, fight.field.catalog, pasted.get(s)) for s in "ab")
    params = without_spoilers(field_params(fight) | a | b, fight)
    return with_implied_params(params, fight, kinds=True)


def without_spoilers(params: dict[str, str], fight: Fight) -> dict[str, str]:
    """In a randomised game, a trainer's Pokémon goes by its slot, since the address is on show."""
    for side in "ab" if can_spoil(fight.field.catalog) else ():
        party = fight.party(side)
        if not (party.trainer and party.members) or party.has_guest or f"{side}-team" in params:
            continue
        listed = trainers_members(party.trainer, fight.field.catalog)[party.out]
        if party.active.pokemon == listed.pokemon:
            params = {name: text for name, text in params.items() if name not in _SPOILERS[side]}
            params[f"{side}-slot"] = str(party.out + 1)
    return params


def field_params(fight: Fight) -> dict[str, str]:
    field = fight.field
    inputs = FightInputs(
        weather=field.weather,
        doubles=field.doubles,
        mud_sport=field.mud_sport,
        water_sport=field.water_sport,
        terrain=field.terrain,
        difficulty=field.difficulty,
        beta=field.beta,
        story=story_inputs_of(fight),
        circumstances=circumstance_inputs_of(fight),
    )
    return {"rules": fight.rules.slug} | _link_texts(FIGHT_LAYOUT, _NO_FIGHT, inputs)


def story_inputs_of(fight: Fight) -> StoryInputs:
    player = fight.player
    return StoryInputs(
        bosses=fight.bosses_only,
        starter=player.starter,
        version=player.version,
        player=player.player,
    )


def circumstance_inputs_of(fight: Fight) -> CircumstanceInputs:
    return CircumstanceInputs(**fight.circumstances._asdict())


def party_params(
    party: Party, side: str, catalog: Catalog, pasted: PastedTeam | None = None
) -> dict[str, str]:
    return _side_params(side_inputs_of(party, catalog, pasted), side)


def pokemon_params(pokemon: Pokemon, side: str) -> dict[str, str]:
    """A set as one side of a link."""
    return _side_params(member_inputs(PartyMember(pokemon)), side)


def with_implied_params(
    params: Mapping[str, str], fight: Fight, kinds: bool = False
) -> dict[str, str]:
    """With those that must be spelled out, since a link without them would mean something else.

    `kinds` is for a link that may go on to the simulator.
    """
    implied = {"doubles": "0"} if has_doubles_trainer(fight) else {}
    for side in "abcd":
        if f"{side}-team" in params and f"{side}-species" in params:
            implied[f"{side}-slot"] = "1"  # Without it, the species would be a guest.
        if f"{side}-trainer" in params and kinds:
            implied[f"{side}-kind"] = "team"  # Without it, the simulator would take one Pokémon.
    return {**params, **{name: text for name, text in implied.items() if name not in params}}


def side_inputs_of(
    party: Party, catalog: Catalog, pasted: PastedTeam | None = None, is_text_shown: bool = False
) -> SideInputs:
    """The team keeps the text of `pasted` for as long as that is true of it.

    Where the visitor sees that text, it also holds the faints and the edits to the one that is out.
    """
    team = _team_text(party, catalog, pasted, is_text_shown)
    listed = team.paste.sets if team else ()
    fainted = {
        place + 1
        for place, member in enumerate(party.team)
        if member.fainted and not (listed and listed[place].fainted)
    }
    if party.has_guest and party.active.fainted:
        fainted.add(GUEST)
    slot = GUEST if party.has_guest else party.out + 1
    return replace(
        member_inputs(party.active, party.volatiles) if party.members else _NO_SIDE,
        conditions=party.conditions,
        badges=party.badges,
        team=team,
        trainer=party.trainer,
        slot=slot if party.team else _NO_SIDE.slot,
        fainted=frozenset(fainted),
        partner=None if party.chosen_partner is None else party.chosen_partner + 1,
        partner_stages=party.partner_stages,
    )


def member_inputs(member: PartyMember, volatiles: Volatiles = NO_VOLATILES) -> SideInputs:
    """A member as a side that has nothing else entered."""
    pokemon, (base_stats, types, move_overrides) = member.pokemon, member.overrides
    moves = [MoveInputs()] * MAX_MOVES
    known = zip(pokemon.moves, move_overrides, volatiles.slots, member.pp or _FULL, strict=False)
    for move, (power, kind), (number, count, boosted), pp in known:
        moves[number - 1] = MoveInputs(
            move=move, count=count, boosted=boosted, power=power, type=kind, pp=pp
        )
    return SideInputs(
        species=pokemon.species,
        level=pokemon.level,
        nature=_NO_SIDE.nature if pokemon.nature.slug == _NO_SIDE.nature.slug else pokemon.nature,
        ability=pokemon.ability,
        item=pokemon.item,
        ivs=pokemon.ivs,
        evs=pokemon.evs,
        rivs=pokemon.rivs,
        ntvs=pokemon.ntvs,
        typed_stats=tuple(stat or None for stat in pokemon.typed_stats),
        moves=tuple(moves),
        gender=pokemon.gender,
        friendship=pokemon.friendship,
        nickname=pokemon.nickname,
        shiny=pokemon.shiny,
        experience=member.experience,
        traded=member.traded,
        pokerus=member.pokerus,
        origin=member.origin,
        base_stats=tuple(stat or None for stat in base_stats),
        type1=types[0] if types else None,
        type2=(*types, NO_TYPE)[1] if types else None,
        hp=member.hp,
        status=member.status,
        **{name: value for name, value in volatiles._asdict().items() if name != "slots"},
    )


def pasted_team(members: Sequence[PartyMember], surplus: str = "") -> PastedTeam:
    text = "\n".join(filter(None, [write_paste(members), surplus]))
    return PastedTeam(text, Paste(list(members), [], surplus))


def _team_text(
    party: Party, catalog: Catalog, pasted: PastedTeam | None, is_text_shown: bool
) -> PastedTeam | None:
    """A trainer's team needs none until more than a faint has happened to it."""
    members = list(party.team)
    if not members:
        return None
    if party.came_in_as:
        members[party.out] = party.came_in_as._replace(fainted=party.active.fainted)
    # The first six's faints have a parameter of their own, so that the text keeps their HP.
    standing = [each._replace(fainted=False) for each in members[:PARTY_SIZE]]
    standing += members[PARTY_SIZE:]
    if party.trainer and tuple(standing) == trainers_members(party.trainer, catalog):
        return None
    if is_text_shown:
        members = standing = list(party.team)
    listed = pasted.paste.sets if pasted and pasted.paste.rest == party.surplus else []
    is_true = len(listed) == len(members) and all(
        each in (member, revived)
        for each, member, revived in zip(listed, members, standing, strict=True)
    )
    return pasted if is_true else pasted_team(standing, party.surplus)


def _side_params(inputs: SideInputs, side: str) -> dict[str, str]:
    texts = _link_texts(SIDE_LAYOUT, _NO_SIDE, inputs)
    return {f"{side}-{name}": text for name, text in texts.items()}


def _link_texts(layout: Layout, blank: Inputs, inputs: Inputs) -> dict[str, str]:
    texts = {}
    for name, value in layout.differences(blank, inputs):
        param = layout.params[name]
        text = param.link_text(value)
        if text and (param.default is None or text != param.link_text(param.default)):
            texts[name] = text
    return texts
