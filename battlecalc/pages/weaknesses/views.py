"""A party's weaknesses."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.pages.fight_form.costs import light_unless_many_sets
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.weaknesses.form import WeaknessesForm
from dex.web.costs import costs
from dex.web.live import computes_only

_MULTIPLIERS = {0: "×0", 0.125: "×⅛", 0.25: "×¼", 0.5: "×½", 1: "", 2: "×2", 4: "×4"}


@costs(light_unless_many_sets)
@computes_only
def weaknesses(request: HttpRequest) -> HttpResponse:
    return fight_page(request, WeaknessesForm.for_page(request), "weaknesses/weaknesses", _results)


def _results(form: WeaknessesForm) -> dict[str, Any]:
    return {"members": form.members, "rows": form.rows(), "multipliers": _MULTIPLIERS}
