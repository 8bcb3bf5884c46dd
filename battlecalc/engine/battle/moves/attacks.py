"""Attacks of one turn whose behaviour their row in `dex.mechanics` cannot describe."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from battlecalc.engine.battle import countdown, health, statuses, targets
from battlecalc.engine.battle.hits import AttackMove
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves.side_effects import afflict, from_traits
from dex.mechanics.attacks import PRESENT_HEALING_DIVISOR, PRESENT_HEALS, traits_of
from dex.mechanics.conditions import Status
from dex.records import NO_ITEM

# These differ from a plain hit only in the damage and accuracy formulas.
PLAIN_EFFECTS = (
    *("hit", "sure-hit", "pay-day", "facade", "power-by-weight"),
    *("power-by-friendship", "power-by-low-friendship"),
)


def attack_entry(effect: str, **hooks: Any) -> tuple[str, AttackMove]:
    """An entry for `ATTACK_MOVES`: the hooks that the effect's traits imply, and these on top."""
    return effect, replace(from_traits(traits_of(effect)), **hooks)


def _can_eat_dream(use: MoveUse) -> bool:
    return use.target.status is Status.SLEEP and not use.target.volatile.substitute


def _crash(use: MoveUse) -> None:
    battle, impact = use.battle, use.impact()
    if not impact.block:
        damage, _critical = battle.chance.damage(use.user.position, impact.rolls)
        lost = battle.arena.rules.crash_damage(damage, use.user.max_hp, use.target.max_hp)
        health.hurt(battle, use.user, lost, "", "crash")


def _damp_holder(use: MoveUse) -> Member | None:
    return next((each for each in use.battle.battlers if each.ability_effect == "damp"), None)


def _explode(use: MoveUse) -> None:
    health.sacrifice(use.battle, use.user, use.move)


def _log_one_hit_ko(use: MoveUse) -> None:
    if not use.target.hp:
        use.battle.log("one-hit-ko", use.target)


def _draw(use: MoveUse) -> int:
    return use.battle.chance.weighted(traits_of(use.move.effect).draws or {})


def _magnitude(use: MoveUse) -> bool:
    use.count = _draw(use)
    use.battle.log("magnitude", use.user, "", use.count)
    return True


def _open_present(use: MoveUse) -> bool:
    """The healing reaches a Ghost, and goes past a Substitute."""
    count, target = _draw(use), use.target
    if count != PRESENT_HEALS or target.ability_effect == "wonder-guard":
        use.count = count or None
        return True
    if not use.battle.heal(target, target.max_hp // PRESENT_HEALING_DIVISOR, use.move):
        use.battle.log("nothing", target)
    return False


def party_hits(use: MoveUse) -> Sequence[int]:
    """Beat Up's count is the place of the team member that strikes."""
    return [member.place for member in use.own_side.team if member.hp and not member.status]


def _spend_stock(use: MoveUse) -> bool:
    """Spit Up fails for want of a stock only after the accuracy check."""
    stock, use.user.volatile.stockpile = use.user.volatile.stockpile, 0
    if not stock:
        use.fail()
    return stock > 0


def _miss_spit_up(use: MoveUse) -> None:
    """Protect takes the stock. A miss leaves it, and costs PP a second time."""
    if use.target.volatile.protected:
        use.user.volatile.stockpile = 0
    else:
        use.pay_again()


def _keeps_focus(use: MoveUse) -> bool:
    volatile = use.user.volatile
    if volatile.physical_damage or volatile.special_damage:
        use.named = False
        use.battle.log("lost-focus", use.user)
        return False
    return True


def _rage(use: MoveUse) -> bool:
    if not use.target.volatile.substitute:
        use.user.volatile.raging = True
    return True


def _end_rage(use: MoveUse) -> None:
    use.user.volatile.raging = False


def _break_screens(use: MoveUse) -> bool:
    side = use.foe_side
    for counter, effect in (("reflect", "reflect"), ("light_screen", "light-screen")):
        if getattr(side, counter):
            setattr(side, counter, 0)
            use.battle.log("side-end", use.battle.foe(use.user), f"effect:{effect}")
    return True


def _cure_paralysis(use: MoveUse) -> None:
    if use.touched_target and use.target.status is Status.PARALYSIS:
        statuses.cure(use.battle, use.target)


def _rapid_spin(use: MoveUse) -> None:
    battle, user, volatile = use.battle, use.user, use.user.volatile
    if volatile.binding_move:
        battle.log("end", user, volatile.binding_move)
    if volatile.seeded:
        battle.log("end", user, "effect:leech-seed")
    if use.own_side.spikes:
        battle.log("side-end", user, "effect:spikes")
    volatile.binding, volatile.binding_move, volatile.seeded = countdown.OVER, None, False
    use.own_side.spikes = 0


def may_take_items(use: MoveUse) -> bool:
    """An in-game opponent cannot take the player's items."""
    is_the_games = use.battle.arena.in_game and use.user.side == 1
    return not is_the_games and not use.user.knocked_off


def _loses_item(use: MoveUse) -> bool:
    target = use.target
    if use.hit_substitute or not target.item.slug:
        return False
    if target.ability_effect == "sticky-hold":
        use.battle.show_ability("blocked", target)
        return False
    use.battle.log("item-lost", target, target.item)
    target.volatile.choice_lock = None
    return True


def _steal(use: MoveUse) -> None:
    if not use.user.item.slug and may_take_items(use) and _loses_item(use):
        use.user.item, use.target.item = use.target.item, NO_ITEM
        use.battle.log("item-gained", use.user, use.user.item)


def _knock_off(use: MoveUse) -> None:
    if use.target.hp and _loses_item(use):
        use.target.knocked_off, use.target.item = use.target.item, NO_ITEM


def _damage_to_return(use: MoveUse) -> tuple[int, Member]:
    """The damage that Counter or Mirror Coat would return, and who dealt it."""
    volatile, battlers = use.user.volatile, use.battle.battlers
    if use.move.effect == "counter":
        return volatile.physical_damage, battlers[volatile.physical_damage_by]
    return volatile.special_damage, battlers[volatile.special_damage_by]


def _can_counter(use: MoveUse) -> bool:
    damage, dealer = _damage_to_return(use)
    return damage > 0 and dealer.side != use.user.side and dealer.hp > 0


def _target_the_attacker(use: MoveUse) -> bool:
    use.target = targets.follow_me_user(use.battle, use.user) or _damage_to_return(use)[1]
    return True


_COUNTER_HOOKS: dict[str, Any] = {
    "works": _can_counter,
    "count": lambda use: _damage_to_return(use)[0],
    "begin": _target_the_attacker,
}

ATTACK_MOVES = dict(
    [
        *map(attack_entry, PLAIN_EFFECTS),
        attack_entry("dream-eater", works=_can_eat_dream),
        attack_entry("snore", works=lambda use: use.user.status is Status.SLEEP),
        attack_entry("fake-out", works=lambda use: use.user.volatile.turns_out <= 1),
        attack_entry("endeavor", works=lambda use: use.target.hp > use.user.hp),
        attack_entry("explosion", works=lambda use: not _damp_holder(use), finish=_explode),
        attack_entry("counter", **_COUNTER_HOOKS),
        attack_entry("mirror-coat", **_COUNTER_HOOKS),
        attack_entry("focus-punch", begin=_keeps_focus),
        attack_entry("magnitude", begin=_magnitude),
        attack_entry("crash-on-miss", on_miss=_crash),
        attack_entry("present", on_reach=_open_present),
        attack_entry("rage", on_reach=_rage, on_miss=_end_rage),
        attack_entry("brick-break", on_reach=_break_screens),
        attack_entry("beat-up", works=lambda use: bool(party_hits(use)), hits=party_hits),
        attack_entry(
            "spit-up",
            is_worthwhile=lambda use: use.user.volatile.stockpile > 0,
            count=lambda use: use.user.volatile.stockpile or None,
            on_miss=_miss_spit_up,
            on_reach=_spend_stock,
        ),
        attack_entry("one-hit-ko", after_hit=_log_one_hit_ko),
        attack_entry("smelling-salts", after_hit=_cure_paralysis),
        attack_entry("rapid-spin", after_hit=_rapid_spin),
        attack_entry("steal-item", after_hit=_steal),
        attack_entry("knock-off", after_hit=_knock_off),
        attack_entry("secret-power", side_effect=afflict),
    ]
)
