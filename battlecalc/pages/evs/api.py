"""`GET /api/v1/evs`."""

from typing import TypedDict

from battlecalc.engine.raising.training import TrainingPlan, TrainingSpot
from battlecalc.pages.evs.form import TrainingForm
from dex.web.api import api
from dex.web.costs import Cost, costs


class PreyReply(TypedDict):
    species: str
    ev_yield: int
    percent: int
    min_level: int
    max_level: int
    battles: int


class SpotReply(TypedDict):
    location: str
    area: str
    method: str
    foes: list[PreyReply]


class PlanReply(TypedDict):
    vitamins: int
    from_battles: int
    spots: list[SpotReply]


class EvsReply(TypedDict):
    plans: dict[str, PlanReply]
    warnings: list[str]


@costs(Cost.LIGHT)
@api(TrainingForm)
def evs(form: TrainingForm) -> EvsReply:
    """For each stat that lacks EVs: the vitamins to give, and what to defeat and where.

    `battles` is the number to win against that species alone.
    """
    plans = {
        plan.stat.key: PlanReply(
            vitamins=plan.vitamins,
            from_battles=plan.to_earn,
            spots=[_spot(plan, spot) for spot in spots],
        )
        for plan, spots in form.plans()
    }
    return EvsReply(plans=plans, warnings=form.warnings + form.notes)


def _spot(plan: TrainingPlan, spot: TrainingSpot) -> SpotReply:
    foes = [
        PreyReply(
            species=prey.species.slug,
            ev_yield=prey.ev_yield,
            percent=prey.percent,
            min_level=prey.min_level,
            max_level=prey.max_level,
            battles=plan.battles(prey.ev_yield),
        )
        for prey in spot.prey
    ]
    return SpotReply(location=spot.location.slug, area=spot.area, method=spot.method, foes=foes)
