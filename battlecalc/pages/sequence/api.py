"""`GET /api/v1/sequence`."""

from typing import TypedDict

from battlecalc.pages.sequence.form import SequenceForm
from dex.web.api import api
from dex.web.costs import Cost, costs


class SequenceReply(TypedDict):
    moves: list[str]
    ko_chance: list[float]
    ko_chance_rolls_only: list[float]
    uncounted: list[str]
    warnings: list[str]


@costs(Cost.HEAVY)
@api(SequenceForm, methods=("GET", "POST"))
def sequence(form: SequenceForm) -> SequenceReply:
    """The exact chance that side b is down after each of `steps`.

    A step is `<attacker>.<move slot>`: attacker 1 is side a, and from 2 come the sets in `c-team`.
    """
    outcomes = form.outcomes()
    return SequenceReply(
        moves=[each.exchange.attack.move.slug for each in outcomes],
        ko_chance=[each.with_everything for each in outcomes],
        ko_chance_rolls_only=[each.on_rolls for each in outcomes],
        uncounted=list(outcomes[-1].uncounted.all) if outcomes else [],
        warnings=form.warnings + form.notes,
    )
