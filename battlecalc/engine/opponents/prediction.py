"""What an attack would do if it were made now: for the opponents to score, and players to see."""

from typing import NamedTuple

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.formulas import Blow, Standoff
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves import attacks, copying
from battlecalc.engine.battle.moves.perform import ATTACKS, PLAIN_HIT, STATUS_MOVES

# Their damage is whatever the foe is about to deal.
REACTIVE_EFFECTS = frozenset({"counter", "mirror-coat", "bide"})
_MEAN_HITS = {
    "hit-twice": 2.0,
    "hit-twice-poison": 2.0,
    "hit-2-to-5": sum(attacks.HIT_COUNTS) / len(attacks.HIT_COUNTS),
}


class Prediction(NamedTuple):
    blow: Blow  # of the first hit
    damage: float  # the mean over all its hits, if it connects
    hit_chance: float


def aim(use: Use) -> bool:
    """Turns `use` into what would really be used, and says whether that is an attack."""
    if use.move.effect == "nature-power":
        use.move = next(iter(copying.CALLS["nature-power"](use)), use.move)
    effect = use.move.effect
    return use.move.power > 0 and effect not in STATUS_MOVES and effect not in copying.CALLS


def predict(use: Use, standoff: Standoff) -> Prediction | None:
    """None if it would fail. `standoff` is the two Pokémon's, for no move in particular."""
    move = use.move
    attack = ATTACKS.get(move.effect, PLAIN_HIT)
    if attack.works and not attack.works(use):
        return None
    if attack.count:
        use.count = attack.count(use)
    blow = use.blow() if formulas.reads_hp(move) else standoff.blow(move, use.count, use.doubled())
    hit_chance = use.hit_chance(blow)
    damage = blow.mean
    if move.effect in _MEAN_HITS:
        damage *= _MEAN_HITS[move.effect]
    elif attack.hits:
        damage = 0.0
        for earlier, count in enumerate(attack.hits(use)):
            use.count = count
            damage += use.blow().mean * (hit_chance**earlier if attack.checks_each_hit else 1)
        use.count = None
    elif move.effect == "false-swipe":
        damage = min(damage, use.target.hp - 1)
    return Prediction(blow, damage, hit_chance)
