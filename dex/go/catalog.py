"""GO's records, built from a catalog's rows the first time that they are asked for. No Django."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import cache

from dex.catalog import Catalog, Index
from dex.catalog.named_records import named
from dex.go import chart, tables
from dex.go.names import spanish_species_name
from dex.go.records import Buff, GoMove, GoSpecies, GoType, Stages
from dex.shipped.fixture_files import Row, fixture_rows, split_list

_CHART_COLUMNS = {
    "strong_against": chart.SUPER_EFFECTIVE,
    "resisted_by": chart.RESISTED,
    "doubly_resisted_by": chart.DOUBLY_RESISTED,
}


def go_catalog(catalog: Catalog) -> "GoCatalog":
    site = catalog.site_catalog
    return site.memo("go", lambda: GoCatalog(site))


@cache
def go_types() -> Index[GoType]:
    """The chart is part of the rules: it is in no gamemaster file, and not in the database."""
    return Index(_type(row) for row in fixture_rows(tables.TYPES))


class GoCatalog:
    def __init__(self, catalog: Catalog) -> None:
        edition = next(iter(catalog.rows(tables.EDITION)), {})
        imported = json.loads(edition.get("imported") or "{}")
        moves, species = (
            _without_imports_as_edits(catalog.rows(table), imported.get(table, {}))
            for table in (tables.MOVES, tables.SPECIES)
        )
        self.date = date.fromisoformat(edition["date"]) if edition.get("date") else None
        self.types = go_types()
        self.moves = Index(map(_move, moves), _former_slugs(moves))
        every, renamed = self.moves.values(), self.moves.former_slugs
        self.fast_moves = Index((move for move in every if not move.is_charged), renamed)
        self.charged_moves = Index((move for move in every if move.is_charged), renamed)
        self._effectiveness: dict[tuple[str, ...], dict[str, float]] = {}
        # One whose every fast move was deleted cannot battle.
        fit = [each for each in map(self._species, species) if each.fast_moves]
        fit.sort(key=lambda each: (each.number, each.slug))
        self.species = Index(_mark_duplicates(fit), _former_slugs(species))
        self.roster = [each for each in self.species.values() if not each.is_repeat]

    def _species(self, row: Row) -> GoSpecies:
        types = tuple(dict.fromkeys(filter(None, (row["type1"], row["type2"]))))
        if types not in self._effectiveness:
            self._effectiveness[types] = chart.effectiveness_against(types, self.types.values())
        return GoSpecies(
            **named(row | {"name_es": row["name_es"] or spanish_species_name(row["name"])}),
            number=int(row["number"]),
            types=types,
            attack=int(row["attack"]),
            defence=int(row["defence"]),
            stamina=int(row["stamina"]),
            effectiveness=self._effectiveness[types],
            fast_moves=_listed(row["fast_moves"], self.fast_moves),
            charged_moves=_listed(row["charged_moves"], self.charged_moves),
            hard_to_get=frozenset(move.slug for move in _listed(row["hard_to_get"], self.moves)),
            shadow=row["shadow"] == "1",
            changes_form=row["changes_form"] == "1",
            extra_moves=split_list(row["extra_moves"]),
            level_floor=float(row["level_floor"] or 1),
        )


def _without_imports_as_edits(rows: list[Row], imported: dict[str, str]) -> list[Row]:
    """Clears the "edited" mark of rows that only a gamemaster import has changed."""
    for row in rows:
        if "edited" in row and imported.get(row["slug"]) == tables.fingerprint(row):
            del row["edited"]
    return rows


def _former_slugs(rows: list[Row]) -> dict[str, str]:
    return {old: row["slug"] for row in rows for old in split_list(row.get("former_slugs", ""))}


def _mark_duplicates(all_species: Iterable[GoSpecies]) -> Iterator[GoSpecies]:
    seen = set()
    for each in all_species:
        stats = (each.attack, each.defence, each.stamina, each.shadow)
        signature = (each.name, each.types, stats, each.fast_moves, each.charged_moves)
        yield replace(each, is_repeat=True) if signature in seen else each
        seen.add(signature)


def _listed(cell: str, moves: Index[GoMove]) -> tuple[GoMove, ...]:
    """Skips a move that has since been deleted, or changed between fast and charged."""
    found = (
        moves.get(slug) or moves.get(moves.former_slugs.get(slug, "")) for slug in split_list(cell)
    )
    return tuple(dict.fromkeys(filter(None, found)))


def _type(row: Row) -> GoType:
    multipliers = {
        defending: multiplier
        for column, multiplier in _CHART_COLUMNS.items()
        for defending in split_list(row[column])
    }
    return GoType(**named(row), multipliers=multipliers)


def _move(row: Row) -> GoMove:
    buff = Buff(
        chance=float(row["buff_chance"]),
        user=Stages(int(row["user_attack"]), int(row["user_defence"])),
        target=Stages(int(row["target_attack"]), int(row["target_defence"])),
    )
    return GoMove(
        **named(row),
        type=row["type"],
        power=int(row["power"]),
        turns=int(row["turns"]),
        energy_gain=int(row["energy_gain"]),
        energy_cost=int(row["energy_cost"]),
        buff=buff if buff.chance and any(buff.user + buff.target) else None,
    )
