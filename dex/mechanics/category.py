"""Whether a move is physical or special."""

from dex.catalog import Catalog
from dex.records import Category, Move


def is_physical(
    move: Move, move_type: str | None, catalog: Catalog, split_by_move: bool = False
) -> bool:
    """By the type that it has in battle, unless the rule set or the admin splits by move."""
    if split_by_move or catalog.split_by_move:
        return move.category is Category.PHYSICAL
    return move_type is None or move_type in catalog.chart.physical_types


def category_of(move: Move, catalog: Catalog) -> Category:
    """As this site's battles treat it, going by its listed type."""
    if not move.power:
        return Category.STATUS
    return Category.PHYSICAL if is_physical(move, move.type, catalog) else Category.SPECIAL
