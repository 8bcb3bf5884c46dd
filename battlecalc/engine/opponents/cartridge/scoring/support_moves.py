"""The flag `check-viability`, for moves that heal or shield the user, and for the weather."""

from battlecalc.engine.battle.member import Member
from battlecalc.engine.opponents.cartridge import memory
from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring.common import (
    ALWAYS_LIKED,
    FOE_LOW,
    FOE_WASTING,
    HEALTHY,
    HURT,
    LOW,
    Adjustments,
    Rules,
    has_seen_healing,
)
from battlecalc.engine.opponents.cartridge.scoring.stat_moves import NOT_PHYSICAL
from battlecalc.engine.opponents.cartridge.view import AiView
from dex.mechanics.conditions import (
    Status,
    Weather,
)
from dex.translation import gettext_noop

RULES = Rules()

_FULL = gettext_noop("It is at full HP.")
_FIRST_TURN_OUT = gettext_noop("It has just come in.")
_OTHER_WEATHER = gettext_noop("It thinks that other weather is up.")
_WORTH_RECYCLING = ("cure-slp", "cure-status", "random-stat-up")
_STATUS_MOVES = ("sleep", "toxic", "poison", "paralyze", "burn")


def _has_seen_snatch(view: AiView) -> bool:
    """The earlier games always think so."""
    return not view.emerald or any(move.effect == "snatch" for move in memory.noted_moves(view.foe))


@RULES.of("heal-half", "swallow")
def _heal(view: AiView) -> Adjustments:
    if view.hp == 100:
        yield Points(-3, _FULL)
    elif not view.foe_is_faster():
        yield Points(-8, gettext_noop("It heals only when yours is faster."))
    elif view.hp >= 70 and view.roll(226):
        yield Points(-3, HEALTHY)
    elif not _has_seen_snatch(view) or view.roll(156):
        yield Points(2, HURT, 236)


@RULES.of("heal-by-weather")
def _heal_by_weather(view: AiView) -> Adjustments:
    if view.weather() not in (None, Weather.SUN):
        yield Points(-2, gettext_noop("It thinks that the weather would weaken it."))
    yield from _heal(view)


@RULES.of("rest")
def _rest(view: AiView) -> Adjustments:
    is_slower = view.foe_is_faster()
    # Below `low` it wants to rest, and up to ten points more it sometimes does.
    low, odds = (60, 50) if is_slower else (40, 70)
    if view.hp == 100 and not is_slower:
        yield Points(-8, _FULL)
    elif view.hp > low + 10 or (view.hp >= low and not view.roll(odds)):
        yield Points(-3, HEALTHY)
    elif not _has_seen_snatch(view) or view.roll(206):
        yield Points(3, HURT, 246)


@RULES.of("heal-bell", "aromatherapy")
def _heal_bell(view: AiView) -> Adjustments:
    """It looks at the wrong Pokémon."""
    if not view.foe.status:
        yield Points(-5, gettext_noop("Yours has no status."))


@RULES.of("refresh")
def _refresh(view: AiView) -> Adjustments:
    if view.foe_hp < 50:
        yield Points(-1, FOE_LOW)


@RULES.of("sleep-talk")
def _sleep_talk(view: AiView) -> Adjustments:
    if not view.emerald:
        yield Points(2, ALWAYS_LIKED)
    elif view.user.status is Status.SLEEP:
        yield Points(10, gettext_noop("It is asleep."))
    else:
        yield Points(-5, gettext_noop("It is awake."))


@RULES.of("reflect", "light-screen")
def _screen(view: AiView) -> Adjustments:
    physical = view.move.effect == "reflect"
    if view.hp < 50:
        yield Points(-2, LOW)
    elif not view.foe_has_type_of(physical=physical):
        not_special = gettext_noop("By its types, yours does not look like a special attacker.")
        yield Points(-2, NOT_PHYSICAL if physical else not_special, 206)


@RULES.of("mud-sport", "water-sport")
def _sport(view: AiView) -> Adjustments:
    weakened = "electric" if view.move.effect == "mud-sport" else "fire"
    if view.hp < 50:
        yield Points(-1, LOW)
    elif view.has_type(view.foe, (weakened,)):
        yield Points(1, gettext_noop("It would weaken moves of your type."))
    else:
        yield Points(-1, gettext_noop("Yours is not of the type that it weakens."))


@RULES.of("substitute")
def _substitute(view: AiView) -> Adjustments:
    for limit in (90, 70, 50):
        if view.hp <= limit:
            yield Points(-1, HURT, 156)
    if not view.foe_is_faster() and _expects_a_status_move(view):
        yield Points(
            1, gettext_noop("It expects your last move again, which a Substitute would block."), 156
        )


def _expects_a_status_move(view: AiView) -> bool:
    """It checks the wrong Pokémon for whether the move has already worked."""
    effect, volatile = view.last_effect(), view.foe.volatile
    if effect in _STATUS_MOVES:
        return not view.foe.status
    return (effect == "confuse" and not volatile.confusion) or (
        effect == "leech-seed" and not volatile.seeded
    )


def _is_wasting(member: Member) -> bool:
    volatile = member.volatile
    troubles = (
        volatile.cursed,
        volatile.perish,
        volatile.infatuated,
        volatile.seeded,
        volatile.yawn,
    )
    return member.status is Status.TOXIC or any(troubles)


@RULES.of("protect")
def _protect(view: AiView) -> Adjustments:
    in_a_row = view.number(view.user.volatile.guards_in_a_row)
    repeated = gettext_noop("It has protected itself lately.")
    if in_a_row > 1:
        yield Points(-2, repeated)
        return
    if _is_wasting(view.user) or has_seen_healing(view):
        if view.last_effect() == "lock-on":
            yield Points(-2, gettext_noop("Yours has just taken aim."))
        return
    if _is_wasting(view.foe):
        yield Points(2, FOE_WASTING)
    elif view.last_effect() != "lock-on":
        yield Points(2, gettext_noop("It loses nothing by waiting a turn."))
    if view.emerald:
        yield Points(-1, gettext_noop("It would rather not defend."), 128)
    if view.number(in_a_row):
        yield Points(-1, repeated)
        yield Points(-1, repeated, 128)


@RULES.of("endure")
def _endure(view: AiView) -> Adjustments:
    if view.hp >= 35:
        yield Points(-1, HEALTHY)
    elif view.hp >= 4:
        yield Points(1, LOW, 186)
    else:
        yield Points(-1, gettext_noop("It is about to faint."))


@RULES.of("destiny-bond")
def _destiny_bond(view: AiView) -> Adjustments:
    yield Points(-1, gettext_noop("It saves this for when its HP is low."))
    if not view.foe_is_faster():
        for limit, amount, odds in ((70, 1, 128), (50, 1, 128), (30, 2, 156)):
            if view.hp <= limit:
                yield Points(amount, gettext_noop("It is hurt, and moves first."), odds)


@RULES.of("magic-coat")
def _magic_coat(view: AiView) -> Adjustments:
    if view.foe_hp <= 30:
        yield Points(-1, FOE_LOW, 156)
    if view.just_came_in():
        yield Points(1, _FIRST_TURN_OUT, 106)
    else:
        yield Points(-1, gettext_noop("It has been out for a turn or more."), 226)


@RULES.of("snatch")
def _snatch(view: AiView) -> Adjustments:
    pointless = Points(-2, gettext_noop("It expects nothing worth snatching."), 226)
    expects_healing = gettext_noop("It expects yours to heal.")
    if view.just_came_in():
        yield Points(2, _FIRST_TURN_OUT, 106)
    elif not view.roll(226):
        return
    elif not view.foe_is_faster():
        if view.hp < 100 or view.foe_hp < 70 or view.roll(196):
            yield pointless
    elif view.foe_hp > 25:
        yield pointless
    elif has_seen_healing(view):
        yield Points(2, expects_healing, 106)
    else:
        yield Points(1, expects_healing) if view.roll(26) else pointless


@RULES.of("conversion")
def _conversion(view: AiView) -> Adjustments:
    if view.hp <= 90:
        yield Points(-2, HURT)
    if not view.is_opening_turn():
        yield Points(-2, gettext_noop("The battle's first turn is over."), 200)


@RULES.of("recycle")
def _recycle(view: AiView) -> Adjustments:
    used = view.used_item()
    if used and used.effect in _WORTH_RECYCLING:
        yield Points(1, gettext_noop("Its berry is worth having again."), 206)
    else:
        yield Points(-2, gettext_noop("It has used up nothing worth having again."))


@RULES.of("weather-sun", "weather-hail")
def _change_weather(view: AiView) -> Adjustments:
    if view.hp < 40:
        yield Points(-1, LOW)
    elif (weather := view.weather()) and view.move.effect != f"weather-{weather}":
        yield Points(1, _OTHER_WEATHER)


@RULES.of("weather-rain")
def _rain_dance(view: AiView) -> Adjustments:
    if not view.is_faster() and view.ability() == "swift-swim":
        yield Points(1, gettext_noop("Swift Swim would let it go first."))
    elif view.hp < 40:
        yield Points(-1, LOW)
    elif view.weather() not in (None, Weather.RAIN):
        yield Points(1, _OTHER_WEATHER)
    elif view.ability() == "rain-dish":
        yield Points(1, gettext_noop("Rain Dish would heal it."))
