"""Who may be picked, and a cheap estimate of how each would fare against each foe."""

from collections import Counter
from dataclasses import replace
from operator import gt

from msgspec import Struct

from battlecalc import builds
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.obedience import may_disobey
from battlecalc.engine.battle.setup import MAX_TEAM, Entrant, Setup
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.attack_options import AttackOption, attack_options
from battlecalc.engine.policies.reserves import prospects
from battlecalc.engine.policies.tactics import Tactic, changed_stat, tactic_of
from battlecalc.playthrough.line_up import Trial
from battlecalc.playthrough.model import Pick, Team
from battlecalc.playthrough.movepool import stages
from battlecalc.playthrough.progress import top_level
from battlecalc.playthrough.situation import Recruit
from battlecalc.playthrough.stock import FREE, Stock
from battlecalc.playthrough.team_search.fights import Fights
from battlecalc.playthrough.team_search.outfits import MoveWorths, choose_moves
from dex.mechanics.attacks import traits_of
from dex.mechanics.conditions import ATK, SPA
from dex.records import Move

_LOWEST_LEVEL = 0.6  # As a share of the foes' top level, or of the box's if that is lower.
_DISOBEDIENCE = 0.4  # What it adds to each cost.
_ODD_BUT_SOUND = frozenset(
    {"fixed-20", "fixed-40", "level-damage", "hidden-power", "magnitude"}
    | {"power-by-friendship", "power-by-weight"}
)
# What a status move is likely to be worth to a plan, from 0 to 100.
_BY_TACTIC = {Tactic.HEAL: 70, Tactic.RAISE: 45, Tactic.GUARD: 40, Tactic.LOWER: 25}
_BY_EFFECT = {
    "sleep": 100,
    "leech-seed": 70,
    "toxic": 65,
    "yawn": 60,
    "paralyze": 55,
    "burn": 55,
    "substitute": 55,
    "reflect": 50,
    "light-screen": 50,
    "encore": 50,
    "confuse": 35,
    "target-atk-down-2": 55,
    "target-acc-down-1": 40,
    "target-atk-down-1": 35,
    "rest": 35,
    "pain-split": 0,
    "endure": 0,
}
_RAISES_ITS_ATTACK = 90


class Scout(Struct, array_like=True):
    """One Pokémon as one species. Its lists go by foe, through all the fights."""

    key: str
    species: str  # As a `Pick` has it.
    moves: MoveWorths
    costs: list[int]  # Of meeting each foe, where a loss is 100.

    @property
    def pick(self) -> Pick:
        return Pick(self.key, self.species)


def eligible(fights: Fights) -> dict[str, Recruit]:
    """By key, those within the cap that stand and are not hopelessly low."""
    situation, at_cap = fights.situation, fights.present.at_cap and fights.situation.cap
    allowed = {
        key: each
        for key, each in situation.recruits.items()
        if not situation.is_over_the_cap(each) and (at_cap or not each.member.fainted)
    }
    if len(fights.foes) < len(situation.foes):  # There is no PC within the League.
        at_hand = {each.catch.key for each in situation.party}
        at_hand |= {pick.key for pick in fights.present.picks}
        allowed = {key: each for key, each in allowed.items() if key in at_hand}
    if at_cap or not allowed:
        return allowed
    levels = {key: each.member.pokemon.level for key, each in allowed.items()}
    lowest = _LOWEST_LEVEL * min(max(levels.values()), max(map(top_level, fights.foes)))
    return {key: each for key, each in allowed.items() if levels[key] >= lowest}


def worth_scouting(fights: Fights) -> list[Pick]:
    """Each as levels alone leave it, and as each stone would. The strongest come first."""
    situation, found = fights.situation, []
    cap = situation.cap.level if fights.present.at_cap and situation.cap else 0
    for key, recruit in eligible(fights).items():
        pokemon = recruit.member.pokemon
        level = max(pokemon.level, cap)
        certain = [each for each in stages(pokemon, level, situation.means) if each.is_certain]
        usual = [each for each in certain if each.is_by_level_alone][-1]
        for stage in (usual, *[each for each in certain if not each.is_by_level_alone]):
            points = 2 * sum(stage.species.base_stats) + sum(pokemon.ivs) + sum(pokemon.evs) / 4
            slug = stage.species.slug
            found.append((points * level, slug, Pick(key, "" if stage is usual else slug)))
        fights.budget.left -= 1
    picks, seen = [], Counter[str]()
    for _strength, slug, pick in sorted(found, key=lambda each: -each[0]):
        seen[slug] += 1
        picks.append((seen[slug], pick))
    # Every species has its turn before the second of any.
    return [p for nth, p in sorted(picks, key=lambda each: each[0]) if nth <= MAX_TEAM]


def scout(pick: Pick, fights: Fights) -> Scout:
    """Its costs lie between those with its free moves and with any, as TMs must go round."""
    alone, means = Team((pick,), fights.present.at_cap), fights.situation.means
    trial = fights.line_up(alone).trials[0]
    setups = [fights.setup(alone, foe) for foe in fights.foes]
    spent = _units(setups)
    worths = _move_worths(trial, setups)
    weights = [1.0] * sum(len(each.teams[1].entrants) for each in setups)
    move_sets = [
        tuple(choose_moves(trial, worths, weights, stock, means)[0])
        for stock in (Stock({}, frozenset()), means.stock)
    ]
    costs = []
    for battle in (_knowing(setup, move_sets) for setup in setups):
        risk = _DISOBEDIENCE * may_disobey(battle, battle.sides[0].team[0])
        free, taught = (each.costs for each in prospects(battle))
        costs += [round(100 * (risk + sum(pair) / 2)) for pair in zip(free, taught, strict=True)]
    fights.budget.left -= _units(setups) - spent
    return Scout(pick.key, pick.species, worths, costs)


def _units(setups: list[Setup]) -> int:
    return sum(each.arena.memo.meter.units for each in setups)


def _knowing(setup: Setup, move_sets: list[tuple[Move, ...]]) -> Battle:
    """A battle with a copy of my first Pokémon for each set of moves."""
    mine, theirs = setup.teams[0].without_ally(), setup.teams[1]
    first = mine.entrants[0]
    copies: list[Entrant] = [
        replace(first, pokemon=replace(first.pokemon, moves=moves), pp=()) for moves in move_sets
    ]
    return setup.with_teams(replace(mine, entrants=tuple(copies)), theirs).battle(0, logged=False)


def _move_worths(trial: Trial, setups: list[Setup]) -> MoveWorths:
    attacks = tuple(filter(_is_sound_attack, trial.movepool))
    shares: dict[Move, list[int]] = {move: [] for move in attacks}
    for battle in (_knowing(setup, [attacks, ()]) for setup in setups):
        member = battle.sides[0].team[0]
        for foe in battle.sides[1].team:
            options = attack_options(battle, member, foe, range(len(attacks)))
            by_slot = {each.slot: _share(battle, member, foe, each) for each in options}
            for slot, move in enumerate(attacks):
                shares[move].append(by_slot.get(slot, 0))
    free = [move for move in attacks if trial.movepool[move][0].price == FREE]
    best_free = [max(column) for column in zip(*[shares[move] for move in free], strict=True)]

    def is_of_use(move: Move) -> bool:
        return move in free or not free or any(map(gt, shares[move], best_free))

    tactics = {move.slug: _worth(member, move) for move in trial.movepool if not move.power}
    return MoveWorths(
        {move.slug: shares[move] for move in filter(is_of_use, attacks)},
        {slug: worth for slug, worth in tactics.items() if worth},
    )


def _is_sound_attack(move: Move) -> bool:
    is_sound = move.effect in _ODD_BUT_SOUND or bool(move.power and traits_of(move.effect).hides)
    return is_sound or builds.is_dependable_attack(move)


def _share(battle: Battle, member: Member, foe: Member, attack: AttackOption) -> int:
    """The percentage of the foe's HP that it takes in a turn, less for each drawback."""
    share = min(1.0, attack.usual / foe.max_hp) * attack.per_turn / attack.usual
    share *= attack.hit_chance * (1 - attack.recoil_share / 2) * (0.7 if attack.locks_user else 1)
    if battle.arena.doubles:
        share *= {"all-others": 0.6, "both-foes": 1.7}.get(member.slots[attack.slot].move.target, 1)
    return round(100 * share)


def _worth(member: Member, move: Move) -> int:
    tactic, best_stat = tactic_of(member, move), ATK if member.stats.atk > member.stats.spa else SPA
    if tactic is Tactic.RAISE and changed_stat(move) == best_stat:
        return _RAISES_ITS_ATTACK
    return _BY_EFFECT.get(move.effect, _BY_TACTIC.get(tactic, 0)) * (move.accuracy or 100) // 100
