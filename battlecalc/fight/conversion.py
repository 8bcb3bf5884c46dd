"""Turns a fight into what the engine works on: a calculation, or a battle.

Nothing else does, so that no page can forget a bench, a badge or a bag.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from battlecalc.builds import MAX_MOVES, learnset_in
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.member import LevelMove
from battlecalc.engine.battle.obedience import obedient_level
from battlecalc.engine.battle.players import CartridgeAi, Computer, Line
from battlecalc.engine.battle.setup import MAX_SHARED_TEAM, MAX_TEAM, Entrant, Setup, Team
from battlecalc.engine.battle.state import TURN_LIMIT, Battle
from battlecalc.engine.battle.wild import USUAL_GAME
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.conditions import BattleStyle
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.opponents.cartridge.scoring.flags import BOSS_FLAGS
from battlecalc.engine.pokemon import Fighter, Pokemon, intimidated
from battlecalc.engine.rules import Feature
from battlecalc.fight import resuming
from battlecalc.fight.member import PartyMember, trainers_members
from battlecalc.fight.mid_battle import MAX_AI_ITEMS, MidBattle
from battlecalc.fight.model import NO_VOLATILES, OTHER_SIDE, Fight, Party, Volatiles
from dex.mechanics.attacks import COUNTS
from dex.records import VARIABLE_POWER, Move, Trainer


@dataclass(frozen=True)
class BattleOptions:
    """What a whole battle needs besides the fight. Each None leaves it as the trainer has it."""

    own_player: Computer | None = None  # None for a person.
    foe_player: Computer | None = None  # None for the cartridge's AI.
    ai_game: str | None = None
    ai_flags: tuple[str, ...] | None = None
    in_game: bool | None = None
    bag: Mapping[str, int] | None = None
    foe_items: tuple[str, ...] | None = None
    pp_ups: bool = False
    foe_pp_ups: bool = False
    arena: Mapping[str, Any] = field(default_factory=dict)  # Any more of `Arena`'s fields.


AS_IN_THE_GAME = BattleOptions()


def side_of(fight: Fight, side: str, place: int | None = None) -> Side:
    """The one that is out as it stands, or another member as it would come in."""
    party = fight.party(side)
    if place is None or place == party.out:
        member, volatiles = party.active, party.volatiles
    elif fight.field.doubles and place == party.partner:
        member, volatiles = party.members[place], NO_VOLATILES._replace(stages=party.partner_stages)
    else:
        member, volatiles = party.members[place], NO_VOLATILES
    pokemon, species = member.pokemon, member.overridden_species()
    if species is not pokemon.species:
        pokemon = replace(pokemon, species=species)
    stats = fight.rules.stats(pokemon, fight.field)
    conditions, badges = party.conditions, party.badges
    fighter = Fighter.of(
        pokemon,
        stats,
        min(member.hp or stats.hp, stats.hp),
        status=member.status,
        is_player=side == "a",
        **(_fighters_fields(volatiles) if volatiles != NO_VOLATILES else {}),
        **(conditions._asdict() if any(conditions) else {}),
        **(badges._asdict() if any(badges) else {}),
    )
    attacks: list[Attack | None] = [None] * MAX_MOVES
    known = zip(pokemon.moves, member.overrides.moves, volatiles.slots, strict=False)
    for move, (power, kind), (number, count, boosted) in known:
        count = count if move.effect in COUNTS else None
        attacks[number - 1] = Attack(move, count, boosted, power, kind.slug if kind else None)
    return Side(pokemon, fighter, tuple(attacks), volatiles.intimidate)


def companions_of(fight: Fight, side: str) -> list[Side]:
    """The team of a trainer who fights on that side too: my ally's, or the second foe's."""
    trainer = fight.circumstances.ally if side == "a" else fight.circumstances.second_trainer
    if not (trainer and is_double(fight)) or _second_team_from(fight, side):
        return []
    members = trainers_members(trainer, fight.field.catalog)[:MAX_SHARED_TEAM]
    theirs = fight.with_party(side, Party.of(members)._replace(badges=fight.party(side).badges))
    return [side_of(theirs, side, place) for place in range(len(members))]


def partner_of(fight: Fight, side: str) -> Side | None:
    """Who stands beside the one that is out. None in a single battle."""
    if companions := companions_of(fight, side):
        return companions[0]
    place = fight.party(side).partner
    return side_of(fight, side, place) if place is not None and is_double(fight) else None


def calculation_of(fight: Fight) -> Calculation:
    return Calculation(fight.rules, fight.field, side_of(fight, "a"), side_of(fight, "b"))


def setup_of(fight: Fight, options: BattleOptions = AS_IN_THE_GAME) -> Setup:
    """For a battle from its start, in which entry abilities are still to act."""
    return _setup(fight, options, is_under_way=False)


def battle_under_way(
    fight: Fight, options: BattleOptions = AS_IN_THE_GAME, *, first_turn: bool = False
) -> Battle:
    """The battle just as the fight stands, waiting for this turn's choices or a replacement."""
    if mid := fight.mid_battle:
        return _resumed(fight, mid, options)
    battle = _setup(fight, options, is_under_way=True).battle(0)
    turn.resume(battle, first_turn=first_turn)
    return battle


def is_double(fight: Fight) -> bool:
    """Two trainers on a side always fight a double battle, where the rules have them."""
    has_a_pair = bool(fight.circumstances.second_trainer or fight.circumstances.ally)
    return (fight.field.doubles or has_a_pair) and Feature.DOUBLES not in fight.rules.ignores


def has_a_roamer(fight: Fight) -> bool:
    """Only a lone Pokémon that is no trainer's can be one."""
    is_alone = len(fight.b.members) == 1 and not (fight.b.trainer or is_double(fight))
    return fight.circumstances.roamer and is_alone


def keeps_its_own_power(move: Move) -> bool:
    """A battle works such a move's power out as it goes, so it cannot be overridden."""
    return move.power <= VARIABLE_POWER


def team_of(fight: Fight, side: str, options: BattleOptions, is_under_way: bool = False) -> Team:
    party = fight.party(side)
    is_intimidated = is_under_way and fight.party(OTHER_SIDE[side]).volatiles.intimidate
    places, ally = places_in_battle(fight, side), _ally_of(fight, side)
    shared_from = _second_team_from(fight, side)
    partner = None if ally and not shared_from else party.partner
    on_field = [party.out] if partner is None else [party.out, partner]
    pp_ups = options.pp_ups if side == "a" else options.foe_pp_ups
    facing_the_foe = on_field if fight.field.doubles else on_field[:1]
    entrants = tuple(
        _entrant(fight, side, place, pp_ups, is_intimidated and place in facing_the_foe)
        for place in places
    )
    out = tuple(places.index(place) for place in on_field if place in places)
    trainers_items = party.trainer.bag if party.trainer else ()
    if side == "a":
        bag = Counter(trainers_items) if options.bag is None else options.bag
        team = Team(entrants, options.own_player, bag, out, shared_from)
        if ally and entrants and not shared_from:
            team = _with_second_trainer(team, ally, fight, side)
        if not team.second_team_from:
            return team
        # The game plays an ally with the foes' AI flags.
        return replace(team, ally=_cartridge_ai(fight, options, items=()))
    if fight.circumstances.ally:
        trainers_items = ()  # The game gives the foes no items when the player has an ally.
    items = left = trainers_items if options.foe_items is None else options.foe_items
    if options.foe_items is None and (mid := fight.mid_battle):
        # A trainer times each item by its place in the bag that it began with.
        left = mid.foe_items
        items = items if Counter(left) <= Counter(items) else left
    player = options.foe_player or _cartridge_ai(fight, options, items)
    if _is_wild(fight) and not isinstance(player, Line):
        player = CartridgeAi(_cartridge(fight, options), wild=True, roams=has_a_roamer(fight))
    team = Team(entrants, player, Counter(left), out, shared_from)
    second = None if shared_from else fight.circumstances.second_trainer
    return _with_second_trainer(team, second, fight, side) if second and entrants else team


def places_in_battle(fight: Fight, side: str) -> list[int]:
    """A guest beside a team of six, or one far down a whole box, takes the last one's place."""
    party = fight.party(side)
    if _ally_of(fight, side) and party.members and not _second_team_from(fight, side):
        return places_beside_an_ally(party)
    on_field = [party.out] if party.partner is None else [party.out, party.partner]
    bench = [place for place in range(len(party.members)) if place not in on_field]
    return sorted([*on_field, *bench][: min(MAX_TEAM, len(party.members))])


def _ally_of(fight: Fight, side: str) -> Trainer | None:
    return fight.circumstances.ally if side == "a" and is_double(fight) else None


def places_beside_an_ally(party: Party) -> list[int]:
    """The three who take part: the one that is out, and the first others who stand."""
    return sorted(list(dict.fromkeys([party.out, *party.standing]))[:MAX_SHARED_TEAM])


def newcomer_of(fight: Fight, side: str, member: PartyMember) -> Entrant:
    """One that is not of the party, as it would enter for that side."""
    party = Party.of([member])._replace(badges=fight.party(side).badges)
    return _entrant(fight.with_party(side, party), side, 0, pp_ups=False, is_intimidated=False)


def _fighters_fields(volatiles: Volatiles) -> dict[str, Any]:
    """Those that `Fighter` has too."""
    fields = volatiles._asdict()
    del fields["intimidate"], fields["slots"]
    return fields


def _second_team_from(fight: Fight, side: str) -> int:
    """In mid-battle, a party has the Pokémon of both trainers of its side. Otherwise 0."""
    mid = fight.mid_battle
    return mid.sides[side == "b"].second_team_from if mid else 0


def _is_wild(fight: Fight) -> bool:
    mid = fight.mid_battle
    return has_a_roamer(fight) or bool(mid and mid.is_wild and not mid.doubles)


def _resumed(fight: Fight, mid: MidBattle, options: BattleOptions) -> Battle:
    """A battle is set up with those who stand, so one that has fainted falls once it is out."""
    out = {side: resuming.places_out(fight.party(side), mid, n) for n, side in enumerate("ab")}
    revived = fight
    for side, places in out.items():
        party = fight.party(side)
        members = tuple(
            member._replace(fainted=False) if place in places else member
            for place, member in enumerate(party.members)
        )
        revived = revived.with_party(side, party._replace(members=members))
    own, foe = (replace(team_of(revived, s, options, True), out=tuple(out[s])) for s in "ab")
    arena = {
        "turn_limit": mid.turns_played + TURN_LIMIT,
        "caught_before": mid.caught_before,
        "no_escape": mid.no_escape,
        "sure_escape": mid.is_unidentified,
    }
    options = replace(options, arena={**arena, **options.arena})
    battle = _setup_with(revived, options, own, foe).battle(0)
    resuming.resume(battle, fight, mid)
    return battle


def _setup(fight: Fight, options: BattleOptions, is_under_way: bool) -> Setup:
    own, foe = (team_of(fight, side, options, is_under_way) for side in "ab")
    return _setup_with(fight, options, own, foe)


def _setup_with(fight: Fight, options: BattleOptions, own: Team, foe: Team) -> Setup:
    battlefield = replace(fight.field, doubles=is_double(fight))
    circumstances = fight.circumstances
    is_the_games = bool(fight.b.trainer or fight.mid_battle or has_a_roamer(fight))
    arena = {
        "in_game": is_the_games if options.in_game is None else options.in_game,
        "game": _cartridge(fight, options),
        "wild": _is_wild(fight),
        "experience": circumstances.experience,
        "shift": circumstances.style is BattleStyle.SHIFT,
        "obedient_level": obedient_level(circumstances.badges),
        "first_battle": circumstances.first_battle,
    }
    return Setup(fight.rules, battlefield, own, foe, **{**arena, **options.arena})


def _cartridge(fight: Fight, options: BattleOptions) -> str:
    game = fight.field.catalog.games.get(fight.game or "")
    return options.ai_game or (game.base if game else USUAL_GAME)


def _entrant(fight: Fight, side: str, place: int, pp_ups: bool, is_intimidated: bool) -> Entrant:
    member, built = fight.party(side).members[place], side_of(fight, side, place)
    pokemon, start = built.pokemon, built.fighter
    moves = tuple([_overridden(attack) for attack in built.attacks if attack])
    if moves != pokemon.moves:
        pokemon = replace(pokemon, moves=moves)
    if is_intimidated:
        start = intimidated(start, fight.rules.max_stage)
    entrant = Entrant(
        pokemon,
        start,
        pp_ups or member.pp_ups,
        member.pp,
        member.experience,
        member.traded,
        member.pokerus,
        _moves_ahead(member.pokemon, fight) if side == "a" else (),
    )
    return entrant.fainted() if member.fainted else entrant


def _moves_ahead(pokemon: Pokemon, fight: Fight) -> tuple[LevelMove, ...]:
    if not fight.circumstances.experience or len(pokemon.moves) >= MAX_MOVES:
        return ()
    catalog = fight.field.catalog
    return tuple(
        LevelMove(each.level, catalog.moves[each.move])
        for each in learnset_in(fight.game or USUAL_GAME, pokemon.species, catalog)
        if each.level and each.level > pokemon.level
    )


def _overridden(attack: Attack) -> Move:
    move = attack.move
    if not (attack.power or attack.type) or keeps_its_own_power(move):
        return move
    return replace(move, power=attack.power or move.power, type=attack.type or move.type)


def _cartridge_ai(fight: Fight, options: BattleOptions, items: tuple[str, ...]) -> CartridgeAi:
    """A team that is no trainer's is played as one of Emerald's bosses would play it."""
    game = _cartridge(fight, options) if fight.mid_battle else USUAL_GAME
    flags = tuple(BOSS_FLAGS)
    if trainers := list(filter(None, (fight.b.trainer, fight.circumstances.second_trainer))):
        game = fight.field.catalog.games[trainers[0].game].base
        flags = tuple(dict.fromkeys(flag for each in trainers for flag in each.ai))
    flags = flags if options.ai_flags is None else options.ai_flags
    return CartridgeAi(options.ai_game or game, flags, items[:MAX_AI_ITEMS])


def _with_second_trainer(team: Team, trainer: Trainer, fight: Fight, side: str) -> Team:
    """Each brings their first three."""
    members = trainers_members(trainer, fight.field.catalog)[:MAX_SHARED_TEAM]
    second = tuple(newcomer_of(fight, side, member) for member in members)
    first = team.entrants[:MAX_SHARED_TEAM]
    out = tuple(place for place in team.out[:1] if place < len(first))
    return replace(team, entrants=first + second, out=out, second_team_from=len(first))
