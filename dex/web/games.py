"""The site's games and their versions, as names and as parameters."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dex.catalog import Catalog
from dex.translation import active_language
from dex.web.params import Choice, Label, Schema


def game_names(catalog: Catalog) -> dict[str, str]:
    return {slug: each.name_in(active_language()) for slug, each in catalog.games.items()}


def version_names(catalog: Catalog) -> dict[str, str]:
    return {slug: each.name_in(active_language()) for slug, each in catalog.versions.items()}


@dataclass(frozen=True)
class GameChoice(Choice[str]):
    """A game's slug. The site may hide a default, so ask `dex.catalog.examples` for one instead."""

    choices: Mapping[str, Label] = field(default_factory=dict)

    def names(self, catalog: Catalog) -> dict[str, str]:
        return game_names(catalog)

    def parse(self, text: str, catalog: Catalog) -> str:
        return Choice(self.label, self.names(catalog)).parse(text, catalog)

    def options(self, catalog: Catalog) -> list[tuple[str, Label]]:
        return list(self.names(catalog).items())

    def schema(self) -> Schema:
        return {"type": "string", "examples": ["emerald"]}


@dataclass(frozen=True)
class VersionChoice(GameChoice):
    def names(self, catalog: Catalog) -> dict[str, str]:
        return version_names(catalog)
