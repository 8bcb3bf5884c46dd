"""Attacks of one turn that do something besides a chance side effect."""

from collections.abc import Sequence

from battlecalc.engine.battle import health, statuses
from battlecalc.engine.battle.hits import Attack
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves.side_effects import inflicts
from battlecalc.engine.conditions import Status
from battlecalc.engine.damage import aftermath
from battlecalc.engine.damage.immunity import Block
from dex.mechanics.attacks import effects_where
from dex.records import NO_ITEM

# Each outcome as often as it comes up.
HIT_COUNTS = (2, 2, 2, 3, 3, 3, 4, 5)
MAGNITUDES = (4, *[5] * 2, *[6] * 4, *[7] * 6, *[8] * 4, *[9] * 2, 10)
PRESENTS = (*[40] * 102, *[80] * 76, *[120] * 26, *[0] * 52)  # 0 heals

# These differ from a plain hit only in the calculator's sums, or in what `Use` doubles.
PLAIN_EFFECTS = (
    *("hit", "sure-hit", "high-critical", "pay-day", "false-swipe", "facade", "weather-ball"),
    *("hidden-power", "power-by-weight", "power-by-low-hp", "power-by-high-hp"),
    *("power-by-friendship", "power-by-low-friendship", "psywave", "halve-hp"),
    *("fixed-20", "fixed-40", "level-damage"),
    *("gust", "surf", "earthquake", "sky-uppercut", "pursuit", "revenge"),
)


def _recoil(use: Use) -> None:
    if lost := aftermath.recoil(use.move.effect, use.user.ability_effect, use.dealt):
        health.hurt(use.battle, use.user, lost, "", "recoil")


def _drain(use: Use) -> None:
    amount = aftermath.drain(use.move.effect, use.dealt)
    if amount and aftermath.oozes(use.move.effect, use.target.ability_effect):
        health.hurt(use.battle, use.user, amount, use.target.ability)
    elif amount:
        use.battle.heal(use.user, amount, use.move)


def _can_eat_dream(use: Use) -> bool:
    return use.target.status is Status.SLEEP and not use.target.volatile.substitute


def _crash(use: Use) -> None:
    battle, blow = use.battle, use.blow()
    if not blow.block:
        damage = battle.generator.pick(blow.rolls)
        lost = battle.arena.rules.crash_damage(damage, use.user.max_hp, use.target.max_hp)
        health.hurt(battle, use.user, lost, "", "crash")


def _is_dry(use: Use) -> bool:
    return "damp" not in (use.user.ability_effect, use.target.ability_effect)


def _explode(use: Use) -> None:
    health.sacrifice(use.battle, use.user, use.move)


def _can_knock_out(use: Use) -> bool:
    return use.blow().block in (None, Block.TYPE)


def _say_one_hit_ko(use: Use) -> None:
    if not use.target.hp:
        use.battle.log("one-hit-ko", use.target)


def _magnitude(use: Use) -> bool:
    use.count = use.battle.generator.pick(MAGNITUDES)
    use.battle.log("magnitude", use.user, "", use.count)
    return True


def _open_present(use: Use) -> bool:
    use.count = use.battle.generator.pick(PRESENTS)
    if not use.count and not use.battle.heal(use.target, use.target.max_hp // 4, use.move):
        use.battle.log("nothing", use.target)
    return use.count > 0


def party_hits(use: Use) -> Sequence[int]:
    """Beat Up's count is the place of the team member that strikes."""
    return [member.place for member in use.own_side.team if member.hp and not member.status]


def _spend_stock(use: Use) -> None:
    use.user.volatile.stockpile = 0


def _keeps_focus(use: Use) -> bool:
    if use.user.volatile.was_hit:
        use.battle.log("lost-focus", use.user)
    return not use.user.volatile.was_hit


def _bind(use: Use) -> None:
    volatile = use.target.volatile
    if use.touched_target and not volatile.bound_by:
        volatile.bound_by, volatile.binding = use.move, use.battle.generator.between(3, 6)
        use.battle.log("begin", use.target, use.move)


def _rage(use: Use) -> None:
    use.user.volatile.raging = True


def _calm_down(use: Use) -> None:
    use.user.volatile.raging = False


def _break_screens(use: Use) -> bool:
    side = use.foe_side
    for counter, effect in (("reflect", "reflect"), ("light_screen", "light-screen")):
        if getattr(side, counter):
            setattr(side, counter, 0)
            use.battle.log("side-end", use.target, f"effect:{effect}")
    return True


def _rouse(use: Use) -> None:
    if use.touched_target and use.target.status is Status.PARALYSIS:
        statuses.cure(use.battle, use.target)


def _spin_free(use: Use) -> None:
    battle, user, volatile = use.battle, use.user, use.user.volatile
    if volatile.bound_by:
        battle.log("end", user, volatile.bound_by)
    if volatile.seeded:
        battle.log("end", user, "effect:leech-seed")
    if use.own_side.spikes:
        battle.log("side-end", user, "effect:spikes")
    volatile.bound_by, volatile.seeded, use.own_side.spikes = None, False, 0


def _loses_grip(use: Use) -> bool:
    target = use.target
    if use.hit_substitute or not target.item.slug:
        return False
    if target.ability_effect == "sticky-hold":
        use.battle.log("blocked", target, target.ability)
        return False
    use.battle.log("item-lost", target, target.item)
    target.volatile.choice_lock = None
    return True


def _steal(use: Use) -> None:
    if not use.user.item.slug and not use.user.knocked_off and _loses_grip(use):
        use.user.item, use.target.item = use.target.item, NO_ITEM
        use.battle.log("item-gained", use.user, use.user.item)


def _knock_off(use: Use) -> None:
    if use.target.hp and _loses_grip(use):
        use.target.knocked_off, use.target.item = use.target.item, NO_ITEM


def _pays_back(damage_taken: str) -> Attack:
    def taken(use: Use) -> int:
        return int(getattr(use.user.volatile, damage_taken))

    return Attack(works=lambda use: taken(use) > 0, count=taken)


def _twice(use: Use) -> Sequence[None]:
    return (None, None)


ATTACKS = {
    **dict.fromkeys(PLAIN_EFFECTS, Attack()),
    **dict.fromkeys(effects_where(lambda traits: traits.recoil_divisor), Attack(after_hit=_recoil)),
    "drain": Attack(after_hit=_drain),
    "dream-eater": Attack(works=_can_eat_dream, after_hit=_drain),
    "crash-on-miss": Attack(on_miss=_crash),
    "explosion": Attack(works=_is_dry, finish=_explode),
    "one-hit-ko": Attack(works=_can_knock_out, after_hit=_say_one_hit_ko),
    "endeavor": Attack(works=lambda use: use.target.hp > use.user.hp),
    "counter": _pays_back("physical_damage"),
    "mirror-coat": _pays_back("special_damage"),
    "magnitude": Attack(begin=_magnitude),
    "present": Attack(before_hit=_open_present),
    "hit-twice": Attack(hits=_twice),
    "hit-twice-poison": Attack(hits=_twice, side_effect=inflicts(Status.POISON)),
    "hit-2-to-5": Attack(hits=lambda use: [None] * use.battle.generator.pick(HIT_COUNTS)),
    "triple-kick": Attack(hits=lambda use: (1, 2, 3), checks_each_hit=True),
    "beat-up": Attack(works=lambda use: bool(party_hits(use)), hits=party_hits),
    "spit-up": Attack(
        works=lambda use: use.user.volatile.stockpile > 0,
        count=lambda use: use.user.volatile.stockpile,
        finish=_spend_stock,
    ),
    "focus-punch": Attack(begin=_keeps_focus),
    "bind": Attack(after_hit=_bind),
    "whirlpool": Attack(after_hit=_bind),
    "rage": Attack(after_hit=_rage, on_miss=_calm_down),
    "brick-break": Attack(before_hit=_break_screens),
    "smelling-salts": Attack(after_hit=_rouse),
    "rapid-spin": Attack(after_hit=_spin_free),
    "steal-item": Attack(after_hit=_steal),
    "knock-off": Attack(after_hit=_knock_off),
}
