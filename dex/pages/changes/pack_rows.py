"""A pack's rows that differ from the fixtures, as the database's are listed for the site."""

from collections.abc import Iterator

from dex.catalog import Catalog
from dex.presenters.differences import Difference, RowName
from dex.store.tables import Cells, Table, all_tables

_TABLES = ("settings", "types", "type-chart", "species", "moves", "abilities", "items", "locations")


def pack_differences(catalog: Catalog) -> Iterator[Difference]:
    tables = [all_tables()[name] for name in _TABLES]
    rows = {table: dict(_by_key(table, catalog)) for table in tables}
    names = {
        table: {key: RowName(table.row(cells), exists=True) for key, cells in rows[table].items()}
        for table in tables
        if "name" in table.by_name
    }
    for table, own in rows.items():
        for key in table.shipped | own:
            before, after = table.shipped.get(key), own.get(key)
            if before != after and key != "???":
                yield Difference(table, key, None, before, after, names)


def _by_key(table: Table, catalog: Catalog) -> Iterator[tuple[str, Cells]]:
    fractional = [column for column in table.columns if column.is_fractional]
    for row in catalog.rows(table.name):
        cells = table.cells(row | {c.name: c.text(row[c.name] or None) for c in fractional})
        yield table.key(cells), cells
