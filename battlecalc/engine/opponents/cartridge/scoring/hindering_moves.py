"""The flag `check-viability`, for status moves that are aimed at the player's Pokémon."""

from battlecalc.engine.opponents.cartridge.reasons import ALWAYS, Points
from battlecalc.engine.opponents.cartridge.scoring import special_cases
from battlecalc.engine.opponents.cartridge.scoring.common import (
    ALWAYS_LIKED,
    FOE_HURT,
    FOE_LOW,
    HEALTHY,
    HURT,
    LOW,
    SLOWER,
    Adjustments,
    Rules,
)
from battlecalc.engine.opponents.cartridge.view import AiView
from dex.mechanics.conditions import (
    ATK,
    EVA,
)
from dex.mechanics.items import FLAVOURS
from dex.translation import gettext_noop

RULES = Rules()

_WORTH_AN_ENCORE = frozenset(
    {"user-atk-up-1", "user-atk-up-2", "user-def-up-1", "user-spa-up-1", "user-spd-up-2"}
    | {"user-atk-spe-up-1", "belly-drum", "psych-up", "haze", "force-switch", "prevent-escape"}
    | {"toxic", "poison", "paralyze", "burn", "confuse", "swagger", "teeter-dance", "attract"}
    | {"leech-seed", "nightmare", "perish-song", "encore", "torment", "imprison", "grudge"}
    | {"rest", "heal-bell", "aromatherapy", "refresh", "ingrain", "stockpile", "swallow"}
    | {"light-screen", "safeguard", "protect", "endure", "mud-sport", "water-sport", "follow-me"}
    | {"weather-sand", "weather-rain", "weather-sun", "weather-hail", "splash", "charge"}
    | {"conversion", "conversion-2", "camouflage", "lock-on", "foresight"}
    | {"skill-swap", "role-play", "trick", "recycle", "knock-off"}
    | {"dream-eater", "halve-hp", "delayed-hit", "fake-out", "spit-up"}
)
_GOOD_ABILITIES = frozenset(
    {"speed-boost", "battle-armor", "sand-veil", "static", "flash-fire", "wonder-guard"}
    | {"effect-spore", "swift-swim", "huge-power", "rain-dish", "cute-charm", "shed-skin"}
    | {"marvel-scale", "pure-power", "chlorophyll", "shield-dust"}
)
_BURDENS = frozenset({*FLAVOURS, "macho-brace", "choice-band"})


@RULES.of("sleep")
def _sleep(view: AiView) -> Adjustments:
    """It looks at the wrong Pokémon's moves."""
    if view.thinks_foe_has("dream-eater", "nightmare"):
        yield Points(1, gettext_noop("It thinks that yours has Dream Eater or Nightmare."), 128)


@RULES.of("toxic", "leech-seed")
def _wear_down(view: AiView) -> Adjustments:
    if any(slot.move.power for slot in view.user.slots):
        if view.hp <= 50:
            yield Points(-3, LOW, 206)
        if view.foe_hp <= 50:
            yield Points(-3, FOE_LOW, 206)
    if view.knows("protect"):
        yield Points(2, gettext_noop("It can stall with Protect."), 196)


@RULES.of("poison")
def _poison(view: AiView) -> Adjustments:
    if view.hp < 50:
        yield Points(-1, LOW)
    elif view.foe_hp <= 50:
        yield Points(-1, FOE_LOW)


@RULES.of("paralyze")
def _paralyze(view: AiView) -> Adjustments:
    if view.foe_is_faster():
        yield Points(3, SLOWER, 236)
    elif view.hp <= 70:
        yield Points(-1, HURT)


@RULES.of("confuse")
def _confuse(view: AiView) -> Adjustments:
    if view.foe_hp <= 70:
        yield Points(-1, FOE_HURT, 128)
    if view.foe_hp <= 50:
        yield Points(-2 if view.foe_hp <= 30 else -1, FOE_LOW)


@RULES.of("flatter")
def _flatter(view: AiView) -> Adjustments:
    yield Points(1, ALWAYS_LIKED, 128)
    yield from _confuse(view)


@RULES.of("swagger")
def _swagger(view: AiView) -> Adjustments:
    if not view.emerald:
        return
    if not view.knows("psych-up"):
        yield from _flatter(view)
    elif view.foe_stages[ATK] > -3:
        yield Points(
            -5, gettext_noop("With Psych Up, it waits for your Attack to be at −3 or less.")
        )
    else:
        yield Points(
            5 if view.is_opening_turn() else 3, gettext_noop("It plans to follow with Psych Up.")
        )


@RULES.of("disable")
def _disable(view: AiView) -> Adjustments:
    if view.foe_is_faster():
        return
    if view.last_move_attacked():
        yield Points(1, gettext_noop("It would stop the attack that you just used."))
    else:
        yield Points(-1, gettext_noop("Yours has not just attacked."), 156)


@RULES.of("encore")
def _encore(view: AiView) -> Adjustments:
    if view.foe.volatile.disabled:
        yield Points(3, gettext_noop("A move of yours is disabled."), 226)
    elif view.foe_is_faster():
        yield Points(-2, SLOWER)
    elif view.last_effect() in _WORTH_AN_ENCORE:
        yield Points(3, gettext_noop("Your last move is harmless if repeated."), 226)
    else:
        yield Points(-2, gettext_noop("It does not want your last move repeated."))


@RULES.of("mirror-move")
def _mirror_move(view: AiView) -> Adjustments:
    last = view.last_move()
    if last is None or last.slug not in special_cases.WORTH_MIRRORING:
        yield Points(-1, gettext_noop("Your last move is not worth copying."), 176)
    elif not view.foe_is_faster():
        yield Points(2, gettext_noop("Your last move is worth copying."), 128)


@RULES.of("pain-split")
def _pain_split(view: AiView) -> Adjustments:
    if view.foe_hp < 80:
        yield Points(-1, FOE_HURT)
    elif view.hp > (60 if view.foe_is_faster() else 40):
        yield Points(-1, HEALTHY)
    else:
        yield Points(1, LOW)


@RULES.of("lock-on")
def _lock_on(view: AiView) -> Adjustments:
    yield Points(2, ALWAYS_LIKED, 128)


@RULES.of("foresight")
def _foresight(view: AiView) -> Adjustments:
    """It looks at the wrong Pokémon."""
    if view.has_type(view.user, ("ghost",)):
        yield Points(2, gettext_noop("It is a Ghost itself."), 121)
    elif view.stages[EVA] >= 3:
        yield Points(2, gettext_noop("Its own evasion is up."), 176)
    else:
        yield Points(-2, gettext_noop("It sees no use for it."))


@RULES.of("trick")
def _trick(view: AiView) -> Adjustments:
    own = view.held_effect(view.user)
    # Only items that have shown themselves are known to it, and none of those is a burden.
    if own in _BURDENS:
        view.held_effect(view.foe)
        is_band = own == "choice-band"
        yield Points(
            5 if is_band else 2,
            gettext_noop("Its item would be a burden to yours."),
            ALWAYS if is_band else 206,
        )
    else:
        yield Points(-3, gettext_noop("Its item would be no burden to yours."))


@RULES.of("role-play", "skill-swap")
def _take_ability(view: AiView) -> Adjustments:
    if view.ability() not in _GOOD_ABILITIES and view.foe_ability() in _GOOD_ABILITIES:
        yield Points(2, gettext_noop("It thinks that your ability is better than its own."), 206)
    else:
        yield Points(-1, gettext_noop("It sees no gain in your ability."))


@RULES.of("imprison")
def _imprison(view: AiView) -> Adjustments:
    if not view.just_came_in():
        yield Points(2, gettext_noop("It has been out for a turn or more."), 156)
