"""What follows from a species: the abilities and items that work for it, and its earlier stages."""

from dex.catalog import Catalog
from dex.records import Ability, Item, Species


def works_for(held: Ability | Item, species: Species) -> bool:
    """One that is limited to a species also works for that species' forms."""
    holders = held.holders
    return not holders or species.slug in holders or species.form_of in holders


def effect_for(held: Ability | Item, species: Species) -> str:
    """Its effect, or nothing where it does not work for this species."""
    return held.effect if not held.holders or works_for(held, species) else ""


def stages_of(slug: str, catalog: Catalog) -> list[str]:
    """A species, then each of its earlier stages. It stops at any cycle that an admin made."""
    sources = catalog.memo(
        "earlier stages",
        lambda: {each.target: each.source for each in reversed(catalog.evolutions)},
    )
    stages = [slug]
    while (source := sources.get(stages[-1])) and source not in stages:
        stages.append(source)
    return stages
