"""`GET /api/v1/versus`."""

from typing import TypedDict

from battlecalc.pages.versus.form import VersusForm
from battlecalc.presenters.replies import BestMove, best_move_reply
from dex.web.api import api
from dex.web.costs import Cost, costs


class VersusRow(TypedDict):
    foe: str
    species: str
    level: int
    speed: int
    a_first_chance: float
    best: BestMove | None


class VersusReply(TypedDict):
    results: list[VersusRow]
    warnings: list[str]


@costs(Cost.HEAVY)
@api(VersusForm)
def versus(form: VersusForm) -> VersusReply:
    """Side a attacking, or attacked by, every species or every ready-made set."""
    results = [
        VersusRow(
            foe=row.slug,
            species=row.foe.species.slug,
            level=row.foe.level,
            speed=row.speed,
            a_first_chance=row.first_chance,
            best=best_move_reply(row.best),
        )
        for row in form.rows()
    ]
    return VersusReply(results=results, warnings=form.warnings + form.notes)
