"""The names of a ready-made set, and of Hidden Power with its type."""

from dex.catalog import Catalog
from dex.records import Move, ReadySet


def set_title(ready: ReadySet, language: str) -> str:
    tier = ready.group if ready.source == "smogon" else ""
    return f"{tier} {ready.name_in(language)}".strip()


def hidden_power_name(move: Move, type_slug: str, catalog: Catalog, language: str) -> str:
    kind = catalog.types.get(type_slug)
    return f"{move.name_in(language)} {kind.name_in(language) if kind else ''}".strip()
