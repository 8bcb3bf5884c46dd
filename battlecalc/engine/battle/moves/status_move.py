"""A move that deals no damage: what describes one, and how one is run."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from battlecalc.engine.battle.move_use import Use, is_on_target, is_out_of_reach, is_warded_off


class Aim(Enum):
    NOBODY = auto()  # the user, a side or the field: nothing can be in the way
    FOE = auto()  # goes through a Substitute
    MIND = auto()  # goes through a Substitute on the cartridge
    BODY = auto()  # a Substitute stops it


@dataclass(frozen=True, slots=True)
class StatusMove:
    apply: Callable[[Use], object]
    works: Callable[[Use], object] = lambda use: True  # else it fails; changes nothing
    aim: Aim = Aim.NOBODY


def would_work(use: Use, effect: StatusMove) -> bool:
    if use.target.volatile.substitute and (
        effect.aim is Aim.BODY
        or (effect.aim is Aim.MIND and use.battle.mechanics.substitute_blocks_volatiles)
    ):
        return False
    return bool(effect.works(use))


def run(use: Use, effect: StatusMove) -> None:
    aimed = effect.aim is not Aim.NOBODY
    if aimed and (is_warded_off(use) or is_out_of_reach(use)):
        return
    if not would_work(use, effect):
        use.fail()
    elif not aimed or is_on_target(use, use.blow()):
        effect.apply(use)
