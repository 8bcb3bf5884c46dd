"""The types and sentences that the scoring rules share."""

from collections.abc import Callable, Iterator

from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring import special_cases
from battlecalc.engine.opponents.cartridge.view import AiView
from dex.mechanics.conditions import ATK, DEF, EVA, SPA, SPD, Status
from dex.translation import gettext_noop

Adjustments = Iterator[Points]
Rule = Callable[[AiView], Adjustments]

LOW = gettext_noop("Its HP is low.")
HURT = gettext_noop("It is hurt.")
HEALTHY = gettext_noop("It has plenty of HP.")
FOE_LOW = gettext_noop("Your HP is low.")
FOE_HURT = gettext_noop("Yours is hurt.")
SLOWER = gettext_noop("Yours is faster.")
FASTER = gettext_noop("Yours is not faster.")
RESISTED = gettext_noop("Your type resists it.")
ALWAYS_LIKED = gettext_noop("It likes this move, whatever the situation.")
FOE_WASTING = gettext_noop("Time is against yours.")
FOE_BOOSTED = gettext_noop("A stat of yours is at +3 or more.")
FOE_UNSTEADY = gettext_noop("Yours may not get to attack.")
FEARS_PROTECT = gettext_noop("It thinks that yours has Protect.")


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


def foe_is_unsteady(view: AiView) -> bool:
    volatile = view.foe.volatile
    return view.foe.status is Status.SLEEP or volatile.infatuated or bool(volatile.confusion)


def has_seen_healing(view: AiView) -> bool:
    """It counts Defense Curl too."""
    return view.thinks_foe_has("defense-curl") or any(
        move.slug in special_cases.RECOVERY for move in view.seen_moves()
    )
