"""The flag `check-viability`, for moves that raise, lower, clear or pass on stats."""

from battlecalc.engine.opponents.cartridge.reasons import ALWAYS, Points
from battlecalc.engine.opponents.cartridge.scoring.common import (
    FASTER,
    FOE_BOOSTED,
    FOE_HURT,
    HEALTHY,
    HURT,
    LOW,
    SLOWER,
    Adjustments,
    Rule,
    Rules,
    best_boost,
)
from battlecalc.engine.opponents.cartridge.view import AiView
from dex.mechanics.conditions import (
    ACC,
    ATK,
    DEF,
    EVA,
    SPA,
    SPD,
    Status,
)
from dex.translation import gettext_noop

RULES = Rules()

_PHYSICAL_LOOKING = ("normal", "fighting", "ground", "rock", "bug", "steel")
_HIGH_ENOUGH = gettext_noop("That stat is already at +3 or more.")
NOT_PHYSICAL = gettext_noop("By its types, yours does not look like a physical attacker.")


def _room_to_boost(view: AiView, stage: int) -> Adjustments:
    if view.stages[stage] >= 3:
        yield Points(-1, _HIGH_ENOUGH, 156)
    elif view.hp == 100:
        yield Points(2, gettext_noop("It is at full HP."), 128)


def _boosting_offence(stage: int, odds_when_hurt: int) -> Rule:
    def rule(view: AiView) -> Adjustments:
        yield from _room_to_boost(view, stage)
        if view.hp < 40:
            yield Points(-2, LOW)
        elif view.hp <= 70:
            yield Points(-2, HURT, odds_when_hurt)

    return rule


def _boosting_defence(stage: int) -> Rule:
    def rule(view: AiView) -> Adjustments:
        yield from _room_to_boost(view, stage)
        if view.hp >= 70 and not view.roll(56):
            return
        if view.hp < 40:
            yield Points(-2, LOW)
        elif not view.last_move_attacked():
            yield Points(-2, gettext_noop("Yours has not just attacked."), 196)
        elif view.last_move_was_physical() != (stage == DEF):
            yield Points(-2, gettext_noop("It would not soften your last attack."))
        elif view.roll(196):
            yield Points(-2, gettext_noop("It would rather not defend."), 196)

    return rule


RULES.of("user-atk-up-1", "user-atk-up-2")(_boosting_offence(ATK, 216))
RULES.of("user-spa-up-1", "user-spa-up-2")(_boosting_offence(SPA, 186))
RULES.of("user-def-up-1", "user-def-up-2", "user-atk-def-up-1")(_boosting_defence(DEF))
RULES.of("user-spd-up-2", "user-def-spd-up-1", "user-spa-spd-up-1")(_boosting_defence(SPD))


@RULES.of("user-spe-up-2")
def _raise_speed(view: AiView) -> Adjustments:
    yield Points(3, SLOWER, 186) if view.foe_is_faster() else Points(-3, FASTER)


@RULES.of("target-spe-down-1", "target-spe-down-2")
def lower_speed(view: AiView) -> Adjustments:
    yield Points(2, SLOWER, 186) if view.foe_is_faster() else Points(-3, FASTER)


@RULES.of("user-atk-spe-up-1")
def _dragon_dance(view: AiView) -> Adjustments:
    if view.foe_is_faster():
        yield Points(1, SLOWER, 128)
    elif view.hp <= 50:
        yield Points(-1, LOW, 186)


@RULES.of("belly-drum")
def _belly_drum(view: AiView) -> Adjustments:
    if view.hp < 90:
        yield Points(-2, HURT)


@RULES.of("curse")
def _curse(view: AiView) -> Adjustments:
    if view.has_type(view.user, ("ghost",)):
        if view.hp <= 80:
            yield Points(-1, HURT)
        return
    for limit in (3, 1, 0):
        if view.stages[DEF] <= limit:
            yield Points(1, gettext_noop("Its Defense has room to rise."), 128)


def _stalling(view: AiView, worth: int, stage_so_far: int) -> Adjustments:
    """Making yours miss pays while time is on its side."""
    volatile = view.foe.volatile
    if volatile.seeded:
        yield Points(worth, gettext_noop("Yours is seeded."), 186)
    if volatile.cursed:
        yield Points(worth, gettext_noop("Yours is cursed."), 186)
    if view.user.volatile.rooted:
        yield Points(worth - 1, gettext_noop("Ingrain is healing it."), 128)
    if view.hp <= 70 and stage_so_far:
        is_ending = min(view.hp, view.foe_hp) < 40
        yield Points(
            -2,
            gettext_noop("It is hurt, and that stat has already changed."),
            ALWAYS if is_ending else 186,
        )


_BADLY_POISONED = gettext_noop("Yours is badly poisoned.")


@RULES.of("user-eva-up-1", "minimize")
def _raise_evasion(view: AiView) -> Adjustments:
    if view.hp >= 90:
        yield Points(3, HEALTHY, 156)
    if view.stages[EVA] >= 3:
        yield Points(-1, _HIGH_ENOUGH, 128)
    if view.foe.status is Status.TOXIC and (view.hp > 50 or view.roll(176)):
        yield Points(3, _BADLY_POISONED, 206)
    yield from _stalling(view, 3, view.stages[EVA])


@RULES.of("target-acc-down-1")
def _lower_accuracy(view: AiView) -> Adjustments:
    if view.hp < 70 or view.foe_hp <= 70:
        yield Points(-1, gettext_noop("One of the two is hurt."), 156)
    if view.stages[ACC] <= -2:
        yield Points(-2, gettext_noop("Its own accuracy is down."), 176)
    if view.foe.status is Status.TOXIC:
        yield Points(2, _BADLY_POISONED, 186)
    yield from _stalling(view, 2, view.foe_stages[ACC])


_LOW_ENOUGH = gettext_noop("That stat of yours is already at −3 or less.")


@RULES.of("target-atk-down-1", "target-atk-down-2")
def _lower_attack(view: AiView) -> Adjustments:
    if view.foe_stages[ATK]:
        yield Points(-1, gettext_noop("Your Attack has already changed."))
        if view.hp <= 90:
            yield Points(-1, HURT)
    if view.foe_stages[ATK] <= -3:
        yield Points(-2, _LOW_ENOUGH, 206)
    if view.foe_hp <= 70:
        yield Points(-2, FOE_HURT)
    if not view.has_type(view.foe, _PHYSICAL_LOOKING):
        yield Points(-2, NOT_PHYSICAL, 206)


def _lowering_defence(stage: int) -> Rule:
    def rule(view: AiView) -> Adjustments:
        if view.hp < 70:
            yield Points(-2, HURT, 206)
        elif view.foe_stages[stage] <= -3:
            yield Points(-2, _LOW_ENOUGH, 206)
        if view.foe_hp <= 70:
            yield Points(-2, FOE_HURT)

    return rule


RULES.of("target-def-down-1", "target-def-down-2", "target-atk-def-down-1")(_lowering_defence(DEF))
RULES.of("target-spd-down-2")(_lowering_defence(SPD))
RULES.of("target-eva-down-1")(_lowering_defence(EVA))


def _is_far_ahead(own: list[int], others: list[int]) -> bool:
    worst_drop = min(others[ATK], others[DEF], others[SPA], others[SPD], others[ACC])
    return best_boost(own) >= 3 or worst_drop <= -3


@RULES.of("haze")
def _haze(view: AiView) -> Adjustments:
    if _is_far_ahead(view.stages, view.foe_stages):
        yield Points(-3, gettext_noop("It would lose a lead of three stages."), 206)
    if _is_far_ahead(view.foe_stages, view.stages):
        yield Points(3, gettext_noop("It would undo your lead of three stages."), 206)
    else:
        yield Points(-1, _NOT_BOOSTED, 206)


_NOT_BOOSTED = gettext_noop("No stat of yours is at +3 or more.")


@RULES.of("force-switch")
def _roar(view: AiView) -> Adjustments:
    is_boosted = best_boost(view.foe_stages) >= 3
    yield Points(2, FOE_BOOSTED, 128) if is_boosted else Points(-3, _NOT_BOOSTED)


@RULES.of("psych-up")
def _psych_up(view: AiView) -> Adjustments:
    stages = view.stages
    lacks_a_boost = min(stages[ATK], stages[DEF], stages[SPA], stages[SPD]) <= 0
    if best_boost(view.foe_stages) < 3:
        yield Points(-2, _NOT_BOOSTED)
    elif not lacks_a_boost and stages[EVA] > 0:
        yield Points(-2, gettext_noop("Its own stats are all raised."), 206)
    else:
        if not lacks_a_boost:
            yield Points(1, gettext_noop("It has every boost but evasion."))
        if view.emerald:
            yield Points(1, FOE_BOOSTED)
        else:
            yield Points(
                -1, gettext_noop("This game's trainers undervalue copying your boosts."), 128
            )


@RULES.of("baton-pass")
def _baton_pass(view: AiView) -> Adjustments:
    boost = best_boost(view.stages)
    if boost <= 1:
        yield Points(-2, gettext_noop("It has little to pass on."))
    elif boost == 2:
        if view.hp >= (70 if view.foe_is_faster() else 61):
            yield Points(-2, HEALTHY)
    elif view.hp <= (70 if view.foe_is_faster() else 60):
        yield Points(2, gettext_noop("It is hurt, and has a big boost to pass on."), 176)
