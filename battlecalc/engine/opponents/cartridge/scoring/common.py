"""What several files of rules say."""

from collections.abc import Callable, Iterator

from battlecalc.engine.opponents.cartridge.look import Look
from battlecalc.engine.opponents.cartridge.reasons import Points, _
from battlecalc.engine.opponents.cartridge.scoring import singled_out
from dex.mechanics.conditions import ATK, DEF, EVA, SPA, SPD, Status

Advice = Iterator[Points]
Rule = Callable[[Look], Advice]

LOW = _("Its HP is low.")
HURT = _("It is hurt.")
HEALTHY = _("It has plenty of HP.")
FOE_LOW = _("Your HP is low.")
FOE_HURT = _("Yours is hurt.")
SLOWER = _("Yours is faster.")
FASTER = _("Yours is not faster.")
RESISTED = _("Your type resists it.")
WHIM = _("It likes this move, whatever the situation.")
FOE_WASTING = _("Time is against yours.")
FOE_BOOSTED = _("A stat of yours is at +3 or more.")
FOE_UNSTEADY = _("Yours may not get to attack.")
FEARS_PROTECT = _("It thinks that yours has Protect.")


class Rules(dict[str, Rule]):
    """By the effect of the move that they judge."""

    def of(self, *effects: str) -> Callable[[Rule], Rule]:
        def register(rule: Rule) -> Rule:
            self.update(dict.fromkeys(effects, rule))
            return rule

        return register


def best_boost(stages: list[int]) -> int:
    """It overlooks Speed and accuracy."""
    return max(stages[ATK], stages[DEF], stages[SPA], stages[SPD], stages[EVA])


def foe_is_unsteady(look: Look) -> bool:
    volatile = look.foe.volatile
    return look.foe.status is Status.SLEEP or volatile.infatuated or bool(volatile.confusion)


def has_seen_healing(look: Look) -> bool:
    """It counts Defense Curl too."""
    return look.fears("defense-curl") or any(
        move.slug in singled_out.RECOVERY for move in look.seen_moves()
    )
