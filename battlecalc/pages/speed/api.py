"""`GET` and `POST /api/v1/speed`."""

from typing import TypedDict

from battlecalc.pages.speed.form import SpeedForm
from dex.web.api import api
from dex.web.costs import Cost, costs


class SpeedRow(TypedDict):
    speed: int
    species: str
    set: str | None
    boost: str | None


class SpeedReply(TypedDict):
    format: str | None
    results: list[SpeedRow]
    warnings: list[str]


@costs(Cost.HEAVY)
@api(SpeedForm, methods=("GET", "POST"))
def speed(form: SpeedForm) -> SpeedReply:
    """A format's ready-made sets and team a by effective Speed, the fastest first.

    `set` is null for a member of team a. `boost` is the move, item or ability that a row needs.
    """
    results = [
        SpeedRow(
            speed=tier.speed,
            species=pokemon.species.slug,
            set=ready.slug if ready else None,
            boost=tier.cause.slug if tier.cause else None,
        )
        for tier, pokemon, ready in form.ranked_sets
    ]
    warnings = form.warnings + form.notes
    return SpeedReply(format=form.inputs.format, results=results, warnings=warnings)
