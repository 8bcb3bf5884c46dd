"""`GET /api/v1/ivs`."""

from typing import TypedDict

from battlecalc.engine.raising.ivs import find_ivs
from battlecalc.pages.ivs.form import IvsForm
from battlecalc.presenters.misfits import iv_problems
from battlecalc.presenters.replies import by_stat
from dex.web.api import api
from dex.web.costs import Cost, costs


class IvsReply(TypedDict):
    ivs: dict[str, list[int]]
    problems: list[str]
    warnings: list[str]


@costs(Cost.LIGHT)
@api(IvsForm)
def ivs(form: IvsForm) -> IvsReply:
    """The IVs that fit the stats on the summary screen. `problems` says why a list is empty.

    Further readings go in `level2`, `stat2_hp`… up to 5; their species and EVs are those of the
    reading before, unless given.
    """
    finding = find_ivs(form.evidence)
    return IvsReply(
        ivs=by_stat(finding.ivs),
        problems=[] if finding.spread else iv_problems(form.evidence, form.catalog),
        warnings=form.warnings + form.notes,
    )
