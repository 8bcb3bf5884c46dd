"""From the damage that a hit did, back to the foe's stat."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from battlecalc.builds import ready_pokemon
from battlecalc.engine.solver.reverse import Inference
from battlecalc.pages.reverse.form import ReverseForm
from battlecalc.pages.shared.picklists import set_title
from battlecalc.pages.shared.wording import pokemon_name
from dex.web.labels import STAT_NAMES
from dex.web.language import active_language
from dex.web.costs import Cost, costs
from dex.web.live import computes_only, live_page
from dex.web.numbers import runs, span


@costs(Cost.HEAVY)
@computes_only
def from_the_damage(request: HttpRequest) -> HttpResponse:
    return live_page(request, ReverseForm.for_page(request), "reverse/reverse", _results)


def _results(form: ReverseForm) -> dict[str, Any]:
    exchange, foe = form.exchange, form.built["b"]
    rolls = exchange.use.hit.critical_rolls if form.inputs.critical else exchange.use.hit.rolls
    context: dict[str, Any] = {
        "move": exchange.attack.move,
        "foe": pokemon_name(foe.pokemon),
        "expected": span(rolls[0], rolls[-1]),
    }
    if not (inference := form.inference()):
        return context
    natures = {110: _("Raises it"), 100: _("Neutral"), 90: _("Lowers it")}
    return context | {
        "stat": STAT_NAMES[inference.stat],
        "values": runs(inference.values),
        "iv": foe.pokemon.ivs[inference.stat],
        "fits": [
            (natures[fit.nature_percent], runs(fit.evs, 4), runs(fit.ivs)) for fit in inference.fits
        ],
        "none_legal": inference.fits and not any(fit.evs or fit.ivs for fit in inference.fits),
        "sets": _sets_that_fit(form, inference),
    }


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
