"""The catalog of the original games, from the fixtures. Needs no Django and no database."""

from functools import cache

from dex.catalog.catalog import Catalog
from dex.fixture_files import Row, fixture_rows


class FixtureSource:
    def rows(self, table: str) -> list[Row]:
        return fixture_rows(table)

    def deleted(self) -> dict[str, dict[str, str]]:
        return {}


@cache
def shipped_catalog() -> Catalog:
    return Catalog("shipped", FixtureSource())
