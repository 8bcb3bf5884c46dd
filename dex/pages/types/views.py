"""The type chart with its two questions, and a type's page."""

from collections import Counter
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from dex.catalog import Catalog
from dex.mechanics import matchups
from dex.pages.generic.detail import detail_page
from dex.pages.moves.table import MOVES_TABLE
from dex.pages.types.form import MOVE_SLOTS, ChartForm, CoverageInputs, DefenderInputs
from dex.presenters import words
from dex.presenters.pieces import pieces_for
from dex.records import (
    Species,
    Type,
)
from dex.web.costs import Cost, costs
from dex.web.labels import CATEGORIES
from dex.web.live import Context, live_page


class Square(NamedTuple):
    multiplier: float
    edited: bool


class Defence(NamedTuple):
    damage_taken: dict[str, float]
    species: list[Species]  # Those of exactly these types.


class Coverage(NamedTuple):
    best: dict[str, float]  # Against each single type.
    counts: Counter[str]  # Of the species, by tone.
    walls: dict[float, list[matchups.Covered]]  # The species that resist, by the best multiplier.


@costs(Cost.LIGHT)
@require_safe
def chart(request: HttpRequest) -> HttpResponse:
    return live_page(request, ChartForm.for_page(request), "dex/types/chart", _answers, _chart)


def _chart(form: ChartForm) -> Context:
    catalog = form.catalog

    def square(attacking: str, defending: str) -> Square:
        edited = any(each.edited for each in catalog.chart.matchups(attacking, (defending,)))
        return Square(catalog.chart.multiplier(attacking, (defending,)), edited)

    rows = {
        attacking: [square(attacking, defending) for defending in catalog.types]
        for attacking in catalog.types
    }
    has_edited_square = any(each.edited for row in rows.values() for each in row)
    return {
        "pieces": pieces_for(catalog),
        "rows": rows,
        "is_edited": has_edited_square or any(each.edited for each in catalog.types.values()),
        "slots": MOVE_SLOTS,
    }


def _answers(form: ChartForm) -> Context:
    inputs, catalog = form.inputs, form.catalog
    return {
        "pieces": pieces_for(catalog),
        "defence": _defence(inputs, catalog) if inputs.defending else None,
        "coverage": _coverage(inputs, catalog) if inputs.attacks else None,
    }


def _defence(inputs: DefenderInputs, catalog: Catalog) -> Defence:
    defending = inputs.defending
    alike = [each for each in catalog.species.values() if set(each.types) == set(defending)]
    return Defence(matchups.damage_taken(catalog, defending, inputs.ability), alike)


def _coverage(inputs: CoverageInputs, catalog: Catalog) -> Coverage:
    attacks = inputs.attacks
    covered = matchups.coverage(catalog, attacks)
    resisted = sorted({each.best for each in covered if each.best < 1})
    return Coverage(
        best={slug: matchups.best_multiplier(catalog, attacks, (slug,)) for slug in catalog.types},
        counts=Counter(words.tone_of(each.best) for each in covered),
        walls={value: [each for each in covered if each.best == value] for value in resisted},
    )


@detail_page(Type, "dex/types/type.jinja")
def one_type(request: HttpRequest, record: Type, catalog: Catalog) -> Context:
    slug = record.slug
    return {
        "category": None if catalog.split_by_move else CATEGORIES[record.category],
        "damage_dealt": matchups.damage_dealt(catalog, slug),
        "damage_taken": matchups.damage_taken(catalog, (slug,)),
        "boosters": [each for each in catalog.items.values() if each.boosted_type == slug],
        "species": [each for each in catalog.species.values() if slug in each.types],
        "moves": [each for each in catalog.moves.values() if each.type == slug],
        "table": MOVES_TABLE,
    }
