"""Which encounters a game keeps in tables, and which in scripts that no import reads. No Django."""

from collections.abc import Iterable

from dex.catalog import Catalog
from dex.records import GAMES

TABLE_METHODS = ("walk", "surf", "seaweed", "rock-smash", "old-rod", "good-rod", "super-rod")


def lacks_gifts(catalog: Catalog, games: Iterable[str]) -> bool:
    """Whether any of these is a changed game with no gift or fixed encounter listed at all."""

    def find() -> set[str]:
        scripted = {each.version for each in catalog.encounters if each.method not in TABLE_METHODS}
        return {
            slug
            for slug, game in catalog.games.items()
            if (catalog.pack_id or slug not in GAMES) and scripted.isdisjoint(game.versions)
        }

    return not catalog.memo("games that lack gifts", find).isdisjoint(games)
