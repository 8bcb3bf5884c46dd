"""The entries of the public list of changes from the original games.

Most changed rows are one entry each. Learnsets are grouped by species. A fan game's trainers, wild
Pokémon and held items are compared with those of the cartridge that it is built on.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dex.catalog import Catalog
from dex.catalog.join_tables import teaches
from dex.pages.changes import fan_games
from dex.presenters.differences import Difference, FieldChange, differences
from dex.records import GAMES
from dex.store.tables import Table, all_tables
from dex.translation import active_language
from dex.vocabulary import terms

_RULES = (
    "split_by_move",
    "critical_multiplier",
    "critical_odds",
    "badge_boosts",
    "explosion_halves_defense",
)
_HIDDEN_TABLES = ("games", "versions", "save-numbers")
_FIRST = (
    "settings",
    "types",
    "type-chart",
    "species",
    "evolutions",
    "learnsets",
    "moves",
    "abilities",
    "items",
)


class Entry(NamedTuple):
    table: Table
    title: str
    url: str | None
    kind: str  # "added", "changed" or "deleted"
    fields: list[FieldChange]  # with an empty `before` or `after` where there is none


def entries(catalog: Catalog) -> list[Entry]:
    """Of Generation 3's tables only: GO's own edits are marked on its pages."""
    return catalog.memo(("changes for players", active_language()), lambda: _entries(catalog))


def _entries(catalog: Catalog) -> list[Entry]:
    tables = all_tables()
    own = [each for each in differences(catalog) if each.table.model._meta.app_label == "dex"]
    games = {row["slug"]: row["game"] for row in catalog.rows("trainers")} if own else {}
    plain = (each for each in own if _is_listed_alone(each, catalog, games))
    found = [entry for each in plain if (entry := _entry(each))]
    found += _learnsets([each for each in own if each.table.name == "learnsets"], catalog)
    found += [Entry(tables[each.table], *each[1:]) for each in fan_games.changes(catalog)]
    places = {name: place for place, name in enumerate(dict.fromkeys((*_FIRST, *tables)))}
    return sorted(found, key=lambda each: places[each.table.name])


def _is_listed_alone(each: Difference, catalog: Catalog, trainers_games: dict[str, str]) -> bool:
    if each.table.name in ("learnsets", *_HIDDEN_TABLES):
        return False
    row = each.row
    if each.table.name == "encounters":
        version = catalog.versions.get(row["version"])
        return version is not None and version.game in GAMES
    game = row.get("game") or trainers_games.get(row.get("trainer", ""), "")
    return not game or (game in GAMES and game in catalog.games)


def _entry(each: Difference) -> Entry | None:
    """None if nothing has changed that a player would notice."""
    fields = each.fields_among(_RULES) if each.table.name == "settings" else each.fields
    if each.kind == "changed" and each.table.name == "type-chart":
        fields = each.fields_among(("multiplier", "foresight_lifts"))
    if each.kind == "changed" and not fields:
        return None
    shown = [
        field._replace(
            before=field.before * bool(each.before), after=field.after * bool(each.after)
        )
        for field in fields
    ]
    return Entry(each.table, each.title, each.url, each.kind, shown)


class _Learned(NamedTuple):
    move: str  # its name
    method: str
    level: str


def _learnsets(rows: list[Difference], catalog: Catalog) -> Iterator[Entry]:
    by_species = defaultdict(list)
    for each in rows:
        if each.url:
            by_species[each.url].append(each)
    for url, own in by_species.items():
        # Games that changed alike share their lines.
        by_change = defaultdict(list)
        for game in catalog.games.values():
            before, after = (
                tuple(_learned_moves(own, side, game.slug, game.base))
                for side in ("before", "after")
            )
            if fields := tuple(_learnset_changes(before, after)):
                by_change[fields].append(game.name_in(active_language()))
        lines = [
            field
            if len(games) == len(catalog.games)
            else field._replace(label=f"{field.label} ({', '.join(games)})")
            for fields, games in by_change.items()
            for field in fields
        ]
        if lines:
            yield Entry(own[0].table, own[0].display("species"), url, "changed", lines)


def _learned_moves(
    rows: Iterable[Difference], side: str, game: str, base: str
) -> Iterator[_Learned]:
    for each in rows:
        if cells := getattr(each, side):
            row = each.table.row(cells)
            if teaches(row["games"], row["not_in"], game, base):
                yield _Learned(each.display("move", row), row["method"], row["level"])


def _learnset_changes(
    before: tuple[_Learned, ...], after: tuple[_Learned, ...]
) -> Iterator[FieldChange]:
    def listed(learned: set[_Learned], method: str) -> str:
        own = sorted(
            (each for each in learned if each.method == method),
            key=lambda each: (int(each.level or 0), each.move),
        )
        return ", ".join(f"{each.move} {each.level}".strip() for each in own)

    lost, gained = set(before) - set(after), set(after) - set(before)
    for method, label in terms.LEARNING_METHODS.items():
        if (
            change := FieldChange(str(label), listed(lost, method), listed(gained, method))
        ) and any(change[1:]):
            yield change
