"""The small pieces of HTML that pages repeat hundreds of times, each rendered once per catalog."""

from collections.abc import Callable, Hashable, Iterable

from dex import sprites
from dex.catalog import Catalog
from dex.records import Named, Species
from dex.translation import active_language
from dex.web.macros import macros


class Pieces:
    """For one catalog, language and set of installed sprites. Templates get it as `pieces`."""

    def __init__(self, catalog: Catalog, language: str, installed: sprites.Installed) -> None:
        self.catalog = catalog
        self.language = language
        self.installed = installed
        self._macros = macros("dex/generic/pieces.jinja")
        self._drawn: dict[Hashable, str] = {}

    def once(self, macro: Callable[..., str], *arguments: Hashable) -> str:
        """What `macro(pieces, *arguments)` draws, which must depend on nothing else."""
        key = (macro, arguments)
        html = self._drawn.get(key)
        if html is None:
            html = self._drawn[key] = macro(self, *arguments)
        return html

    def link(self, record: Named) -> str:
        """A link to its page. A species has its sprite."""
        return self.once(self._macros.link, record, isinstance(record, Species))

    def species(self, slug: str) -> str:
        return self.link(self.catalog.species[slug])

    def links(self, records: Iterable[Named]) -> str:
        """Links with no sprites, between commas."""
        return self.once(self._macros.links, tuple(records))

    def types(self, *slugs: str | None) -> str:
        return self.once(self._macros.types, slugs)

    def games(self, games: Iterable[str]) -> str:
        """A note of which games, unless it is all of them."""
        return self.once(self._macros.games, tuple(games))

    def versions(self, versions: Iterable[str]) -> str:
        """A note of which versions, unless it is all of them."""
        return self.once(self._macros.versions, tuple(versions))

    def edited(self, is_edited: bool) -> str:
        return self.once(self._macros.edited) if is_edited else ""


def pieces_for(catalog: Catalog) -> Pieces:
    language, installed = active_language(), sprites.installed()
    latest: dict[str, Pieces] = catalog.memo("pieces", dict)
    if language not in latest or latest[language].installed.version != installed.version:
        latest[language] = Pieces(catalog, language, installed)
    return latest[language]
