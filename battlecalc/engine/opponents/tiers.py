"""Limbo's four opponents, which choose for a side under either rule set."""

from bisect import bisect_left
from typing import Literal, NamedTuple

import numpy as np

from battlecalc.engine.battle import bag, choices, formulas, switching, targets
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.players import Choice, TargetLetter, Tier
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import judgement
from battlecalc.engine.opponents.prediction import Prediction, aim, predict
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES, WOUND_UP

WILD_STATUS_SCORE = 25
REACTIVE_SCORE = 20
_NOISE_STEPS = 1024
_NOISE_ROLLS = range(_NOISE_STEPS + 1)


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
    target: TargetLetter = ""

    @property
    def choice(self) -> Choice:
        return Choice("move", self.slot, target=self.target)


def choose(battle: Battle, position: int, tier: Tier) -> Choice:
    temper = TEMPERS[tier]
    decided = _decide(battle, position, temper)
    if isinstance(decided, Choice):
        return decided
    step, pick = temper.noise / _NOISE_STEPS, battle.chance.pick
    _, best = max([(rating.score + step * pick(_NOISE_ROLLS), rating) for rating in decided])
    return best.choice


def chances(battle: Battle, position: int, tier: Tier) -> dict[Choice, float]:
    temper = TEMPERS[tier]
    decided = _decide(battle, position, temper)
    if isinstance(decided, Choice):
        return {decided: 1.0}
    noise = temper.noise / _NOISE_STEPS * np.array(_NOISE_ROLLS)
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


def _decide(battle: Battle, position: int, temper: Temper) -> Choice | list[Rating]:
    """Its choice, or else the moves between which the noise decides."""
    if battle.replacing:
        bench = battle.bench(position)
        incoming = _best(battle, bench) if temper.switches else bench[0]
        return Choice("switch", member=incoming.place)
    member = battle.battlers[position]
    side, usable = battle.sides[member.side], choices.usable_slots(battle, member)
    has_options = len(side.team) > 1 or side.bag
    if len(usable) == 1 and not has_options:
        return Choice("move", usable[0])

    ratings = rate_moves(battle, member, usable, temper)
    finishers = [rating for rating in ratings if rating.sureness]
    if has_options and not finishers and (other := _instead_of_a_move(battle, member, temper)):
        return other
    if finishers and temper.always_finishes:
        surest = max([rating.sureness for rating in finishers])
        return [rating for rating in finishers if rating.sureness == surest]
    return ratings or choices.STRUGGLE


def rate_moves(battle: Battle, member: Member, slots: list[int], temper: Temper) -> list[Rating]:
    if not battle.arena.doubles:
        return _rate_against(battle, member, battle.foe(member), slots, temper)
    by_foe = {
        foe.position: _rate_against(battle, member, foe, slots, temper)
        for foe in battle.foes(member)
    }
    ratings = []
    for place, slot in enumerate(slots):
        options = {position: rated[place] for position, rated in by_foe.items()}
        ratings.append(_best_of_two_foes(battle, member, slot, options, temper))
    return ratings


def _best_of_two_foes(
    battle: Battle, member: Member, slot: int, by_position: dict[int, Rating], temper: Temper
) -> Rating:
    """A move goes for the foe against whom it scores more. One that hits both counts both."""
    move = member.slots[slot].move
    position, best = max(by_position.items(), key=lambda pair: pair[1].score)
    if targets.takes_a_target(member, move) and not member.volatile.encore:
        return best._replace(target="a" if position < 2 else "b")
    if move.target not in ("both-foes", "all-others"):
        return best
    score = sum(rating.score for rating in by_position.values())
    if move.target == "all-others" and (partner := battle.partner(member)):
        harm = _rate_against(battle, member, partner, [slot], temper)[0]
        return Rating(slot, score - harm.score, 0.0 if harm.sureness else best.sureness)
    return best._replace(score=score)


def _rate_against(
    battle: Battle, member: Member, foe: Member, slots: list[int], temper: Temper
) -> list[Rating]:
    standoff = formulas.standoff(battle, member, foe)
    ratings = []
    for slot in slots:
        use = MoveUse(battle, member, foe, member.slots[slot].move)
        if not aim(use):
            score = judgement.worth(use) if temper.judges else WILD_STATUS_SCORE
            ratings.append(Rating(slot, score))
        elif use.move.effect in DAMAGE_TAKEN_MOVES:
            ratings.append(Rating(slot, REACTIVE_SCORE))
        elif prediction := predict(use, standoff):
            score = 100 * prediction.hit_chance * min(1.0, prediction.damage / foe.hp)
            sureness = _sureness(use, prediction)
            ratings.append(Rating(slot, score + temper.finishing_bonus * (sureness > 0), sureness))
        else:
            ratings.append(Rating(slot, 0))
    return ratings


def _sureness(use: MoveUse, prediction: Prediction) -> float:
    target, effect, impact = use.target, use.move.effect, prediction.impact
    if prediction.damage < target.hp or target.volatile.substitute or effect == "delayed-hit":
        return 0.0
    chance = prediction.hit_chance
    if prediction.damage == impact.mean:  # one hit, so its rolls tell
        enough = len(impact.rolls) - bisect_left(impact.rolls, target.hp)
        chance *= enough / len(impact.rolls)
    # Of two ways to finish, one that takes a second turn or its user's life is the worse.
    return chance / 4 if effect in WOUND_UP or effect == "explosion" else chance


def _instead_of_a_move(battle: Battle, member: Member, temper: Temper) -> Choice | None:
    if temper.switches and wants_out(battle, member) and not switching.is_trapped(battle, member):
        safer = [each for each in battle.bench(member.position) if _threat(battle, each) < 2]
        if safer:
            return Choice("switch", member=_best(battle, safer).place)
    return _medicine(battle, member) if battle.sides[member.side].bag else None


def wants_out(battle: Battle, member: Member) -> bool:
    """Out for two whole turns, under 40% HP, and hit by the foe for double or more."""
    settled, low = member.volatile.turns_out > 2, member.hp * 5 < member.max_hp * 2
    return settled and low and _threat(battle, member) >= 2


def _threat(battle: Battle, member: Member) -> float:
    """The effectiveness of the foe's best attack on it."""
    foe = battle.foe(member)
    standoff = formulas.standoff(battle, foe, member)
    impacts = [standoff.impact(slot.move) for slot in foe.slots if slot.move.power]
    return max((impact.effectiveness for impact in impacts if not impact.block), default=0.0)


def _best(battle: Battle, bench: list[Member]) -> Member:
    """Who would deal the largest share of the foe's HP for the smallest of its own."""
    foe = battle.foe(bench[0])
    if len(bench) == 1 or not foe.hp:
        return bench[0]
    return max(bench, key=lambda each: _share(battle, each, foe) - _share(battle, foe, each))


def _share(battle: Battle, user: Member, target: Member) -> float:
    impacts = [
        formulas.standoff(battle, user, target, slot.move).impact(slot.move)
        for slot in user.slots
        if slot.pp and slot.move.power
    ]
    return max(
        (min(1, impact.mean / target.hp) * impact.hit_percent for impact in impacts), default=0.0
    )


def _medicine(battle: Battle, member: Member) -> Choice | None:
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
