"""Different moves in a row."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.pages.sequence.form import MAX_STEPS, SequenceForm
from battlecalc.pages.shared import wording
from dex.web.costs import Cost, costs
from dex.web.live import computes_only, live_page
from dex.web.numbers import span


@costs(Cost.HEAVY)
@computes_only
def sequence(request: HttpRequest) -> HttpResponse:
    return live_page(request, SequenceForm.for_page(request), "sequence/sequence", _results)


def _results(form: SequenceForm) -> dict[str, Any]:
    names = [wording.pokemon_name(side.pokemon) for side in form.attackers]
    outcomes = form.outcomes()
    rows = [
        {
            "attacker": names[each.step.attacker - 1],
            "move": each.exchange.attack.move,
            "damage": wording.why_no_damage(each.exchange)
            or span(*each.exchange.use.damage_range()),
            "outcome": each,
        }
        for each in outcomes
    ]
    choices = [
        (
            name,
            [
                (f"{number}.{slot}", attack.move)
                for slot, attack in enumerate(side.attacks, 1)
                if attack
            ],
        )
        for number, (name, side) in enumerate(zip(names, form.attackers, strict=True), 1)
    ]
    return {
        "rows": rows,
        "last": outcomes[-1] if outcomes else None,
        "choices": choices if len(rows) < MAX_STEPS else [],
        "target": wording.pokemon_name(form.built["b"].pokemon),
    }
