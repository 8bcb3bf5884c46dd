"""The flags that make a trainer lean towards a kind of move."""

from battlecalc.engine.opponents.cartridge.estimate import Effectiveness
from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring.common import (
    HEALTHY,
    HURT,
    Adjustments,
)
from battlecalc.engine.opponents.cartridge.view import AiView
from dex.mechanics.conditions import (
    ATK,
    SPA,
)
from dex.translation import gettext_noop

_SINGLE_STAT_CHANGES = frozenset(
    {"user-atk-up-1", "user-atk-up-2", "user-def-up-1", "user-def-up-2", "user-spa-up-1"}
    | {"user-spa-up-2", "user-spd-up-2", "user-spe-up-2", "user-eva-up-1"}
    | {"target-atk-down-1", "target-atk-down-2", "target-def-down-1", "target-def-down-2"}
    | {"target-spd-down-2", "target-spe-down-1", "target-spe-down-2"}
    | {"target-acc-down-1", "target-eva-down-1"}
)
_STAT_CHANGES = _SINGLE_STAT_CHANGES | {
    *("target-atk-def-down-1", "user-def-spd-up-1", "user-atk-def-up-1", "user-spa-spd-up-1")
}
_OPENINGS = _STAT_CHANGES | {
    *("conversion", "camouflage", "light-screen", "reflect", "focus-energy", "substitute"),
    *("minimize", "defense-curl", "curse", "ingrain", "imprison", "torment", "leech-seed"),
    *("confuse", "swagger", "flatter", "teeter-dance", "poison", "paralyze", "burn", "yawn"),
}
_GAMBLES = frozenset(
    {"sleep", "explosion", "mirror-move", "one-hit-ko", "high-critical", "confuse", "metronome"}
    | {"psywave", "counter", "destiny-bond", "swagger", "attract", "present", "belly-drum"}
    | {"hit-user-all-up-1", "mirror-coat", "focus-punch", "revenge", "teeter-dance"}
)
_BOOSTS_TO_PASS = ("user-atk-up-2", "user-atk-spe-up-1", "user-spa-spd-up-1")

# What does not suit a Pokémon above 70% of its HP, above 30%, and below.
_LONG_GAME = _STAT_CHANGES | {"user-atk-spe-up-1", "mist", "focus-energy", "safeguard"}
_SLOW = _LONG_GAME | {"bide", "conversion", "conversion-2", "light-screen"}
_UNSUITED_TO_ITS_HP = (
    frozenset(
        {"explosion", "memento", "destiny-bond", "grudge", "power-by-low-hp", "endure"}
        | {"heal-half", "heal-by-weather", "rest", "hit-user-spa-down-2"}
    ),
    _SLOW | {"belly-drum", "explosion"},
    _SLOW
    | {
        "belly-drum",
        "rage",
        "lock-on",
        "psych-up",
        "mirror-coat",
        "solar-beam",
        "power-by-high-hp",
    },
)
_UNSUITED_TO_YOUR_HP = (
    frozenset[str](),
    _LONG_GAME | {"poison", "pain-split", "perish-song"},
    _SLOW
    | {"sleep", "toxic", "poison", "paralyze", "burn", "confuse", "swagger", "attract"}
    | {"explosion", "one-hit-ko", "halve-hp", "fury-cutter", "mirror-coat"}
    | {"pain-split", "lock-on", "spite", "perish-song", "psych-up"},
)
_OPENING_TURN = gettext_noop("It is the battle's first turn.")


def try_to_faint(view: AiView) -> Adjustments:
    move = view.move
    if view.move_estimate.knocks_out:
        if move.effect != "explosion":
            yield Points(4, gettext_noop("By its estimate, it knocks yours out."))
        if move.effect == "hit" and move.priority > 0:
            yield Points(2, gettext_noop("The knock-out would come first."))
    elif view.is_ranked() and view.move_estimate.is_outdone:
        yield Points(-1, gettext_noop("By its estimate, another move does more."))
    elif view.emerald and view.effectiveness() is Effectiveness.QUADRUPLE:
        yield Points(2, gettext_noop("Yours is doubly weak to its type."), 176)


def set_up_first(view: AiView) -> Adjustments:
    if view.is_opening_turn() and view.move.effect in _OPENINGS:
        yield Points(2, gettext_noop("It likes to set up on the first turn."), 176)


def take_risks(view: AiView) -> Adjustments:
    if view.move.effect in _GAMBLES:
        yield Points(2, gettext_noop("This trainer likes a gamble."), 128)


def prefer_odd_moves(view: AiView) -> Adjustments:
    """The games' own name for this flag says the opposite of what it does."""
    if not view.is_ranked():
        yield Points(2, gettext_noop("This trainer likes anything but a plain attack."), 156)


def prepare_baton_pass(view: AiView) -> Adjustments:
    if not view.reserves(view.user) or view.is_ranked():
        return
    if not view.knows("baton-pass") and not view.roll(176):
        return
    effect, prepares = view.move.effect, gettext_noop("This trainer sets up for the next Pokémon.")
    if not view.emerald:
        yield Points(3, prepares, 236)
    elif effect == "protect":
        last = view.user.volatile.last_move
        is_repeat = last is not None and last.effect == "protect"
        yield (
            Points(-2, gettext_noop("It has protected itself lately."))
            if is_repeat
            else Points(2, prepares)
        )
    elif effect == "baton-pass":
        yield from _pass_boosts(view)
    elif effect in _BOOSTS_TO_PASS or view.roll(236):
        if effect not in _BOOSTS_TO_PASS:
            yield Points(3, prepares)
        if view.is_opening_turn():
            yield Points(5, _OPENING_TURN)
        else:
            yield Points(-10, HURT) if view.hp < 60 else Points(1, HEALTHY)


def _pass_boosts(view: AiView) -> Adjustments:
    boost = view.stages[ATK] if view.stages[ATK] > 0 else view.stages[SPA]
    if view.is_opening_turn():
        yield Points(-2, _OPENING_TURN)
    elif boost > 0:
        yield Points(min(boost, 3), gettext_noop("It has a boost to pass on."))


def hp_aware(view: AiView) -> Adjustments:
    effect = view.move.effect
    if effect in _UNSUITED_TO_ITS_HP[(view.hp <= 70) + (view.hp <= 30)]:
        yield Points(-2, gettext_noop("It does not suit the HP that it has."), 206)
    if effect in _UNSUITED_TO_YOUR_HP[(view.foe_hp <= 70) + (view.foe_hp <= 30)]:
        yield Points(-2, gettext_noop("It does not suit the HP that yours has."), 206)


def open_with_sun(view: AiView) -> Adjustments:
    """An unfinished flag, which also depends on the stale register."""
    if view.move.effect == "weather-sun" and view.register and view.just_came_in():
        yield Points(5, gettext_noop("This trainer likes to open with sunshine."))
