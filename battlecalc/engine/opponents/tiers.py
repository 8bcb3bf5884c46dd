"""Limbo's four opponents, which choose for a side under either rule set."""

from bisect import bisect_left
from typing import Literal, NamedTuple

import numpy as np
from msgspec import Struct

from battlecalc.engine.battle import bag, choices, formulas, switching, targets
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.players import Choice, TargetLetter, Tier
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import status_scores
from battlecalc.engine.opponents.attack_estimate import (
    AttackEstimate,
    estimate_attack,
    is_cacheable,
    resolve_attack,
)
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES, WIND_UP_EFFECTS
from dex.records import Move

WILD_STATUS_SCORE = 25
REACTIVE_SCORE = 20
_NOISE_STEPS = 1024
_NOISE_ROLLS = range(_NOISE_STEPS + 1)


class TierHabits(NamedTuple):
    noise: int
    finishing_bonus: int
    judges: bool = True
    switches: bool = False
    always_finishes: bool = False


HABITS = {
    Tier.WILD: TierHabits(noise=55, finishing_bonus=20, judges=False),
    Tier.TRAINER: TierHabits(noise=22, finishing_bonus=80),
    Tier.ELITE: TierHabits(noise=10, finishing_bonus=80, switches=True),
    Tier.HERALD: TierHabits(noise=4, finishing_bonus=80, switches=True, always_finishes=True),
}


class Rating(Struct, order=True, gc=False):
    """A move's score, before the random noise is added."""

    slot: int
    score: float
    finish_chance: float = 0.0  # above 0 for a move that would finish the target; higher is safer
    target: TargetLetter = ""

    @property
    def choice(self) -> Choice:
        return Choice("move", self.slot, target=self.target)


def choose(battle: Battle, position: int, tier: Tier) -> Choice:
    habits = HABITS[tier]
    decided = _decide(battle, position, habits)
    if isinstance(decided, Choice):
        return decided
    if len(decided) == 1:
        return decided[0].choice
    step, pick = habits.noise / _NOISE_STEPS, battle.chance.pick
    _, best = max([(rating.score + step * pick(_NOISE_ROLLS), rating) for rating in decided])
    return best.choice


def chances(battle: Battle, position: int, tier: Tier) -> dict[Choice, float]:
    habits = HABITS[tier]
    decided = _decide(battle, position, habits)
    if isinstance(decided, Choice):
        return {decided: 1.0}
    noise = habits.noise / _NOISE_STEPS * np.array(_NOISE_ROLLS)
    found = {}
    for rating in decided:
        wins = np.ones(len(noise))
        for rival in decided:
            if rival is not rating:
                # As in `choose`, the later move takes a tie.
                tie_side: Literal["left", "right"] = "right" if rating > rival else "left"
                below = np.searchsorted(rival.score + noise, rating.score + noise, tie_side)
                wins *= below / len(noise)
        found[rating.choice] = float(wins.mean())
    return found


def _decide(battle: Battle, position: int, habits: TierHabits) -> Choice | list[Rating]:
    """Its choice, or else the moves between which the noise decides."""
    if battle.replacing:
        bench = battle.bench(position)
        incoming = _best_match_up(battle, bench) if habits.switches else bench[0]
        return Choice("switch", member=incoming.place)
    member = battle.battlers[position]
    side, usable = battle.sides[member.side], choices.usable_slots(battle, member)
    has_options = len(side.team) > 1 or side.bag
    if len(usable) == 1 and not has_options:
        return Choice("move", usable[0])

    attacks = [slot for slot in usable if member.slots[slot].move.power]
    ratings = rate_moves(battle, member, attacks, habits)
    finishers = [rating for rating in ratings if rating.finish_chance]
    if has_options and not finishers and (other := _instead_of_a_move(battle, member, habits)):
        return other
    if finishers and habits.always_finishes:
        surest = max([rating.finish_chance for rating in finishers])
        return [rating for rating in finishers if rating.finish_chance == surest]
    if len(attacks) < len(usable):
        ratings += rate_moves(
            battle, member, [each for each in usable if each not in attacks], habits
        )
    if not ratings:
        return choices.STRUGGLE
    within_reach = max([rating.score for rating in ratings]) - habits.noise
    return [rating for rating in ratings if rating.score >= within_reach]


def rate_moves(
    battle: Battle, member: Member, slots: list[int], habits: TierHabits
) -> list[Rating]:
    if not battle.arena.doubles:
        return _rate_against(battle, member, battle.foe(member), slots, habits)
    first, *second = battle.foes(member)
    ratings = _rate_against(battle, member, first, slots, habits)
    for rating in ratings:
        if targets.is_aimed(member, member.slots[rating.slot].move):
            rating.target = targets.letter_for(member, first)
    for foe in second:
        _weigh_the_second_foe(battle, member, foe, ratings, habits)
    for rating in ratings:
        is_wide = member.slots[rating.slot].move.target == "all-others"
        if is_wide and (partner := battle.partner(member)):
            (harm,) = _rate_against(battle, member, partner, [rating.slot], habits)
            rating.score -= harm.score
            rating.finish_chance *= not harm.finish_chance
    return ratings


def _weigh_the_second_foe(
    battle: Battle, member: Member, foe: Member, ratings: list[Rating], habits: TierHabits
) -> None:
    """A move goes for the foe against whom it scores more. One that hits both counts both."""
    reaching = [
        rating
        for rating in ratings
        if rating.target or member.slots[rating.slot].move.target in ("both-foes", "all-others")
    ]
    others = _rate_against(battle, member, foe, [rating.slot for rating in reaching], habits)
    for rating, other in zip(reaching, others, strict=True):
        if not rating.target:
            rating.score += other.score
            rating.finish_chance = max(rating.finish_chance, other.finish_chance)
        elif other.score > rating.score:
            rating.score, rating.finish_chance, rating.target = (
                other.score,
                other.finish_chance,
                "b",
            )


def _rate_against(
    battle: Battle, member: Member, foe: Member, slots: list[int], habits: TierHabits
) -> list[Rating]:
    cache, ratings = None, []
    for slot in slots:
        move = member.slots[slot].move
        if not is_cacheable(move, foe):
            ratings.append(_rate(MoveUse(battle, member, foe, move), slot, habits))
            continue
        cache = cache or formulas.damage_cache(battle, member, foe)
        if move not in cache.derived:
            cache.derived[move] = estimate_attack(MoveUse(battle, member, foe, move), cache)
        ratings.append(_rate_attack(slot, move, cache.derived[move], foe, habits))
    return ratings


def _rate(use: MoveUse, slot: int, habits: TierHabits) -> Rating:
    if not resolve_attack(use):
        return Rating(slot, status_scores.score(use) if habits.judges else WILD_STATUS_SCORE)
    if use.move.effect in DAMAGE_TAKEN_MOVES:
        return Rating(slot, REACTIVE_SCORE)
    estimate = estimate_attack(use, formulas.damage_cache(use.battle, use.user, use.target))
    return (
        _rate_attack(slot, use.move, estimate, use.target, habits) if estimate else Rating(slot, 0)
    )


def _rate_attack(
    slot: int, move: Move, estimate: AttackEstimate, foe: Member, habits: TierHabits
) -> Rating:
    impact, damage, hit_chance = estimate
    if damage < foe.hp:
        return Rating(slot, 100 * hit_chance * damage / foe.hp)
    finish_chance = hit_chance
    if foe.volatile.substitute or move.effect == "delayed-hit":
        finish_chance = 0.0
    elif damage == impact.mean:  # one hit, so its rolls tell
        finish_chance *= 1 - bisect_left(impact.rolls, foe.hp) / len(impact.rolls)
    # Of two ways to finish, one that takes two turns or faints its user is the worse.
    if move.effect in WIND_UP_EFFECTS or move.effect == "explosion":
        finish_chance /= 4
    return Rating(
        slot, 100 * hit_chance + habits.finishing_bonus * (finish_chance > 0), finish_chance
    )


def _instead_of_a_move(battle: Battle, member: Member, habits: TierHabits) -> Choice | None:
    if habits.switches and wants_out(battle, member) and not switching.is_trapped(battle, member):
        safer = [each for each in battle.bench(member.position) if _threat(battle, each) < 2]
        if safer:
            return Choice("switch", member=_best_match_up(battle, safer).place)
    return _item_to_use(battle, member) if battle.sides[member.side].bag else None


def wants_out(battle: Battle, member: Member) -> bool:
    """Out for two whole turns, under 40% HP, and hit by the foe for double or more."""
    settled, low = member.volatile.turns_out > 2, member.hp * 5 < member.max_hp * 2
    return settled and low and _threat(battle, member) >= 2


def _threat(battle: Battle, member: Member) -> float:
    """The effectiveness of the foe's best attack on it."""
    foe = battle.foe(member)
    impacts = []
    for move in [slot.move for slot in foe.slots if slot.move.power]:
        # It minds a status, but not the exact HP that Flail and its like go by.
        own = move if move.effect in formulas.READS_STATUS else None
        impacts.append(formulas.damage_cache(battle, foe, member, own).impact(move))
    return max((impact.effectiveness for impact in impacts if not impact.block), default=0.0)


def _best_match_up(battle: Battle, bench: list[Member]) -> Member:
    """Who would deal the largest share of the foe's HP for the smallest of its own."""
    foe = battle.foe(bench[0])
    if len(bench) == 1 or not foe.hp:
        return bench[0]
    return max(
        bench, key=lambda each: _damage_share(battle, each, foe) - _damage_share(battle, foe, each)
    )


def _damage_share(battle: Battle, user: Member, target: Member) -> float:
    impacts = [
        formulas.damage_cache(battle, user, target, slot.move).impact(slot.move)
        for slot in user.slots
        if slot.pp and slot.move.power
    ]
    return max(
        (min(1, impact.mean / target.hp) * impact.hit_percent for impact in impacts), default=0.0
    )


def _item_to_use(battle: Battle, member: Member) -> Choice | None:
    """A trainer heals at under a quarter HP, cures a status, and uses any other item at once."""
    for choice in bag.choices(battle, member):
        effect = battle.arena.catalog.items[choice.item].bag_effect
        if effect in ("heal-hp", "heal-all-hp", "full-restore"):
            due = member.hp * 4 < member.max_hp
        else:
            due = effect.startswith("cure-") or member.volatile.turns_out == 1
        if due and choice.member == member.place:
            return choice
    return None
