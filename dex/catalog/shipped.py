"""The catalog of the original games, from the fixtures. Needs no Django and no database."""

from collections.abc import Callable
from functools import cache

from dex.catalog.catalog import Catalog, T
from dex.shipped.fixture_files import Row, fixture_rows


class FixtureSource:
    def rows(self, table: str) -> list[Row]:
        return fixture_rows(table)

    def deleted(self) -> dict[str, dict[str, str]]:
        return {}

    def cached_build(self, table: str, needs: object, build: Callable[[], T]) -> T:
        return build()


@cache
def shipped_catalog() -> Catalog:
    return Catalog("shipped", FixtureSource())
