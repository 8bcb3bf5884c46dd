"""Pages' default examples. Each has a fallback, as an admin can delete or hide it. No Django."""

from dex.catalog import Catalog
from dex.records import Game, Species, Trainer, Version


def example_species(catalog: Catalog, slug: str) -> Species:
    return catalog.species.get(catalog.species.renamed(slug)) or next(
        iter(catalog.species.values())
    )


def example_trainer(catalog: Catalog, slug: str) -> Trainer | None:
    """The fallback is the first gym leader who has a team. None if no trainer has one."""
    wanted = catalog.trainers.get(catalog.trainers.renamed(slug))
    if wanted and wanted.members:
        return wanted
    able = [each for each in catalog.trainers.values() if each.members]
    return min(able, key=lambda each: (not each.met, each.role != "leader"), default=None)


def example_game(catalog: Catalog, slug: str = "emerald") -> Game:
    return catalog.games.get(slug) or next(iter(catalog.games.values()))


def example_version(catalog: Catalog, slug: str = "emerald") -> Version:
    return catalog.versions.get(slug) or next(iter(catalog.versions.values()))
