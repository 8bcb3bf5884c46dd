"""One Pokémon's attacks on another, as the careful policy weighs them."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec import Struct

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.damage import aftermath
from battlecalc.engine.opponents.attack_estimate import (
    estimate_attack,
    is_cacheable,
    resolve_attack,
)
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES, traits_of
from dex.records import Move

_NEVER_FATAL = frozenset({"endeavor", "halve-hp", "false-swipe"})
_LOCKING = frozenset({"rampage", "uproar", "rollout"})


class AttackOption(Struct, frozen=True, gc=False):
    """One attack, over all its hits."""

    slot: int
    priority: int
    hit_chance: float
    usual: float  # its mean damage, if it connects
    per_turn: float  # the same with misses and idle turns
    rolls: tuple[int, ...]
    critical_rolls: tuple[int, ...]
    critical_chance: float
    hits_at_once: bool  # it hits in the turn in which it is chosen
    faints_user: bool
    locks_user: bool  # it cannot switch on the next turn
    needs_focus: bool  # it fails if its user is hit first
    is_physical: bool
    top_of_one_hit: int  # by which a trainer ranks it
    recoil_share: float  # of its damage, what its user loses to recoil; below 0 for what it drains

    def share_of_rolls(self, hp: float) -> float:
        """Of those that are not critical, the share that does this much."""
        return 1 - bisect_left(self.rolls, hp) / len(self.rolls)

    def knock_out_chance(self, hp: float) -> float:
        if hp > self.critical_rolls[-1]:
            return 0.0
        if hp <= self.rolls[0]:
            return self.hit_chance
        usual = 1 - bisect_left(self.rolls, hp) / len(self.rolls)
        critical = 1 - bisect_left(self.critical_rolls, hp) / len(self.critical_rolls)
        return self.hit_chance * (usual + self.critical_chance * (critical - usual))


def may_attack(move: Move) -> bool:
    """Counter and its like are never counted on."""
    return (
        move.power > 0 or move.effect == "nature-power"
    ) and move.effect not in DAMAGE_TAKEN_MOVES


def attack_options(
    battle: Battle, user: Member, target: Member, places: Sequence[int]
) -> list[AttackOption]:
    """One for each of those slots that would do damage."""
    if not places:
        return []
    cache, found = formulas.damage_cache(battle, user, target), []
    for place in places:
        move = user.slots[place].move
        if not may_attack(move):
            continue
        if not is_cacheable(move, target):
            option = _option(MoveUse(battle, user, target, move), place, cache)
        elif (place, move) in cache.derived:
            option = cache.derived[place, move]
        else:
            option = _option(MoveUse(battle, user, target, move), place, cache)
            cache.derived[place, move] = option
        if option:
            found.append(option)
    return found


def _option(use: MoveUse, place: int, cache: formulas.DamageCache) -> AttackOption | None:
    effect = use.move.effect
    estimate = estimate_attack(use, cache) if resolve_attack(use) else None
    if estimate is None or estimate.impact.block or not estimate.impact.mean:
        return None
    impact, traits = estimate.impact, traits_of(effect)
    wait = traits.turns_before_it_hits(formulas.weather(use.battle))
    hits, hit_chance = estimate.damage / impact.mean, impact.hit_percent / 100
    rolls = impact.rolls
    critical_rolls = impact.critical_rolls if impact.critical_odds else rolls
    if hits != 1:  # Of several hits, one at most is taken to be critical.
        critical_rolls = tuple([round(roll + rolls[-1] * (hits - 1)) for roll in critical_rolls])
        rolls = tuple([round(roll * hits) for roll in rolls])
    if effect in _NEVER_FATAL:
        rolls = critical_rolls = (0,)
    return AttackOption(
        place,
        use.move.priority,
        hit_chance,
        estimate.damage,
        estimate.damage * hit_chance / (1 + wait + traits.recharges / 2),
        rolls,
        critical_rolls,
        min(1.0, hits / impact.critical_odds) if impact.critical_odds else 0.0,
        hits_at_once=not wait,
        faints_user=effect == "explosion",
        locks_user=bool(wait and not traits.hides) or traits.recharges or effect in _LOCKING,
        needs_focus=effect == "focus-punch",
        is_physical=impact.is_physical,
        top_of_one_hit=impact.rolls[-1],
        recoil_share=aftermath.recoil(effect, use.user.ability_effect, 1000) / 1000
        - traits.drains / 2,
    )
