"""Different moves in a row."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.sequence.form import MAX_STEPS, Outcome, SequenceForm
from battlecalc.presenters import move_wording
from battlecalc.presenters.omissions import omission_names
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.live import computes_only
from dex.web.numbers import span


@costs(Cost.HEAVY)
@computes_only
def sequence(request: HttpRequest) -> HttpResponse:
    return fight_page(request, SequenceForm.for_page(request), "sequence/sequence", _results)


def _results(form: SequenceForm) -> dict[str, Any]:
    names = [move_wording.pokemon_name(side.pokemon) for side in form.attackers]
    outcomes = form.outcomes()
    rows = [
        {
            "attacker": names[each.step.attacker - 1],
            "move": each.exchange.attack.move,
            "damage": _damage(each),
            "outcome": each,
            "on_rolls": move_wording.hedged(each.on_rolls, each.uncounted),
            "overall": move_wording.hedged(each.with_everything, each.uncounted),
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
        "uncounted": omission_names(outcomes[-1].uncounted.all) if outcomes else "",
        "choices": choices if len(rows) < MAX_STEPS else [],
        "target": move_wording.pokemon_name(form.built["b"].pokemon),
    }


def _damage(outcome: Outcome) -> str:
    if outcome.fails:
        return _("Fails")
    return move_wording.why_no_damage(outcome.exchange) or span(
        *outcome.exchange.use.damage_range()
    )
