"""Limbo's four opponents, which choose for a side under either rule set."""

from bisect import bisect_left
from typing import NamedTuple

from battlecalc.engine.battle import bag, choices, formulas, switching
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves.multi_turn import SLOW_EFFECTS
from battlecalc.engine.battle.state import Battle, Choice, Member, Side, Tier
from battlecalc.engine.opponents import judgement
from battlecalc.engine.opponents.prediction import REACTIVE_EFFECTS, Prediction, aim, predict

WILD_STATUS_SCORE = 25
REACTIVE_SCORE = 20
_NOISE_STEPS = 1024
_MOVES = tuple(Choice("move", place) for place in range(4))


class Temper(NamedTuple):
    noise: int
    finishing_bonus: int
    judges: bool = True
    switches: bool = False
    always_finishes: bool = False


TEMPERS = {
    Tier.WILD: Temper(noise=55, finishing_bonus=20, judges=False),
    Tier.TRAINER: Temper(noise=22, finishing_bonus=80),
    Tier.ELITE: Temper(noise=10, finishing_bonus=80, switches=True),
    Tier.HERALD: Temper(noise=4, finishing_bonus=80, switches=True, always_finishes=True),
}


class Rating(NamedTuple):
    """A move before the noise."""

    slot: int
    score: float
    sureness: float = 0.0  # above 0 for a move that would finish the target; higher is safer


def choose(battle: Battle, side_number: int, tier: Tier) -> Choice:
    side, temper = battle.sides[side_number], TEMPERS[tier]
    if battle.replacing:
        bench = side.bench()
        return Choice(
            "switch", member=(_best(battle, bench) if temper.switches else bench[0]).place
        )
    member = side.active
    if choices.is_forced(member):
        return choices.CONTINUE
    usable = choices.usable_slots(battle, member)
    has_options = len(side.team) > 1 or side.bag
    if len(usable) == 1 and not has_options:
        return _MOVES[usable[0]]

    ratings = rate_moves(battle, member, usable, temper)
    finishers = [rating for rating in ratings if rating.sureness]
    if has_options and not finishers and (other := _instead_of_a_move(battle, side, temper)):
        return other
    if not ratings:
        return choices.STRUGGLE
    if finishers and temper.always_finishes:
        surest = max(rating.sureness for rating in finishers)
        ratings = [rating for rating in finishers if rating.sureness == surest]
    step, below = temper.noise / _NOISE_STEPS, battle.generator.below
    _, slot = max(
        [(rating.score + step * below(_NOISE_STEPS + 1), rating.slot) for rating in ratings]
    )
    return _MOVES[slot]


def rate_moves(battle: Battle, member: Member, slots: list[int], temper: Temper) -> list[Rating]:
    foe = battle.foe(member)
    standoff = formulas.standoff(battle, member, foe)
    ratings = []
    for slot in slots:
        use = Use(battle, member, foe, member.slots[slot].move)
        if not aim(use):
            ratings.append(
                Rating(slot, judgement.worth(use) if temper.judges else WILD_STATUS_SCORE)
            )
        elif use.move.effect in REACTIVE_EFFECTS:
            ratings.append(Rating(slot, REACTIVE_SCORE))
        elif prediction := predict(use, standoff):
            score = 100 * prediction.hit_chance * min(1.0, prediction.damage / foe.hp)
            sureness = _sureness(use, prediction)
            ratings.append(Rating(slot, score + temper.finishing_bonus * (sureness > 0), sureness))
        else:
            ratings.append(Rating(slot, 0))
    return ratings


def _sureness(use: Use, prediction: Prediction) -> float:
    target, effect, blow = use.target, use.move.effect, prediction.blow
    if prediction.damage < target.hp or target.volatile.substitute or effect == "delayed-hit":
        return 0.0
    chance = prediction.hit_chance
    if prediction.damage == blow.mean:  # one hit, so its rolls tell
        enough = len(blow.rolls) - bisect_left(blow.rolls, target.hp)
        chance *= enough / len(blow.rolls)
    # Of two ways to finish, one that takes a second turn or its user's life is the worse.
    return chance / 4 if effect in SLOW_EFFECTS or effect == "explosion" else chance


def _instead_of_a_move(battle: Battle, side: Side, temper: Temper) -> Choice | None:
    member = side.active
    if temper.switches and wants_out(battle, member) and not switching.is_trapped(battle, member):
        safer = [each for each in side.bench() if _threat(battle, each) < 2]
        if safer:
            return Choice("switch", member=_best(battle, safer).place)
    return _medicine(battle, side) if side.bag else None


def wants_out(battle: Battle, member: Member) -> bool:
    """Out for two whole turns, under 40% HP, and hit by the foe for double or more."""
    settled, low = member.volatile.turns_out > 2, member.hp * 5 < member.max_hp * 2
    return settled and low and _threat(battle, member) >= 2


def _threat(battle: Battle, member: Member) -> float:
    """The effectiveness of the foe's best attack on it."""
    foe = battle.foe(member)
    standoff = formulas.standoff(battle, foe, member)
    blows = [standoff.blow(slot.move) for slot in foe.slots if slot.move.power]
    return max((blow.effectiveness for blow in blows if not blow.block), default=0.0)


def _best(battle: Battle, bench: list[Member]) -> Member:
    """Who would deal the largest share of the foe's HP for the smallest of its own."""
    foe = battle.foe(bench[0])
    if len(bench) == 1 or not foe.hp:
        return bench[0]
    return max(bench, key=lambda each: _share(battle, each, foe) - _share(battle, foe, each))


def _share(battle: Battle, user: Member, target: Member) -> float:
    blows = [
        formulas.standoff(battle, user, target, slot.move).blow(slot.move)
        for slot in user.slots
        if slot.pp and slot.move.power
    ]
    return max((min(1, blow.mean / target.hp) * blow.hit_percent for blow in blows), default=0.0)


def _medicine(battle: Battle, side: Side) -> Choice | None:
    """A trainer heals at under a quarter HP, cures a status, and uses any other item at once."""
    member = side.active
    for choice in bag.choices(battle, side):
        effect = battle.arena.catalog.items[choice.item].bag_effect
        if effect in ("heal-hp", "heal-all-hp", "full-restore"):
            due = member.hp * 4 < member.max_hp
        else:
            due = effect.startswith("cure-") or member.volatile.turns_out == 1
        if due and choice.member == member.place:
            return choice
    return None
