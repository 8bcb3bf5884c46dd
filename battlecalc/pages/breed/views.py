"""The page for breeding."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc.engine.odds.tries import even_tries
from battlecalc.engine.raising.breeding import Obstacle, Pair
from battlecalc.engine.raising.inheritance import MODELS, good_parents, good_rolls
from battlecalc.pages.breed.form import MODEL_NAMES, BreedForm, offered_models
from battlecalc.presenters.tool_numbers import long_odds, try_counts
from dex.lazy_translation import gettext_lazy
from dex.stats import Stat
from dex.vocabulary.terms import EGG_GROUPS
from dex.web.costs import Cost, costs
from dex.web.labels import STAT_NAMES
from dex.web.live import computes_only, live_page

_OBSTACLES = {
    Obstacle.NO_EGGS: gettext_lazy("A Pokémon of the Undiscovered group never breeds."),
    Obstacle.TWO_DITTOS: gettext_lazy("Two Ditto do not breed."),
    Obstacle.GENDERS: gettext_lazy("It takes a male and a female, or a Ditto."),
    Obstacle.EGG_GROUPS: gettext_lazy("They share no egg group."),
}


@costs(Cost.LIGHT)
@computes_only
def breeding(request: HttpRequest) -> HttpResponse:
    return live_page(request, BreedForm.for_page(request), "breed/breed", _results)


def _results(form: BreedForm) -> dict[str, Any]:
    pair, wish = form.pair, form.wish
    context = _family(pair) | {"hatchlings": form.hatchlings, "obstacle": None}
    if obstacle := pair.obstacle():
        return context | {"obstacle": _OBSTACLES[obstacle], "wants_something": False}
    shown = [*offered_models(form.catalog), form.inputs.model]
    models = {slug: _model_row(form, slug) for slug in MODELS if slug in shown}
    parents = good_parents(pair.a.ivs, pair.b.ivs, wish.ivs)
    return context | {
        "wants_something": any(wish.ivs) or wish.nature or wish.gender or wish.ability,
        "chosen": models[form.inputs.model],
        "models": models.values(),
        "iv_chance": long_odds(models[form.inputs.model]["odds"].ivs),
        "wish": wish,
        "everstone": pair.passed_nature(form.model),
        "wanted": [
            (
                STAT_NAMES[stat],
                wish.ivs[stat],
                form.model.inherited_chance(stat),
                f"{parents[stat]} / 2",
                f"{good_rolls(wish.ivs[stat])} / 32",
            )
            for stat in Stat
            if wish.ivs[stat]
        ],
    }


def _family(pair: Pair) -> dict[str, Any]:
    stages = pair.stages()
    incense = pair.catalog.items.get(pair.missing_incense(stages) or "")
    return {
        "parents": [
            (each.species, ", ".join(str(EGG_GROUPS.get(g, g)) for g in each.species.egg_groups))
            for each in (pair.a, pair.b)
            if each.species
        ],
        "incense": incense,
        "baby": stages[0] if incense else None,
    }


def _model_row(form: BreedForm, slug: str) -> dict[str, Any]:
    odds = form.odds(MODELS[slug])
    eggs = even_tries(odds.chance)
    return {
        "name": MODEL_NAMES[slug],
        "odds": odds,
        "chance": long_odds(odds.chance),
        "counts": try_counts(eggs) if eggs else ["—"] * 4,
    }
