"""The flag `check-viability`, for attacks."""

from battlecalc.engine.opponents.cartridge.estimate import Effectiveness
from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring.common import (
    ALWAYS_LIKED,
    FEARS_PROTECT,
    FOE_HURT,
    FOE_LOW,
    FOE_UNSTEADY,
    FOE_WASTING,
    HEALTHY,
    HURT,
    LOW,
    RESISTED,
    Adjustments,
    Rule,
    Rules,
    foe_is_unsteady,
)
from battlecalc.engine.opponents.cartridge.scoring.stat_moves import lower_speed
from battlecalc.engine.opponents.cartridge.view import AiView
from dex.mechanics.conditions import (
    ACC,
    ATK,
    EVA,
    HURTING_STATUSES,
    WEATHER_PROOF_TYPES,
    Status,
    Weather,
)
from dex.translation import gettext_noop

RULES = Rules()

_WORTH_STEALING = frozenset(
    {"cure-slp", "cure-status", "restore-hp", "evasion-up", "leftovers", "light-ball", "thick-club"}
)
_SETTLED_IN = gettext_noop("It has been out for a turn or more.")
_HAS_MORE_TO_GIVE = gettext_noop("It has too much HP to spend on this.")


@RULES.of("drain")
def _drain(view: AiView) -> Adjustments:
    if view.is_resisted():
        yield Points(-3, RESISTED, 206)


@RULES.of("dream-eater")
def _dream_eater(view: AiView) -> Adjustments:
    if view.is_resisted():
        yield Points(-1, RESISTED)


@RULES.of("explosion", "memento")
def _sacrifice(view: AiView) -> Adjustments:
    evasive = gettext_noop("Your evasion is up.")
    if view.foe_stages[EVA] >= 1:
        yield Points(-1, evasive)
    if view.foe_stages[EVA] >= 4:
        yield Points(-1, evasive, 128)
    if view.hp > 50:
        is_thriving = view.hp >= 80 and not view.foe_is_faster()
        yield Points(-3 if is_thriving else -1, _HAS_MORE_TO_GIVE, 206)
    else:
        yield Points(1, HURT, 128)
    if view.hp <= 30:
        yield Points(1, LOW, 206)


@RULES.of("sure-hit")
def _sure_hit(view: AiView) -> Adjustments:
    if view.move.priority < 0:
        yield from _striking_last(view)
        return
    handicap = max(view.foe_stages[EVA], -view.stages[ACC])
    would_miss = gettext_noop("Its other moves would often miss.")
    if handicap >= 5:
        yield Points(1, would_miss)
    if handicap >= 3:
        yield Points(1, would_miss, 156)


def _striking_last(view: AiView) -> Adjustments:
    if view.hp <= 60 and not view.foe_is_faster() and (view.hp < 40 or view.roll(76)):
        yield Points(-1, gettext_noop("It is hurt, and would give up going first."), 206)


@RULES.of("high-critical", "high-critical-burn", "high-critical-poison")
def _high_critical(view: AiView) -> Adjustments:
    if not view.is_resisted():
        odds = 128 if view.effectiveness() > Effectiveness.NEUTRAL else 64
        yield Points(1, gettext_noop("It hopes for a critical hit."), odds)


@RULES.of("hit-target-spe-down-1")
def _slowing_hit(view: AiView) -> Adjustments:
    if view.move.effect_chance == 100:
        yield from lower_speed(view)


@RULES.of("bide")
def _bide(view: AiView) -> Adjustments:
    if view.hp <= 90:
        yield Points(-2, HURT)


@RULES.of("halve-hp")
def _super_fang(view: AiView) -> Adjustments:
    if view.foe_hp <= 50:
        yield Points(-1, FOE_LOW)


@RULES.of("bind", "whirlpool", "prevent-escape")
def _trap(view: AiView) -> Adjustments:
    volatile = view.foe.volatile
    if view.foe.status is Status.TOXIC or volatile.cursed or volatile.perish or volatile.infatuated:
        yield Points(1, FOE_WASTING, 128)


@RULES.of("recharge")
def _last_resort(view: AiView) -> Adjustments:
    if view.is_resisted():
        yield Points(-1, RESISTED)
    elif view.hp >= (60 if view.foe_is_faster() else 41):
        yield Points(-1, gettext_noop("It saves this for when its HP is low."))


@RULES.of("hit-user-atk-def-down-1")
def _superpower(view: AiView) -> Adjustments:
    if view.stages[ATK] < 0:
        yield Points(-1, gettext_noop("Its Attack is already down."))
    else:
        yield from _last_resort(view)


@RULES.of("hit-user-spa-down-2")
def _overheat(view: AiView) -> Adjustments:
    if view.is_resisted():
        yield Points(-1, RESISTED)
    elif view.hp <= (80 if view.foe_is_faster() else 60):
        yield Points(-1, HURT)


@RULES.of("power-by-high-hp")
def _eruption(view: AiView) -> Adjustments:
    """It looks at the wrong Pokémon's HP."""
    if view.is_resisted():
        yield Points(-1, RESISTED)
    elif view.foe_hp <= (70 if view.foe_is_faster() else 50):
        yield Points(-1, FOE_HURT)


@RULES.of("power-by-low-hp")
def _flail(view: AiView) -> Adjustments:
    is_slower = view.foe_is_faster()
    if view.hp > (60 if is_slower else 33):
        yield Points(-1, HEALTHY)
    elif view.hp <= (40 if is_slower else 20):
        yield Points(1, LOW, 156)
        if view.hp < 8 and not is_slower:
            yield Points(1, gettext_noop("It is about to faint."))


@RULES.of("endeavor")
def _endeavor(view: AiView) -> Adjustments:
    if view.foe_hp < 70:
        yield Points(-1, FOE_HURT)
    elif view.hp > (50 if view.foe_is_faster() else 40):
        yield Points(-1, HEALTHY)
    else:
        yield Points(1, LOW)


def _countering(*, physical: bool, twin: str) -> Rule:
    def rule(view: AiView) -> Adjustments:
        if foe_is_unsteady(view):
            yield Points(-1, FOE_UNSTEADY)
            return
        if view.hp <= 30:
            yield Points(-1, LOW, 246)
        if view.hp <= 50:
            yield Points(-1, HURT, 156)
        if view.emerald and view.knows(twin):
            yield Points(4, gettext_noop("It can return either kind of attack."), 156)
            return
        if view.foe.volatile.taunt:
            yield Points(1, gettext_noop("Taunt makes yours attack."), 156)
        if view.last_move_attacked():
            if view.last_move_was_physical() == physical:
                yield Points(1, gettext_noop("It could return your last attack."), 156)
            else:
                yield Points(-1, gettext_noop("It could not return your last attack."))
        elif not view.foe_has_type_of(physical=physical) and view.roll(206):
            by_types = gettext_noop("It guesses your next attack from your types.")
            yield Points(4, by_types, 156) if view.emerald else Points(-1, by_types)

    return rule


RULES.of("counter")(_countering(physical=True, twin="mirror-coat"))
RULES.of("mirror-coat")(_countering(physical=False, twin="counter"))


@RULES.of("revenge")
def _revenge(view: AiView) -> Adjustments:
    if foe_is_unsteady(view):
        yield Points(-2, FOE_UNSTEADY)
    elif view.roll(76):
        yield Points(2, gettext_noop("It bets that yours will attack."))
    else:
        yield Points(-2, gettext_noop("It bets that yours will not attack."))


@RULES.of("focus-punch")
def _focus_punch(view: AiView) -> Adjustments:
    if view.is_resisted():
        yield Points(-1, RESISTED)
    elif view.foe.status is Status.SLEEP:
        yield Points(1, FOE_UNSTEADY)
    elif foe_is_unsteady(view):
        is_covered = view.emerald and view.user.volatile.substitute
        yield Points(5 if is_covered else 1, FOE_UNSTEADY, 156)
    elif not view.just_came_in():
        yield Points(1, _SETTLED_IN, 156)


@RULES.of("charge-then-hit", "sky-attack", "skull-bash", "solar-beam")
def _wind_up(view: AiView) -> Adjustments:
    if view.is_resisted():
        yield Points(-2, RESISTED)
    elif view.thinks_foe_has("protect"):
        yield Points(-2, FEARS_PROTECT)
    elif view.hp <= 38:
        yield Points(-1, LOW)


@RULES.of("fly", "bounce", "dig", "dive")
def _hide_then_hit(view: AiView) -> Adjustments:
    volatile = view.foe.volatile
    if view.thinks_foe_has("protect"):
        yield Points(-1, FEARS_PROTECT)
    elif view.foe.status is Status.TOXIC or volatile.cursed or volatile.seeded:
        yield Points(1, FOE_WASTING, 176)
    elif _thinks_the_weather_spares_it(view):
        yield Points(1, gettext_noop("It thinks that the weather is on its side."), 176)
    elif not view.foe_is_faster() and view.last_effect() != "lock-on":
        yield Points(1, gettext_noop("It would be out of reach before you move."), 176)


def _thinks_the_weather_spares_it(view: AiView) -> bool:
    """It has hail and sandstorms the wrong way round."""
    weather = view.weather()
    if weather is Weather.HAIL:
        return view.has_type(view.user, WEATHER_PROOF_TYPES[Weather.SAND])
    return weather is Weather.SAND and view.has_type(view.user, WEATHER_PROOF_TYPES[Weather.HAIL])


@RULES.of("snore", "fake-out")
def _favourite(view: AiView) -> Adjustments:
    yield Points(2, ALWAYS_LIKED)


@RULES.of("steal-item")
def _thief(view: AiView) -> Adjustments:
    if view.held_effect(view.foe) in _WORTH_STEALING:
        yield Points(1, gettext_noop("It has seen an item worth taking."), 206)
    else:
        yield Points(-2, gettext_noop("It has seen no item worth taking."))


@RULES.of("knock-off")
def _knock_off(view: AiView) -> Adjustments:
    if view.foe_hp >= 30 and not view.just_came_in():
        yield Points(1, _SETTLED_IN, 76)


@RULES.of("pursuit")
def _pursuit(view: AiView) -> Adjustments:
    if not view.just_came_in() and view.has_type(view.foe, ("ghost", "psychic")):
        yield Points(1, gettext_noop("It expects a Ghost or Psychic type to switch out."), 128)


@RULES.of("spit-up")
def _spit_up(view: AiView) -> Adjustments:
    if view.number(view.user.volatile.stockpile) >= 2:
        yield Points(2, gettext_noop("It has stockpiled twice or more."), 176)


@RULES.of("facade")
def _facade(view: AiView) -> Adjustments:
    """It looks at the wrong Pokémon's status."""
    if view.foe.status in HURTING_STATUSES or view.foe.status is Status.PARALYSIS:
        yield Points(1, gettext_noop("Yours is poisoned, burned or paralysed."))


@RULES.of("smelling-salts")
def _smelling_salts(view: AiView) -> Adjustments:
    if view.foe.status is Status.PARALYSIS:
        yield Points(1, gettext_noop("Yours is paralysed."))


@RULES.of("brick-break")
def _brick_break(view: AiView) -> Adjustments:
    if view.battle.sides[view.foe.side].reflect:
        yield Points(1, gettext_noop("It would break your Reflect."))
