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

# These differ from a plain hit only in the calculator's sums.
PLAIN_EFFECTS = (
    *("hit", "sure-hit", "pay-day", "facade", "power-by-weight"),
    *("power-by-friendship", "power-by-low-friendship"),
)


def behaving(effect: str, **hooks: Any) -> tuple[str, AttackMove]:
    """An effect with what its row implies, and these hooks on top."""
    return effect, replace(from_traits(traits_of(effect)), **hooks)


def _can_eat_dream(use: MoveUse) -> bool:
    return use.target.status is Status.SLEEP and not use.target.volatile.substitute


def _crash(use: MoveUse) -> None:
    battle, impact = use.battle, use.impact()
    if not impact.block:
        damage, _critical = battle.chance.damage(impact.rolls)
        lost = battle.arena.rules.crash_damage(damage, use.user.max_hp, use.target.max_hp)
        health.hurt(battle, use.user, lost, "", "crash")


def _dampener(use: MoveUse) -> Member | None:
    return next((each for each in use.battle.battlers if each.ability_effect == "damp"), None)


def _explode(use: MoveUse) -> None:
    health.sacrifice(use.battle, use.user, use.move)


def _say_one_hit_ko(use: MoveUse) -> None:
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
    """Only past the accuracy check does it find out that it has none."""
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


def _calm_down(use: MoveUse) -> None:
    use.user.volatile.raging = False


def _break_screens(use: MoveUse) -> bool:
    side = use.foe_side
    for counter, effect in (("reflect", "reflect"), ("light_screen", "light-screen")):
        if getattr(side, counter):
            setattr(side, counter, 0)
            use.battle.log("side-end", use.battle.foe(use.user), f"effect:{effect}")
    return True


def _rouse(use: MoveUse) -> None:
    if use.touched_target and use.target.status is Status.PARALYSIS:
        statuses.cure(use.battle, use.target)


def _spin_free(use: MoveUse) -> None:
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
    """The game's own side cannot take the player's."""
    is_the_games = use.battle.arena.in_game and use.user.side == 1
    return not is_the_games and not use.user.knocked_off


def _loses_grip(use: MoveUse) -> bool:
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
    if not use.user.item.slug and may_take_items(use) and _loses_grip(use):
        use.user.item, use.target.item = use.target.item, NO_ITEM
        use.battle.log("item-gained", use.user, use.user.item)


def _knock_off(use: MoveUse) -> None:
    if use.target.hp and _loses_grip(use):
        use.target.knocked_off, use.target.item = use.target.item, NO_ITEM


def _wound(use: MoveUse) -> tuple[int, Member]:
    """The damage that Counter or Mirror Coat would return, and who dealt it."""
    volatile, battlers = use.user.volatile, use.battle.battlers
    if use.move.effect == "counter":
        return volatile.physical_damage, battlers[volatile.physical_damage_by]
    return volatile.special_damage, battlers[volatile.special_damage_by]


def _can_pay_back(use: MoveUse) -> bool:
    damage, dealer = _wound(use)
    return damage > 0 and dealer.side != use.user.side and dealer.hp > 0


def _turn_on_the_dealer(use: MoveUse) -> bool:
    use.target = targets.follower(use.battle, use.user) or _wound(use)[1]
    return True


_PAYING_BACK: dict[str, Any] = {
    "works": _can_pay_back,
    "count": lambda use: _wound(use)[0],
    "begin": _turn_on_the_dealer,
}

ATTACK_MOVES = dict(
    [
        *map(behaving, PLAIN_EFFECTS),
        behaving("dream-eater", works=_can_eat_dream),
        behaving("snore", works=lambda use: use.user.status is Status.SLEEP),
        behaving("fake-out", works=lambda use: use.user.volatile.turns_out <= 1),
        behaving("endeavor", works=lambda use: use.target.hp > use.user.hp),
        behaving("explosion", works=lambda use: not _dampener(use), finish=_explode),
        behaving("counter", **_PAYING_BACK),
        behaving("mirror-coat", **_PAYING_BACK),
        behaving("focus-punch", begin=_keeps_focus),
        behaving("magnitude", begin=_magnitude),
        behaving("crash-on-miss", on_miss=_crash),
        behaving("present", on_reach=_open_present),
        behaving("rage", on_reach=_rage, on_miss=_calm_down),
        behaving("brick-break", on_reach=_break_screens),
        behaving("beat-up", works=lambda use: bool(party_hits(use)), hits=party_hits),
        behaving(
            "spit-up",
            is_worthwhile=lambda use: use.user.volatile.stockpile > 0,
            count=lambda use: use.user.volatile.stockpile or None,
            on_miss=_miss_spit_up,
            on_reach=_spend_stock,
        ),
        behaving("one-hit-ko", after_hit=_say_one_hit_ko),
        behaving("smelling-salts", after_hit=_rouse),
        behaving("rapid-spin", after_hit=_spin_free),
        behaving("steal-item", after_hit=_steal),
        behaving("knock-off", after_hit=_knock_off),
        behaving("secret-power", side_effect=afflict),
    ]
)
