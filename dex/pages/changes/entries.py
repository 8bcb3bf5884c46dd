"""All of the guide's entries.

Rules, species, moves and items are compared row by row with the fixtures. A fan game's trainers,
wild Pokémon and held items are compared with those of the cartridge that it is built on.
"""

from collections.abc import Iterator

from dex.catalog import Catalog
from dex.packs.overlay import pack_of
from dex.pages.changes import pokemon
from dex.pages.changes.entry import SECTIONS, Entry
from dex.pages.changes.pack_rows import pack_differences
from dex.pages.changes.rows import row_entries
from dex.pages.changes.trainers import trainer_entries
from dex.presenters.differences import Difference, differences
from dex.records import GAMES
from dex.translation import active_language

_NOT_BY_ROW = ("learnsets", "evolutions", "games", "versions", "save-numbers")
_RULES_FIRST = ("settings", "types", "type-chart")


def entries(catalog: Catalog) -> list[Entry]:
    """Of Generation 3's tables only: GO's own edits are marked on its pages."""

    def build() -> list[Entry]:
        places = {name: place for place, name in enumerate(SECTIONS)}
        return sorted(_entries(catalog), key=lambda each: places[each.section])

    return catalog.memo(("changes for players", active_language()), build)


def _entries(catalog: Catalog) -> Iterator[Entry]:
    is_pack = pack_of(catalog) is not None
    if is_pack:
        rows = list(pack_differences(catalog))
    else:
        rows = [each for each in differences(catalog) if each.table.model._meta.app_label == "dex"]
        rows.sort(key=lambda each: each.table.name not in _RULES_FIRST)
    tables = {each.table.name for each in rows}
    games = {row["slug"]: row["game"] for row in catalog.rows("trainers")} if rows else {}
    for each in rows:
        if _is_listed_alone(each, catalog, games):
            yield from row_entries(each, catalog)
    if is_pack or "learnsets" in tables:
        yield from pokemon.learnset_entries(catalog)
    if is_pack or "evolutions" in tables:
        yield from pokemon.evolution_entries(catalog)
    for game in catalog.games.values():
        if is_pack or game.slug not in GAMES:
            yield from trainer_entries(catalog, game)
            yield from pokemon.wild_entries(catalog, game)
            yield from pokemon.held_item_entries(catalog, game)


def _is_listed_alone(each: Difference, catalog: Catalog, trainers_games: dict[str, str]) -> bool:
    if each.table.name in _NOT_BY_ROW:
        return False
    row = each.row
    if each.table.name == "encounters":
        version = catalog.versions.get(row["version"])
        return version is not None and version.game in GAMES
    game = row.get("game") or trainers_games.get(row.get("trainer", ""), "")
    return not game or (game in GAMES and game in catalog.games)
