"""The type chart and its questions as JSON."""

from typing import TypedDict

from dex.mechanics import matchups
from dex.pages.generic.api import DefenderReply, find
from dex.pages.types.form import CoverageForm, DefenderForm
from dex.presenters import replies
from dex.records import Category, Type
from dex.web.api import NoParameters, api
from dex.web.costs import Cost, costs


class ChartReply(TypedDict):
    types: list[str]
    chart: dict[str, dict[str, float]]


class TypeReply(replies.NamedReply, DefenderReply):
    category: Category
    colour: str
    damage_dealt: dict[str, float]


class UncoveredReply(TypedDict):
    species: str
    multiplier: float
    ability: str | None


class CoverageReply(TypedDict):
    types: dict[str, float]
    uncovered: list[UncoveredReply]
    warnings: list[str]


@costs(Cost.LIGHT)
@api()
def chart(form: NoParameters) -> ChartReply:
    """The type chart: `chart[attacking][defending]` is 0, 0.5, 1 or 2."""
    types = list(form.catalog.types)
    dealt = {slug: matchups.damage_dealt(form.catalog, slug) for slug in types}
    return ChartReply(types=types, chart=dealt)


@costs(Cost.LIGHT)
@api()
def one_type(form: NoParameters, slug: str) -> TypeReply:
    """One type, attacking and defending."""
    record = find(form, Type, slug)
    return TypeReply(
        **replies.named(record),
        category=record.category,
        colour=record.colour,
        damage_dealt=matchups.damage_dealt(form.catalog, record.slug),
        damage_taken=matchups.damage_taken(form.catalog, (record.slug,)),
    )


@costs(Cost.LIGHT)
@api(DefenderForm)
def weaknesses(form: DefenderForm) -> DefenderReply:
    """What hits one type or a pair: the multiplier of each attacking type."""
    taken = matchups.damage_taken(form.catalog, form.inputs.defending, form.inputs.ability)
    return DefenderReply(damage_taken=taken)


@costs(Cost.LIGHT)
@api(CoverageForm)
def coverage(form: CoverageForm) -> CoverageReply:
    """What up to four moves, or types, fail to cover.

    `types` is the best multiplier against each single type. `uncovered` lists the species that can
    resist them all, with the ability that it takes, if any.
    """
    catalog, attacks = form.catalog, form.inputs.attacks
    return CoverageReply(
        types={slug: matchups.best_multiplier(catalog, attacks, (slug,)) for slug in catalog.types},
        uncovered=[
            UncoveredReply(
                species=species.slug, multiplier=best, ability=ability.slug if ability else None
            )
            for species, best, ability in matchups.coverage(catalog, attacks)
            if best < 1
        ],
        warnings=form.warnings,
    )
