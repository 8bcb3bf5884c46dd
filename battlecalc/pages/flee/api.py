"""`GET /api/v1/flee`."""

from typing import TypedDict

from battlecalc.engine.rules.flee import FleeReason
from battlecalc.engine.wild.fleeing import Attempt
from battlecalc.pages.flee.form import FleeForm
from dex.web.api import api
from dex.web.costs import Cost, costs


class FleeReply(TypedDict):
    rules: str
    chance: float
    reason: FleeReason
    attempts: list[Attempt]
    warnings: list[str]


@costs(Cost.LIGHT)
@api(FleeForm)
def flee(form: FleeForm) -> FleeReply:
    """The chance of getting away from a wild Pokémon at the next attempt, and at those after it.

    Without `foe_speed`, the odds are averaged over the IVs and natures of `foe` at `foe_level`,
    and `reason` is that of the fastest. They count its trapping ability: by half, if it may have
    another.
    """
    attempts = form.attempts()
    return FleeReply(
        rules=form.inputs.rules,
        chance=attempts[0].chance,
        reason=form.escape().reason,
        attempts=attempts,
        warnings=form.warnings + form.notes,
    )
