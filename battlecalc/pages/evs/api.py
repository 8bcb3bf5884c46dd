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
            species=source.species.slug,
            ev_yield=source.ev_yield,
            percent=source.percent,
            min_level=source.min_level,
            max_level=source.max_level,
            battles=plan.battles(source.ev_yield),
        )
        for source in spot.sources
    ]
    return SpotReply(location=spot.location.slug, area=spot.area, method=spot.method, foes=foes)
