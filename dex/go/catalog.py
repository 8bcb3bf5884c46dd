"""GO's records, built from a catalog's rows the first time that they are asked for. No Django."""

from datetime import date
from functools import cached_property

from dex.catalog import Catalog, Index
from dex.catalog.core import named
from dex.fixture_files import Row, split_list
from dex.go import chart, tables
from dex.go.names import spanish_species_name
from dex.go.records import Buff, GoMove, GoSpecies, GoType, Stages

_CHART_COLUMNS = {
    "strong_against": chart.SUPER_EFFECTIVE,
    "resisted_by": chart.RESISTED,
    "doubly_resisted_by": chart.DOUBLY_RESISTED,
}


def go_catalog(catalog: Catalog) -> "GoCatalog":
    return catalog.memo("go", lambda: GoCatalog(catalog))


class GoCatalog:
    def __init__(self, catalog: Catalog) -> None:
        rows = catalog.rows
        self.date = max((date.fromisoformat(r["date"]) for r in rows(tables.EDITION)), default=None)
        self.types = Index(_type(row) for row in rows(tables.TYPES))
        self.moves = Index(_move(row) for row in rows(tables.MOVES))
        self.fast_moves = Index(move for move in self.moves.values() if not move.is_charged)
        self.charged_moves = Index(move for move in self.moves.values() if move.is_charged)
        self._effectiveness: dict[tuple[str, ...], dict[str, float]] = {}
        built = (self._species(row) for row in rows(tables.SPECIES))
        # One whose every fast move was deleted cannot battle.
        fit = (species for species in built if species.fast_moves)
        self.species = Index(sorted(fit, key=lambda species: (species.number, species.slug)))

    @cached_property
    def roster(self) -> list[GoSpecies]:
        """Every species once: PvPoke repeats a few under a second id, to rank two move sets."""
        unique: dict[object, GoSpecies] = {}
        for each in self.species.values():
            stats = (each.attack, each.defence, each.stamina, each.shadow)
            unique.setdefault(
                (each.name, each.types, stats, each.fast_moves, each.charged_moves), each
            )
        return list(unique.values())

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
            hard_to_get=frozenset(split_list(row["hard_to_get"])),
            shadow=row["shadow"] == "1",
            changes_form=row["changes_form"] == "1",
        )


def _listed(cell: str, moves: Index[GoMove]) -> tuple[GoMove, ...]:
    """Passes over a move that was since deleted, or changed to the other kind."""
    return tuple(moves[slug] for slug in dict.fromkeys(split_list(cell)) if slug in moves)


def _type(row: Row) -> GoType:
    multipliers = {
        defending: multiplier
        for column, multiplier in _CHART_COLUMNS.items()
        for defending in split_list(row[column])
    }
    return GoType(**named(row), colour=row["colour"], multipliers=multipliers)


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
