"""`GET /api/v1/reverse`."""

from typing import TypedDict

from battlecalc.pages.reverse.form import ReverseForm
from dex.translation import gettext as _
from dex.web.api import Refused, api
from dex.web.costs import Cost, costs


class FitReply(TypedDict):
    nature_percent: int
    evs: list[int]
    ivs: list[int]


class ReverseReply(TypedDict):
    stat: str
    values: list[int]
    fits: list[FitReply]
    warnings: list[str]


@costs(Cost.HEAVY)
@api(ReverseForm)
def reverse(form: ReverseForm) -> ReverseReply:
    """The values of side b's stat that explain `damage`, and the spreads that give them.

    A fit's `evs` go with the IV as entered, and its `ivs` with no EVs.
    """
    if not (inference := form.inference()):
        raise Refused("damage", _("This is required."))
    return ReverseReply(
        stat=inference.stat.key,
        values=inference.values,
        fits=[
            FitReply(nature_percent=percent, evs=evs, ivs=ivs)
            for percent, evs, ivs in inference.fits
        ],
        warnings=form.warnings + form.notes,
    )
