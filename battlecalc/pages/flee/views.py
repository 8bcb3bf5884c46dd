"""The page for fleeing."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.wild.flee import Reason
from battlecalc.engine.wild.fleeing import sure_speed
from battlecalc.pages.flee.form import FleeForm
from dex.web.live import computes_only, live_page
from dex.web.numbers import span

_REASONS = {
    Reason.TRAPPED: _("It is trapped, so it cannot flee."),
    Reason.RUN_AWAY: _("Run Away never fails."),
    Reason.SMOKE_BALL: _("A Smoke Ball never fails."),
    Reason.QUICKSILVER: _("The Quicksilver relic never fails."),
    Reason.SPEED: _("It is fast enough to need no luck."),
}
_WHOM_IT_TRAPS = {
    "shadow-tag": _("any Pokémon"),
    "arena-trap": _("all but Flying types and those with Levitate"),
    "magnet-pull": _("Steel types"),
}


@computes_only
def fleeing(request: HttpRequest) -> HttpResponse:
    return live_page(request, FleeForm.for_page(request), "flee/flee", _results)


def _results(form: FleeForm) -> dict[str, Any]:
    flight, speeds, foe = form.flight, form.foe_speeds, form["foe"]
    escape, attempts = form.rules.flee(flight), form.attempts()
    abilities = [form.catalog.abilities[slug] for slug in (foe.abilities if foe else ())]
    return {
        "chance": attempts[0].chance,
        "attempts": attempts if escape.reason is Reason.ROLL else [],
        "reason": _REASONS.get(escape.reason),
        "flight": flight,
        "escape": escape,
        "foe_speeds": span(min(speeds), max(speeds)) if len(speeds) > 1 else "",
        "sure_speed": sure_speed(form.rules, flight.foe_speed),
        "traps": [
            (ability, _WHOM_IT_TRAPS[ability.effect])
            for ability in abilities
            if ability.effect in _WHOM_IT_TRAPS and not flight.trapped
        ],
    }
