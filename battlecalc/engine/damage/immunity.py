"""Why a damaging move may do nothing at all."""

from enum import StrEnum, auto

from battlecalc.engine.conditions import Status
from battlecalc.engine.damage.strike import Strike
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.abilities import blocks_move
from dex.mechanics.attacks import TYPELESS


class Block(StrEnum):
    TYPE = auto()
    TARGETS_ABILITY = auto()
    USERS_ABILITY = auto()
    TARGET_AWAKE = auto()
    USER_AWAKE = auto()
    HIGHER_LEVEL = auto()


def blocked(user: Fighter, target: Fighter, strike: Strike, effectiveness: float) -> Block | None:
    move, ability = strike.move, target.ability_effect
    effect = move.effect
    if effect in TYPELESS:
        return None
    if not effectiveness:
        return Block.TYPE
    if blocks_move(ability, move, strike.type, effectiveness) and not _frozen_flash_fire(target):
        return Block.TARGETS_ABILITY
    if effect == "explosion" and user.ability_effect == "damp":
        return Block.USERS_ABILITY
    if effect == "one-hit-ko" and target.level > user.level:
        return Block.HIGHER_LEVEL
    if effect == "dream-eater" and target.status is not Status.SLEEP:
        return Block.TARGET_AWAKE
    if effect == "snore" and user.status is not Status.SLEEP:
        return Block.USER_AWAKE
    return None


def _frozen_flash_fire(target: Fighter) -> bool:
    return target.ability_effect == "flash-fire" and target.status is Status.FREEZE
