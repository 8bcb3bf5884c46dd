"""The flag `check-bad-move`: a move loses points for the first reason why it would fail."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from battlecalc.engine.battle.stages import MAX_STAGE
from battlecalc.engine.opponents.cartridge import memory
from battlecalc.engine.opponents.cartridge.estimate import Effectiveness
from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring import special_cases
from battlecalc.engine.opponents.cartridge.view import AiView
from dex.mechanics.conditions import (
    ACC,
    ATK,
    DEF,
    EVA,
    HURTING_STATUSES,
    SPA,
    SPD,
    SPE,
    Status,
    Weather,
)
from dex.records import Gender
from dex.translation import gettext_noop

_ABSORBED_TYPES = {"volt-absorb": "electric", "water-absorb": "water", "flash-fire": "fire"}
_BY_ABILITY = gettext_noop("It thinks that your ability stops it.")
_ALREADY = gettext_noop("It is already in effect.")


class Penalty(NamedTuple):
    holds: Callable[[AiView], object]
    why: str
    amount: int = -10


def judge(view: AiView) -> Iterator[Points]:
    move = view.move
    is_attack = (view.emerald and move.slug in special_cases.TYPE_CHECKED) or view.is_ranked()
    if is_attack and (points := _against_an_attack(view)):
        yield points
        return
    # It overlooks Hyper Voice, the one plain attack that is a sound.
    if view.foe_ability() == "soundproof" and "sound" in move.flags and move.effect != "hit":
        yield Points(-10, _BY_ABILITY)
        return
    for holds, why, amount in _PENALTIES.get(move.effect, ()):
        if holds(view):
            yield Points(amount, why)
            return
    if move.effect == "delayed-hit" and view.emerald:
        yield Points(5, gettext_noop("No delayed attack is on its way."))


def _against_an_attack(view: AiView) -> Points | None:
    effectiveness = view.effectiveness()
    if effectiveness is Effectiveness.IMMUNE:
        return Points(-10, _IMMUNE.why)
    ability = view.foe_ability()
    if ability in _ABSORBED_TYPES and view.move_type() == _ABSORBED_TYPES[ability]:
        return Points(-12, gettext_noop("It thinks that your ability absorbs it."))
    is_guarded = ability == "wonder-guard" and effectiveness is not Effectiveness.DOUBLE
    if is_guarded or (ability == "levitate" and view.move_type() == "ground"):
        return Points(-10, _BY_ABILITY)
    return None


def _ability(*effects: str) -> Penalty:
    return Penalty(lambda view: view.foe_ability() in effects, _BY_ABILITY)


def _foe_type(*types: str) -> Penalty:
    return Penalty(lambda view: view.has_type(view.foe, types), _IMMUNE.why)


def _already(holds: Callable[[AiView], object], amount: int = -10) -> list[Penalty]:
    return [Penalty(holds, _ALREADY, amount)]


def _weather(weather: Weather) -> list[Penalty]:
    why = gettext_noop("It thinks that this weather is already up.")
    return [Penalty(lambda view: view.weather() is weather, why, -8)]


def _at_its_highest(stage: int, amount: int = -10) -> Penalty:
    return Penalty(
        lambda view: view.stages[stage] == MAX_STAGE,
        gettext_noop("Its stat can go no higher."),
        amount,
    )


def _at_its_lowest(stage: int, amount: int = -10) -> Penalty:
    return Penalty(
        lambda view: view.foe_stages[stage] == -MAX_STAGE,
        gettext_noop("Your stat can go no lower."),
        amount,
    )


def _raising(first: int, second: int | None = None) -> list[Penalty]:
    return [_at_its_highest(first), *([] if second is None else [_at_its_highest(second, -8)])]


def _lowering(stage: int, *own_guards: Penalty) -> list[Penalty]:
    return [_at_its_lowest(stage), *own_guards, _ability("clear-body", "white-smoke")]


def _surely_has_speed_boost(view: AiView) -> bool:
    if not view.emerald:
        return False
    options = memory.possible_abilities(view.battle, view.foe, emerald=True)
    return view.number(set(options) == {"speed-boost"}) > 0


def _cannot_charm(view: AiView) -> bool:
    opposites = {Gender.MALE: Gender.FEMALE, Gender.FEMALE: Gender.MALE}
    own = view.gender(view.user)
    return own not in opposites or view.gender(view.foe) is not opposites[own]


def _has_delayed_hit(view: AiView) -> bool:
    return view.emerald and any(each.delayed_hit for each in view.battle.positions)


_IMMUNE = Penalty(
    lambda view: view.effectiveness() is Effectiveness.IMMUNE,
    gettext_noop("Your type is immune to it."),
)
_WONDER_GUARD = Penalty(
    lambda view: (
        view.foe_ability() == "wonder-guard" and view.effectiveness() is not Effectiveness.DOUBLE
    ),
    _BY_ABILITY,
)
_HAS_STATUS = Penalty(lambda view: view.foe.status, gettext_noop("Yours already has a status."))
_SAFEGUARD = Penalty(
    lambda view: view.emerald and view.battle.sides[view.foe.side].safeguard,
    gettext_noop("Safeguard protects yours."),
)
_FOE_AWAKE = Penalty(
    lambda view: view.foe.status is not Status.SLEEP, gettext_noop("Yours is awake."), -8
)
_AWAKE = Penalty(
    lambda view: view.user.status is not Status.SLEEP, gettext_noop("It is awake."), -8
)
_LAST_ONE = Penalty(
    lambda view: not view.reserves(view.user), gettext_noop("It is the trainer's last Pokémon.")
)
_TOO_WEAK = gettext_noop("It has too little HP to pay for it.")
_STOCKPILE_EMPTY = Penalty(
    lambda view: not view.number(view.user.volatile.stockpile),
    gettext_noop("It has stockpiled nothing."),
)
_NO_STAGES_TO_CHANGE = Penalty(
    lambda view: min(view.stages) >= 0 and max(view.foe_stages) <= 0,
    gettext_noop("No stat of yours is raised, and none of its own is lowered."),
)
_POISONING = [_foe_type("steel", "poison"), _ability("immunity"), _HAS_STATUS, _SAFEGUARD]
_CONFUSING = [
    *_already(lambda view: view.foe.volatile.confusion, -5),
    _ability("own-tempo"),
    _SAFEGUARD,
]
_ODD_ATTACKS = (
    *("bide", "charge-then-hit", "halve-hp", "recharge", "level-damage", "psywave", "counter"),
    *("power-by-low-hp", "power-by-friendship", "present", "power-by-low-friendship", "fixed-20"),
    *("mirror-coat", "skull-bash", "focus-punch", "hit-user-atk-def-down-1", "endeavor"),
    "power-by-weight",
)

_PENALTIES: dict[str, list[Penalty]] = {
    # Attacks
    **{effect: [_IMMUNE, _WONDER_GUARD] for effect in _ODD_ATTACKS},
    "magnitude": [_ability("levitate"), _IMMUNE, _WONDER_GUARD],
    "explosion": [
        _IMMUNE,
        _ability("damp"),
        Penalty(lambda view: _LAST_ONE.holds(view) and view.reserves(view.foe), _LAST_ONE.why),
        Penalty(
            lambda view: _LAST_ONE.holds(view) and not view.reserves(view.foe),
            gettext_noop("Both are the last of their teams."),
            -1,
        ),
    ],
    "one-hit-ko": [
        _IMMUNE,
        _ability("sturdy"),
        Penalty(
            lambda view: view.user.own.level < view.foe.own.level,
            gettext_noop("Yours is of a higher level."),
        ),
    ],
    "dream-eater": [_FOE_AWAKE, _IMMUNE],
    "snore": [_AWAKE],
    "delayed-hit": [
        Penalty(_has_delayed_hit, gettext_noop("A delayed attack is already on its way."), -12)
    ],
    "fake-out": [
        Penalty(
            lambda view: not view.just_came_in(),
            gettext_noop("It works only on its first turn out."),
        )
    ],
    "spit-up": [_IMMUNE, _STOCKPILE_EMPTY],
    "knock-off": [_ability("sticky-hold")],
    # Statuses
    "sleep": [_ability("insomnia", "vital-spirit"), _HAS_STATUS, _SAFEGUARD],
    "poison": _POISONING,
    "toxic": _POISONING,
    "paralyze": [_IMMUNE, _ability("limber"), _HAS_STATUS, _SAFEGUARD],
    "burn": [
        _ability("water-veil"),
        _HAS_STATUS,
        Penalty(
            lambda view: view.effectiveness() < Effectiveness.NEUTRAL,
            gettext_noop("Your type resists it."),
        ),
        _SAFEGUARD,
    ],
    "confuse": _CONFUSING,
    "swagger": _CONFUSING,
    "flatter": _CONFUSING,
    "attract": [
        *_already(lambda view: view.foe.volatile.infatuated),
        _ability("oblivious"),
        Penalty(_cannot_charm, gettext_noop("The two are not of opposite genders.")),
    ],
    # Its own stats
    **{effect: _raising(ATK) for effect in ("user-atk-up-1", "user-atk-up-2")},
    **{effect: _raising(DEF) for effect in ("user-def-up-1", "user-def-up-2", "defense-curl")},
    **{effect: _raising(SPA) for effect in ("user-spa-up-1", "user-spa-up-2")},
    **{effect: _raising(EVA) for effect in ("user-eva-up-1", "minimize")},
    **{effect: _raising(ATK, DEF) for effect in ("user-atk-def-up-1", "curse")},
    "user-spd-up-2": _raising(SPD),
    "user-spe-up-2": _raising(SPE),
    "user-def-spd-up-1": _raising(DEF, SPD),
    "user-spa-spd-up-1": _raising(SPA, SPD),
    "user-atk-spe-up-1": _raising(ATK, SPE),
    "belly-drum": [Penalty(lambda view: view.hp <= 50, _TOO_WEAK), *_raising(ATK)],
    # Your stats
    **{
        effect: _lowering(ATK, _ability("hyper-cutter"))
        for effect in ("target-atk-down-1", "target-atk-down-2")
    },
    **{effect: _lowering(DEF) for effect in ("target-def-down-1", "target-def-down-2")},
    **{
        effect: _lowering(
            SPE, Penalty(_surely_has_speed_boost, gettext_noop("Speed Boost would undo it."))
        )
        for effect in ("target-spe-down-1", "target-spe-down-2")
    },
    "target-spd-down-2": _lowering(SPD),
    "target-acc-down-1": _lowering(ACC, _ability("keen-eye")),
    "target-eva-down-1": _lowering(EVA),
    "target-atk-def-down-1": [_at_its_lowest(ATK), _at_its_lowest(DEF, -8)],
    "memento": [_at_its_lowest(ATK), _at_its_lowest(SPA, -8), _LAST_ONE],
    "haze": [_NO_STAGES_TO_CHANGE],
    "psych-up": [_NO_STAGES_TO_CHANGE],
    # On yours
    "force-switch": [
        Penalty(
            lambda view: not view.reserves(view.foe), gettext_noop("You have no other Pokémon.")
        ),
        _ability("suction-cups"),
    ],
    "leech-seed": [*_already(lambda view: view.foe.volatile.seeded), _foe_type("grass")],
    "nightmare": [*_already(lambda view: view.foe.volatile.nightmare), _FOE_AWAKE],
    "disable": _already(lambda view: view.foe.volatile.disabled, -8),
    "encore": _already(lambda view: view.foe.volatile.encored, -8),
    "prevent-escape": _already(lambda view: view.foe.volatile.cornered),
    "foresight": _already(lambda view: view.foe.volatile.identified),
    "perish-song": _already(lambda view: view.foe.volatile.perish),
    "torment": _already(lambda view: view.foe.volatile.tormented),
    "trick": [_ability("sticky-hold")],
    # On itself
    "substitute": [
        *_already(lambda view: view.user.volatile.substitute, -8),
        Penalty(lambda view: view.hp <= 25, _TOO_WEAK),
    ],
    "focus-energy": _already(
        lambda view: view.user.volatile.focus_energy or view.user.volatile.dire_hit
    ),
    "ingrain": _already(lambda view: view.user.volatile.rooted),
    "imprison": _already(lambda view: view.user.volatile.imprisoning),
    "mud-sport": _already(lambda view: view.user.volatile.mud_sport),
    "water-sport": _already(lambda view: view.user.volatile.water_sport),
    "stockpile": [
        Penalty(
            lambda view: view.number(view.user.volatile.stockpile) == 3,
            gettext_noop("It can stockpile no more."),
        )
    ],
    "swallow": [_IMMUNE, _STOCKPILE_EMPTY],
    "sleep-talk": [_AWAKE],
    "baton-pass": [_LAST_ONE],
    "teleport": [
        Penalty(lambda view: True, gettext_noop("Nobody can flee from a trainer battle."))
    ],
    "helping-hand": [
        Penalty(
            lambda view: not view.number(view.battle.arena.doubles),
            gettext_noop("It has no partner."),
        )
    ],
    "recycle": [
        Penalty(lambda view: view.used_item() is None, gettext_noop("It has used up no item."))
    ],
    "refresh": [
        Penalty(
            lambda view: view.user.status not in {*HURTING_STATUSES, Status.PARALYSIS},
            gettext_noop("It has nothing to cure."),
        )
    ],
    # On the field
    "reflect": _already(lambda view: view.battle.sides[view.user.side].reflect, -8),
    "light-screen": _already(lambda view: view.battle.sides[view.user.side].light_screen, -8),
    "mist": _already(lambda view: view.battle.sides[view.user.side].mist, -8),
    "safeguard": _already(lambda view: view.battle.sides[view.user.side].safeguard, -8),
    "spikes": _already(lambda view: view.battle.sides[view.foe.side].spikes),
    **{f"weather-{weather}": _weather(weather) for weather in Weather},
}
