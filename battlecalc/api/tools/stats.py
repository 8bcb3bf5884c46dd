"""`GET /api/v1/stats`, `ivs`, `evs` and `ntvs`."""

from collections.abc import Iterable
from typing import TypedDict, TypeVar

from battlecalc.engine.tools.ivs import find_ivs
from battlecalc.engine.tools.layers import EvUse, Layers, ev_use
from battlecalc.engine.tools.training import Plan, Spot
from battlecalc.forms.tools.finders import IvsForm, NtvsForm
from battlecalc.forms.tools.stats import StatsForm, TrainingForm
from battlecalc.presenters.misfits import iv_problems, ntv_problem
from dex.stats import STAT_KEYS, Stat
from dex.web.api import api

T = TypeVar("T")


class StatsReply(TypedDict):
    rules: str
    stats: dict[str, int]
    layers: dict[str, Layers]
    evs: dict[str, EvUse] | None
    warnings: list[str]


class IvsReply(TypedDict):
    ivs: dict[str, list[int]]
    problems: list[str]
    warnings: list[str]


class NtvsReply(TypedDict):
    ntvs: dict[str, list[int]]
    problems: list[str]
    iv_chances: dict[str, list[float]] | None
    warnings: list[str]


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


@api(StatsForm)
def stats(form: StatsForm) -> StatsReply:
    """A Pokémon's stats, what each input adds to them, and the EVs that add nothing."""
    layers = form.layers()
    return StatsReply(
        rules=form["rules"],
        stats=_by_stat(each.total for each in layers),
        layers=_by_stat(layers),
        evs=_by_stat(ev_use(form.pokemon, stat) for stat in Stat) if form.has_evs else None,
        warnings=form.warnings + form.notes,
    )


@api(IvsForm)
def ivs(form: IvsForm) -> IvsReply:
    """The IVs that fit the stats on the summary screen. `problems` says why a list is empty.

    Further readings go in `level2`, `stat2_hp`… up to 5; their species and EVs are those of the
    reading before, unless given.
    """
    finding = find_ivs(form.evidence)
    return IvsReply(
        ivs=_by_stat(finding.ivs),
        problems=[] if finding.spread else iv_problems(form.evidence, form.catalog),
        warnings=form.warnings + form.notes,
    )


@api(NtvsForm)
def ntvs(form: NtvsForm) -> NtvsReply:
    """Reloaded's NTVs that fit the stats on the summary screen.

    `iv_chances` has, for each stat, the chance of each IV from 0 to 9 after `count` of `event`.
    """
    found, chances = form.ntvs(), form.iv_chances()
    return NtvsReply(
        ntvs=_by_stat(found),
        problems=[ntv_problem(form.readings, stat) for stat in Stat if not found[stat]],
        iv_chances=_by_stat(chances) if chances else None,
        warnings=form.warnings + form.notes,
    )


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


def _spot(plan: Plan, spot: Spot) -> SpotReply:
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


def _by_stat(values: Iterable[T]) -> dict[str, T]:
    return dict(zip(STAT_KEYS, values, strict=True))
