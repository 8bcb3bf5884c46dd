"""What an attack would do if it were made now: for the opponents to score, and players to see."""

from typing import NamedTuple

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.formulas import Impact, Standoff
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves import copying
from battlecalc.engine.battle.moves.perform import ATTACK_MOVES, PLAIN_ATTACK, STATUS_MOVES
from dex.mechanics.conditions import Weights


class Prediction(NamedTuple):
    impact: Impact  # of the first hit
    damage: float  # the mean over all its hits, if it connects
    hit_chance: float


def aim(use: MoveUse) -> bool:
    """Turns `use` into what would really be used, and says whether that is an attack."""
    if use.move.effect == "nature-power":
        use.move = next(iter(copying.CALLS["nature-power"](use)), use.move)
    effect = use.move.effect
    return use.move.power > 0 and effect not in STATUS_MOVES and effect not in copying.CALLS


def predict(use: MoveUse, standoff: Standoff) -> Prediction | None:
    """None if it would fail. `standoff` is the two Pokémon's, for no move in particular."""
    move = use.move
    attack = ATTACK_MOVES.get(move.effect, PLAIN_ATTACK)
    if attack.works and not attack.works(use):
        return None
    if attack.count:
        use.count = attack.count(use)
    is_exact = move.effect in formulas.READS_HP
    impact = use.impact() if is_exact else standoff.impact(move, use.count, use.doubled())
    hit_chance = use.hit_chance(impact)
    damage = impact.mean
    traits = attack.traits
    if attack.hits and max(traits.hits) > 1 and not traits.checks_each_hit:
        damage *= _mean(traits.hits)
    elif attack.hits:
        damage = 0.0
        for earlier, count in enumerate(attack.hits(use)):
            use.count = count
            damage += use.impact().mean * (hit_chance**earlier if traits.checks_each_hit else 1)
        use.count = None
    elif traits.spares:
        damage = min(damage, use.target.hp - 1)
    return Prediction(impact, damage, hit_chance)


def _mean(weights: Weights) -> float:
    return sum(outcome * weight for outcome, weight in weights.items()) / sum(weights.values())
