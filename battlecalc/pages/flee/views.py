"""The page for fleeing."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.rules.flee import FleeReason
from battlecalc.engine.wild.fleeing import sure_speed
from battlecalc.pages.flee.form import FleeForm
from dex.lazy_translation import gettext_lazy
from dex.web.costs import Cost, costs
from dex.web.live import computes_only, live_page
from dex.web.numbers import span

_REASONS = {
    FleeReason.TRAPPED: gettext_lazy("It is trapped, so it cannot flee."),
    FleeReason.RUN_AWAY: gettext_lazy("Run Away never fails."),
    FleeReason.SMOKE_BALL: gettext_lazy("A Smoke Ball never fails."),
    FleeReason.QUICKSILVER: gettext_lazy("The Quicksilver relic never fails."),
    FleeReason.SPEED: gettext_lazy("It is fast enough to need no luck."),
}
_WHOM_IT_TRAPS = {
    "shadow-tag": gettext_lazy("any Pokémon"),
    "arena-trap": gettext_lazy("all but Flying types and those with Levitate"),
    "magnet-pull": gettext_lazy("Steel types"),
}


@costs(Cost.LIGHT)
@computes_only
def fleeing(request: HttpRequest) -> HttpResponse:
    return live_page(request, FleeForm.for_page(request), "flee/flee", _results)


def _results(form: FleeForm) -> dict[str, Any]:
    flight, speeds, foe = form.flight, form.foe_speeds, form.inputs.foe
    escape, attempts = form.escape(), form.attempts()
    abilities = [form.catalog.abilities[slug] for slug in (foe.abilities if foe else ())]
    minds_traps = form.rules.flee(replace(flight, trapped=True)).reason is FleeReason.TRAPPED
    may_be_trapped = minds_traps and 0 < form.trap_chance < 1 and not flight.trapped
    return {
        "chance": attempts[0].chance,
        "attempts": attempts if escape.reason is FleeReason.ROLL else [],
        "reason": None if may_be_trapped else _REASONS.get(escape.reason),
        "flight": flight,
        "escape": escape,
        "foe_speeds": span(min(speeds), max(speeds)) if len(speeds) > 1 else "",
        "sure_speed": sure_speed(form.rules, flight.foe_speed),
        "may_be_trapped": may_be_trapped,
        "traps": [
            (ability, _WHOM_IT_TRAPS[ability.effect], len(abilities) == 1)
            for ability in abilities
            if ability.effect in _WHOM_IT_TRAPS and minds_traps and not form.inputs.trapped
        ],
    }
