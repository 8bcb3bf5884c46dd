"""From a save state's battle to a fight, and what a playthrough's own rules add to it."""

from collections.abc import Mapping, Sequence

from battlecalc.engine.battle.bag import BAG_EFFECTS
from battlecalc.engine.conditions import BattleStyle, Field
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.engine.rules.capture import is_ball
from battlecalc.fight.circumstances import Circumstances, Hack
from battlecalc.fight.member import ROSTER_PREFIX, PartyMember
from battlecalc.fight.model import BOOSTS, Badges, Fight, Party, SideConditions, Volatiles
from battlecalc.formats.saves import Save, SavedBattle, SavedPokemon
from battlecalc.formats.saves.states.teams import fighters
from battlecalc.playthrough.model import Playthrough
from battlecalc.playthrough.saves import member_of
from dex.catalog import Catalog
from dex.games.story import PlayerChoices


def fight_of(save: Save, battle: SavedBattle, catalog: Catalog) -> Fight:
    mid, trainer = battle.mid_battle, battle.trainer
    field = Field(
        catalog,
        battle.weather,
        mid.doubles,
        mud_sport=any(each.conditions.mud_sport for each in mid.battlers),
        water_sport=any(each.conditions.water_sport for each in mid.battlers),
        terrain=battle.terrain,
    )
    has_ally = trainer and mid.sides[0].second_team_from
    circumstances = Circumstances(
        experience=True,
        style=BattleStyle(save.battle_style),
        badges=frozenset(save.badges),
        first_battle=battle.is_first_battle,
        roamer=battle.is_roamer,
        second_trainer=battle.second_trainer,
        ally=catalog.trainers.get(trainer.ally or "") if trainer and has_ally else None,
        hack=Hack.UNCHECKED if save.looks_like_a_hack else None,
        mid_battle=mid,
    )
    badges = Badges(**{boost: badge in save.badges for badge, boost in BOOSTS.items()})
    mine = _party(battle, 0, catalog)._replace(badges=badges)
    player = PlayerChoices(version=save.version, player=save.player)
    foe = _party(battle, 1, catalog)._replace(trainer=trainer)
    return Fight(CARTRIDGE, field, mine, foe, player, circumstances=circumstances)


def in_playthrough(
    fight: Fight, keys: Sequence[str], playthrough: Playthrough, ids: Mapping[str, str]
) -> Fight:
    """`keys` are those of my party. A dead one that the game has revived stays on the bench."""
    mid, party, rules = fight.circumstances.mid_battle, fight.a, playthrough.rules
    out = {each.place for each in mid.battlers[::2]} if mid else {party.out}
    dead = {each.key for each in playthrough.pokemon if playthrough.is_dead(each)}
    members = list(party.members)
    for place, key in enumerate(keys[: len(members)]):
        if key in dead and place not in out:
            members[place] = members[place]._replace(fainted=True)
        elif key in ids and key not in dead:
            members[place] = members[place]._replace(origin=ROSTER_PREFIX + ids[key])
    if any(not each.fainted for each in members):
        party = party._replace(members=tuple(members), came_in_as=members[party.out])
    known = fight.circumstances
    hack = Hack.TRUSTED if known.hack and playthrough.is_trusted else known.hack
    known = known._replace(style=rules.style or known.style, cap=rules.own_cap, hack=hack)
    return fight._replace(a=party, circumstances=known)


def bag_for(fight: Fight, bag: Mapping[str, int], *, with_items: bool) -> dict[str, int]:
    """Balls count against a wild Pokémon, even where the player's rules allow no items."""
    mid, items = fight.circumstances.mid_battle, fight.field.catalog.items
    with_balls = bool(mid and mid.is_wild and not mid.dodges_balls)
    usable = [
        items[slug] for slug in bag if slug in items and items[slug].bag_effect in BAG_EFFECTS
    ]
    return {
        each.slug: bag[each.slug]
        for each in usable
        if (with_balls if is_ball(each) else with_items)
    }


def _party(battle: SavedBattle, side: int, catalog: Catalog) -> Party:
    """Of two on the field, the first who stands is the one that is out."""
    mid, name = battle.mid_battle, battle.trainer.slug if side and battle.trainer else ""
    members = [_member(each, catalog) for each in fighters(battle.teams[side])]
    if side:  # The game never shows a foe's experience, and none is needed.
        members = [each._replace(team=name, experience=None, traded=False) for each in members]
    positions = range(side, len(mid.battlers), 2)
    first, *second = sorted(positions, key=lambda each: mid.battlers[each].has_fainted)
    own, known = mid.battlers[first].conditions, mid.sides[side]
    party = Party.of(members, mid.battlers[first].place)._replace(
        volatiles=Volatiles(
            battle.stages[first],
            own.toxic_count,
            own.seeded,
            own.cursed,
            own.identified,
            own.charge > 0,
            own.flash_fire,
            own.focus_energy,
        ),
        conditions=SideConditions(battle.spikes[side], known.reflect > 0, known.light_screen > 0),
    )
    for partner in second:
        place, stages = mid.battlers[partner].place, battle.stages[partner]
        party = party._replace(chosen_partner=place, partner_stages=stages)
    return party


def _member(saved: SavedPokemon, catalog: Catalog) -> PartyMember:
    member = member_of(saved, catalog)
    types = tuple(catalog.types.each(saved.types))
    member = member._replace(overrides=member.overrides._replace(types=types), status=saved.status)
    return member.with_hp(saved.hp if saved.is_hurt else None)
