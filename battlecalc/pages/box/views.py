"""The page of "My box". The sets themselves never leave the visitor's browser for storage."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battlecalc.formats.paste import MAX_PASTE_BYTES
from battlecalc.pages.shared.side import BADGES
from dex.web.costs import Cost, costs
from dex.terms import GAMES


@costs(Cost.LIGHT)
@require_safe
def box(request: HttpRequest) -> HttpResponse:
    # Hoenn's badge, then Kanto's.
    earned_with = (
        _("Stone or Boulder"),
        _("Balance or Soul"),
        _("Mind or Volcano"),
        _("Dynamo or Thunder"),
    )
    context = {
        "games": GAMES,
        "badges": zip(BADGES, BADGES.values(), earned_with, strict=True),
        "max_bytes": str(MAX_PASTE_BYTES),
    }
    return render(request, "box/box.html", context)
