"""What an attack would do if it were made now: for the opponents to score, and players to see."""

from collections.abc import Hashable
from typing import NamedTuple

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.formulas import DamageCache, Impact
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import DOUBLING_CONDITIONS, MoveUse
from battlecalc.engine.battle.moves import copying
from battlecalc.engine.battle.moves.perform import ATTACK_MOVES, PLAIN_ATTACK, STATUS_MOVES
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES
from dex.mechanics.conditions import Weights
from dex.records import Move

_CACHEABLE_EFFECTS = {
    effect
    for effect, attack in ATTACK_MOVES.items()
    if not (attack.works or attack.is_worthwhile or attack.count or attack.traits.spares)
} - {*formulas.NEEDS_OWN_CACHE, *DOUBLING_CONDITIONS, *DAMAGE_TAKEN_MOVES}


class AttackEstimate(NamedTuple):
    impact: Impact  # of the first hit
    damage: float  # the mean over all its hits, if it connects
    hit_chance: float


def is_cacheable(move: Move, target: Member) -> bool:
    """Whether the attack's estimate depends only on what is in a `DamageCache`'s key."""
    is_plain = move.power > 0 and move.effect in _CACHEABLE_EFFECTS
    return is_plain and not (target.volatile.hiding or target.volatile.locked_on)


def circumstances(use: MoveUse) -> Hashable:
    """What else the estimate of an attack that is not cacheable depends on."""
    attack = ATTACK_MOVES.get(use.move.effect, PLAIN_ATTACK)
    return (
        attack.works and attack.works(use),
        attack.count and attack.count(use),
        attack.hits and use.move.effect == "beat-up" and tuple(attack.hits(use)),
        use.doubled(),
        use.is_locked_on,
        use.target.volatile.hiding,
        attack.traits.reads_users_hp and use.user.hp,
        (attack.traits.reads_targets_hp or attack.traits.spares) and use.target.hp,
    )


def resolve_attack(use: MoveUse) -> bool:
    """Turns `use` into what would really be used, and says whether that is an attack."""
    if use.move.effect == "nature-power":
        use.move = next(iter(copying.CALLS["nature-power"](use)), use.move)
    effect = use.move.effect
    return use.move.power > 0 and effect not in STATUS_MOVES and effect not in copying.CALLS


def estimate_attack(use: MoveUse, cache: DamageCache) -> AttackEstimate | None:
    """None if it would fail. `cache` is the pair's general one, made for no particular move."""
    move = use.move
    attack = ATTACK_MOVES.get(move.effect, PLAIN_ATTACK)
    if attack.works and not attack.works(use):
        return None
    if attack.is_worthwhile and not attack.is_worthwhile(use):
        return None
    if attack.count:
        use.count = attack.count(use)
    needs_own = move.effect in formulas.NEEDS_OWN_CACHE
    impact = use.impact() if needs_own else cache.impact(move, use.count, use.doubled())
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
    return AttackEstimate(impact, damage, hit_chance)


def _mean(weights: Weights) -> float:
    return sum(outcome * weight for outcome, weight in weights.items()) / sum(weights.values())
