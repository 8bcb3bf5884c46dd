"""The flag `check-viability`, for attacks."""

from battlecalc.engine.opponents.cartridge.estimate import Match
from battlecalc.engine.opponents.cartridge.look import Look
from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring.common import (
    FEARS_PROTECT,
    FOE_HURT,
    FOE_LOW,
    FOE_UNSTEADY,
    FOE_WASTING,
    HEALTHY,
    HURT,
    LOW,
    RESISTED,
    WHIM,
    Advice,
    Rule,
    Rules,
    foe_is_unsteady,
)
from battlecalc.engine.opponents.cartridge.scoring.stat_moves import lower_speed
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
def _drain(look: Look) -> Advice:
    if look.is_resisted():
        yield Points(-3, RESISTED, 206)


@RULES.of("dream-eater")
def _dream_eater(look: Look) -> Advice:
    if look.is_resisted():
        yield Points(-1, RESISTED)


@RULES.of("explosion", "memento")
def _sacrifice(look: Look) -> Advice:
    evasive = gettext_noop("Your evasion is up.")
    if look.foe_stages[EVA] >= 1:
        yield Points(-1, evasive)
    if look.foe_stages[EVA] >= 4:
        yield Points(-1, evasive, 128)
    if look.hp > 50:
        is_thriving = look.hp >= 80 and not look.foe_is_faster()
        yield Points(-3 if is_thriving else -1, _HAS_MORE_TO_GIVE, 206)
    else:
        yield Points(1, HURT, 128)
    if look.hp <= 30:
        yield Points(1, LOW, 206)


@RULES.of("sure-hit")
def _sure_hit(look: Look) -> Advice:
    if look.move.priority < 0:
        yield from _striking_last(look)
        return
    handicap = max(look.foe_stages[EVA], -look.stages[ACC])
    would_miss = gettext_noop("Its other moves would often miss.")
    if handicap >= 5:
        yield Points(1, would_miss)
    if handicap >= 3:
        yield Points(1, would_miss, 156)


def _striking_last(look: Look) -> Advice:
    if look.hp <= 60 and not look.foe_is_faster() and (look.hp < 40 or look.luck(76)):
        yield Points(-1, gettext_noop("It is hurt, and would give up going first."), 206)


@RULES.of("high-critical", "high-critical-burn", "high-critical-poison")
def _high_critical(look: Look) -> Advice:
    if not look.is_resisted():
        odds = 128 if look.match() > Match.NEUTRAL else 64
        yield Points(1, gettext_noop("It hopes for a critical hit."), odds)


@RULES.of("hit-target-spe-down-1")
def _slowing_hit(look: Look) -> Advice:
    if look.move.effect_chance == 100:
        yield from lower_speed(look)


@RULES.of("bide")
def _bide(look: Look) -> Advice:
    if look.hp <= 90:
        yield Points(-2, HURT)


@RULES.of("halve-hp")
def _super_fang(look: Look) -> Advice:
    if look.foe_hp <= 50:
        yield Points(-1, FOE_LOW)


@RULES.of("bind", "whirlpool", "prevent-escape")
def _trap(look: Look) -> Advice:
    volatile = look.foe.volatile
    if look.foe.status is Status.TOXIC or volatile.cursed or volatile.perish or volatile.infatuated:
        yield Points(1, FOE_WASTING, 128)


@RULES.of("recharge")
def _last_resort(look: Look) -> Advice:
    if look.is_resisted():
        yield Points(-1, RESISTED)
    elif look.hp >= (60 if look.foe_is_faster() else 41):
        yield Points(-1, gettext_noop("It saves this for when its HP is low."))


@RULES.of("hit-user-atk-def-down-1")
def _superpower(look: Look) -> Advice:
    if look.stages[ATK] < 0:
        yield Points(-1, gettext_noop("Its Attack is already down."))
    else:
        yield from _last_resort(look)


@RULES.of("hit-user-spa-down-2")
def _overheat(look: Look) -> Advice:
    if look.is_resisted():
        yield Points(-1, RESISTED)
    elif look.hp <= (80 if look.foe_is_faster() else 60):
        yield Points(-1, HURT)


@RULES.of("power-by-high-hp")
def _eruption(look: Look) -> Advice:
    """It looks at the wrong Pokémon's HP."""
    if look.is_resisted():
        yield Points(-1, RESISTED)
    elif look.foe_hp <= (70 if look.foe_is_faster() else 50):
        yield Points(-1, FOE_HURT)


@RULES.of("power-by-low-hp")
def _flail(look: Look) -> Advice:
    is_slower = look.foe_is_faster()
    if look.hp > (60 if is_slower else 33):
        yield Points(-1, HEALTHY)
    elif look.hp <= (40 if is_slower else 20):
        yield Points(1, LOW, 156)
        if look.hp < 8 and not is_slower:
            yield Points(1, gettext_noop("It is about to faint."))


@RULES.of("endeavor")
def _endeavor(look: Look) -> Advice:
    if look.foe_hp < 70:
        yield Points(-1, FOE_HURT)
    elif look.hp > (50 if look.foe_is_faster() else 40):
        yield Points(-1, HEALTHY)
    else:
        yield Points(1, LOW)


def _countering(*, physical: bool, twin: str) -> Rule:
    def rule(look: Look) -> Advice:
        if foe_is_unsteady(look):
            yield Points(-1, FOE_UNSTEADY)
            return
        if look.hp <= 30:
            yield Points(-1, LOW, 246)
        if look.hp <= 50:
            yield Points(-1, HURT, 156)
        if look.emerald and look.knows(twin):
            yield Points(4, gettext_noop("It can return either kind of attack."), 156)
            return
        if look.foe.volatile.taunt:
            yield Points(1, gettext_noop("Taunt makes yours attack."), 156)
        if look.last_move_attacked():
            if look.last_move_was_physical() == physical:
                yield Points(1, gettext_noop("It could return your last attack."), 156)
            else:
                yield Points(-1, gettext_noop("It could not return your last attack."))
        elif not look.foe_has_type_of(physical=physical) and look.luck(206):
            by_types = gettext_noop("It guesses your next attack from your types.")
            yield Points(4, by_types, 156) if look.emerald else Points(-1, by_types)

    return rule


RULES.of("counter")(_countering(physical=True, twin="mirror-coat"))
RULES.of("mirror-coat")(_countering(physical=False, twin="counter"))


@RULES.of("revenge")
def _revenge(look: Look) -> Advice:
    if foe_is_unsteady(look):
        yield Points(-2, FOE_UNSTEADY)
    elif look.luck(76):
        yield Points(2, gettext_noop("It bets that yours will attack."))
    else:
        yield Points(-2, gettext_noop("It bets that yours will not attack."))


@RULES.of("focus-punch")
def _focus_punch(look: Look) -> Advice:
    if look.is_resisted():
        yield Points(-1, RESISTED)
    elif look.foe.status is Status.SLEEP:
        yield Points(1, FOE_UNSTEADY)
    elif foe_is_unsteady(look):
        is_covered = look.emerald and look.user.volatile.substitute
        yield Points(5 if is_covered else 1, FOE_UNSTEADY, 156)
    elif not look.just_came_in():
        yield Points(1, _SETTLED_IN, 156)


@RULES.of("charge-then-hit", "sky-attack", "skull-bash", "solar-beam")
def _wind_up(look: Look) -> Advice:
    if look.is_resisted():
        yield Points(-2, RESISTED)
    elif look.fears("protect"):
        yield Points(-2, FEARS_PROTECT)
    elif look.hp <= 38:
        yield Points(-1, LOW)


@RULES.of("fly", "bounce", "dig", "dive")
def _hide_then_hit(look: Look) -> Advice:
    volatile = look.foe.volatile
    if look.fears("protect"):
        yield Points(-1, FEARS_PROTECT)
    elif look.foe.status is Status.TOXIC or volatile.cursed or volatile.seeded:
        yield Points(1, FOE_WASTING, 176)
    elif _thinks_the_weather_spares_it(look):
        yield Points(1, gettext_noop("It thinks that the weather is on its side."), 176)
    elif not look.foe_is_faster() and look.last_effect() != "lock-on":
        yield Points(1, gettext_noop("It would be out of reach before you move."), 176)


def _thinks_the_weather_spares_it(look: Look) -> bool:
    """It has hail and sandstorms the wrong way round."""
    weather = look.weather()
    if weather is Weather.HAIL:
        return look.has_type(look.user, WEATHER_PROOF_TYPES[Weather.SAND])
    return weather is Weather.SAND and look.has_type(look.user, WEATHER_PROOF_TYPES[Weather.HAIL])


@RULES.of("snore", "fake-out")
def _favourite(look: Look) -> Advice:
    yield Points(2, WHIM)


@RULES.of("steal-item")
def _thief(look: Look) -> Advice:
    if look.held_effect(look.foe) in _WORTH_STEALING:
        yield Points(1, gettext_noop("It has seen an item worth taking."), 206)
    else:
        yield Points(-2, gettext_noop("It has seen no item worth taking."))


@RULES.of("knock-off")
def _knock_off(look: Look) -> Advice:
    if look.foe_hp >= 30 and not look.just_came_in():
        yield Points(1, _SETTLED_IN, 76)


@RULES.of("pursuit")
def _pursuit(look: Look) -> Advice:
    if not look.just_came_in() and look.has_type(look.foe, ("ghost", "psychic")):
        yield Points(1, gettext_noop("It expects a Ghost or Psychic type to switch out."), 128)


@RULES.of("spit-up")
def _spit_up(look: Look) -> Advice:
    if look.number(look.user.volatile.stockpile) >= 2:
        yield Points(2, gettext_noop("It has stockpiled twice or more."), 176)


@RULES.of("facade")
def _facade(look: Look) -> Advice:
    """It looks at the wrong Pokémon's status."""
    if look.foe.status in HURTING_STATUSES or look.foe.status is Status.PARALYSIS:
        yield Points(1, gettext_noop("Yours is poisoned, burned or paralysed."))


@RULES.of("smelling-salts")
def _smelling_salts(look: Look) -> Advice:
    if look.foe.status is Status.PARALYSIS:
        yield Points(1, gettext_noop("Yours is paralysed."))


@RULES.of("brick-break")
def _brick_break(look: Look) -> Advice:
    if look.battle.sides[look.foe.side].reflect:
        yield Points(1, gettext_noop("It would break your Reflect."))
