"""`GET /api/v1/ntvs`."""

from typing import TypedDict

from battlecalc.pages.ntvs.form import NtvsForm
from battlecalc.presenters.misfits import ntv_problem
from battlecalc.presenters.replies import by_stat
from dex.stats import Stat
from dex.web.api import api
from dex.web.costs import Cost, costs


class NtvsReply(TypedDict):
    ntvs: dict[str, list[int]]
    problems: list[str]
    iv_chances: dict[str, list[float]] | None
    warnings: list[str]


@costs(Cost.LIGHT)
@api(NtvsForm)
def ntvs(form: NtvsForm) -> NtvsReply:
    """Reloaded's NTVs that fit the stats on the summary screen.

    `iv_chances` has, for each stat, the chance of each IV from 0 to 9 after `count` of `event`.
    """
    found, chances = form.ntvs(), form.iv_chances()
    return NtvsReply(
        ntvs=by_stat(found),
        problems=[ntv_problem(form.readings, stat) for stat in Stat if not found[stat]],
        iv_chances=by_stat(chances) if chances else None,
        warnings=form.warnings + form.notes,
    )
