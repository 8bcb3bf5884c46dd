"""A move that deals no damage: what describes one, and how one is run."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from battlecalc.engine.battle.move_use import (
    MoveUse,
    is_on_target,
    is_out_of_reach,
    is_protected_against,
)

Predicate = Callable[[MoveUse], object]


class Reach(Enum):
    NOBODY = auto()  # the user, a side or the field: nothing can be in the way
    FOE = auto()  # goes through a Substitute
    MIND = auto()  # goes through a Substitute on the cartridge
    BODY = auto()  # a Substitute stops it
    ANYWHERE = auto()  # a Substitute stops it, but not Protect or hiding


@dataclass(frozen=True, slots=True)
class StatusMove:
    """Only `apply` changes the battle."""

    apply: Callable[[MoveUse], object]
    works: Predicate | None = None  # else it fails
    reach: Reach = Reach.NOBODY
    # In these two cases it does nothing, yet Mirror Move and Conversion 2 count it as landed.
    meets_ability: Predicate | None = None  # the target's, which shows itself
    is_redundant: Predicate | None = None  # the target has the condition already
    safeguarded: bool = False
    is_worthwhile: Predicate | None = None  # for estimates: false if `apply` will fail


def would_work(use: MoveUse, effect: StatusMove) -> bool:
    return not (
        (effect.meets_ability and effect.meets_ability(use))
        or _meets_substitute(use, effect)
        or (effect.is_redundant and effect.is_redundant(use))
        or (effect.works and not effect.works(use))
        or (effect.is_worthwhile and not effect.is_worthwhile(use))
        or (effect.safeguarded and meets_safeguard(use))
    )


def run(use: MoveUse, effect: StatusMove) -> None:
    aimed = effect.reach not in (Reach.NOBODY, Reach.ANYWHERE)
    if effect.meets_ability and effect.meets_ability(use):
        use.battle.reveal(use.target)
        _do_nothing(use)
    elif aimed and (is_protected_against(use) or is_out_of_reach(use)):
        pass
    elif _meets_substitute(use, effect):
        use.fail()
    elif effect.is_redundant and effect.is_redundant(use):
        _do_nothing(use)
    elif effect.works and not effect.works(use):
        use.fail()
    elif aimed and not is_on_target(use, use.impact()):
        pass
    elif effect.safeguarded and meets_safeguard(use):
        stop_at_safeguard(use)
    else:
        effect.apply(use)


def meets_safeguard(use: MoveUse) -> bool:
    return use.battle.sides[use.target.side].safeguard > 0


def stop_at_safeguard(use: MoveUse) -> None:
    """The cartridge does not record a single-target move that Safeguard stops as used."""
    use.fail()
    use.remembered = use.move.target == "all-others"


def _do_nothing(use: MoveUse) -> None:
    use.battle.log("fail", use.user)
    use.failed = use.target.volatile.protected and "protect" in use.move.flags


def _meets_substitute(use: MoveUse, effect: StatusMove) -> bool:
    if not use.target.volatile.substitute:
        return False
    if effect.reach is Reach.MIND:
        return use.battle.mechanics.substitute_blocks_volatiles
    return effect.reach in (Reach.BODY, Reach.ANYWHERE)
