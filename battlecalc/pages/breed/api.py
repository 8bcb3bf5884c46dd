"""`GET /api/v1/breed`."""

from typing import TypedDict

from battlecalc.engine.odds.tries import Tries, even_tries
from battlecalc.engine.raising.breeding import EggOdds, Obstacle
from battlecalc.pages.breed.form import BreedForm
from dex.web.api import api
from dex.web.costs import Cost, costs


class BreedReply(TypedDict):
    model: str
    chance: float
    factors: EggOdds
    eggs: Tries | None
    obstacle: Obstacle | None
    hatches: list[str]
    warnings: list[str]


@costs(Cost.LIGHT)
@api(BreedForm)
def breed(form: BreedForm) -> BreedReply:
    """The chance that one egg has all that is wanted, and the eggs that it takes.

    The species are optional. If the two cannot breed, `obstacle` says why and `chance` is 0.
    """
    odds, obstacle = form.odds(form.model), form.pair.obstacle()
    chance = 0.0 if obstacle else odds.chance
    return BreedReply(
        model=form.inputs.model,
        chance=chance,
        factors=odds,
        eggs=even_tries(chance),
        obstacle=obstacle,
        hatches=[species.slug for species in form.hatchlings],
        warnings=form.warnings + form.notes,
    )
