"""From the damage that a hit did, back to the foe's stat."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from battlecalc.builds import ready_pokemon
from battlecalc.engine.solver.reverse import Inference
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.pages.reverse.form import ReverseForm
from battlecalc.presenters.move_wording import pokemon_name
from battlecalc.presenters.set_names import set_title
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.costs import Cost, costs
from dex.web.labels import STAT_NAMES
from dex.web.live import computes_only
from dex.web.numbers import ranges, span
from dex.web.params import Label


@costs(Cost.HEAVY)
@computes_only
def from_the_damage(request: HttpRequest) -> HttpResponse:
    return fight_page(request, ReverseForm.for_page(request), "reverse/reverse", _results)


class Found(NamedTuple):
    stat: Label
    possible: str
    iv: int
    fits: list[tuple[str, str, str]]  # For each kind of nature: its name, the EVs and the IVs.
    none_legal: bool
    sets: list[str]


def _results(form: ReverseForm) -> dict[str, Any]:
    hit, inference = form.exchange.use.hit, form.inference()
    rolls = hit.critical_rolls if form.inputs.critical else hit.rolls
    return {
        "move": form.exchange.attack.move,
        "foe": pokemon_name(form.built["b"].pokemon),
        "expected": span(rolls[0], rolls[-1]),
        "found": _found(form, inference) if inference else None,
    }


def _found(form: ReverseForm, inference: Inference) -> Found:
    natures = {110: _("Raises it"), 100: _("Neutral"), 90: _("Lowers it")}
    fits = inference.fits
    return Found(
        stat=STAT_NAMES[inference.stat],
        possible=ranges(inference.values),
        iv=form.inputs.b.ivs[inference.stat],
        fits=[(natures[fit.nature_percent], ranges(fit.evs, 4), ranges(fit.ivs)) for fit in fits],
        none_legal=bool(fits) and not any(fit.evs or fit.ivs for fit in fits),
        sets=_sets_that_fit(form, inference),
    )


def _sets_that_fit(form: ReverseForm, inference: Inference) -> list[str]:
    """Ready-made spreads of this species that give such a stat at the foe's level."""
    foe = form.built["b"].pokemon
    titles = []
    for ready in form.catalog.sets.values():
        if ready.build.species == foe.species.slug:
            pokemon = replace(
                ready_pokemon(ready.build, form.catalog), level=foe.level, species=foe.species
            )
            if form.rules.stats(pokemon, form.field)[inference.stat] in inference.values:
                titles.append(set_title(ready, active_language()))
    return titles
