"""A tree's pack in the making, with the slug of each of the tree's constants."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from dex.catalog.index import fold
from dex.imports.draft import Draft, shipped
from dex.imports.names import display_name, is_called
from dex.imports.source_tree.allowance import MAX_NAMED, check_count
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Source
from dex.imports.species import deoxys_form
from dex.shipped.fixture_files import Row, split_list
from dex.vocabulary.pret_constants import key_of
from dex.vocabulary.slugs import slug_from


class SourceRow(NamedTuple):
    """A row for one of our tables, and where in the tree it is from."""

    where: Node
    cells: Row


@cache
def _spellings(table: str) -> dict[str, str]:
    rows = shipped(table).items()
    ranked = [
        *((slug, slug) for slug, _row in rows),
        *((old, slug) for slug, row in rows for old in split_list(row["former_slugs"])),
        *((row["name"], slug) for slug, row in rows),
    ]
    return {key: slug for text, slug in reversed(ranked) if (key := fold(text))}


class PackBuilder:
    def __init__(self, source: Source) -> None:
        self.source, self.draft = source, Draft(source.base, source.notes)
        # By table and then by the tree's constant: the slug of each row that the pack keeps.
        self.slugs: dict[str, dict[str, str]] = {}
        self.teaches: dict[str, str] = {}  # the move of each machine, by slug

    def named(self, table: str, constant: str, shown: str = "") -> Row:
        """The slug and name of the thing that has this constant, and this name in the game.

        A shipped row keeps its name, unless the game has renamed it and not just shortened it.
        """
        key, name, spellings = key_of(constant), display_name(shown), _spellings(table)
        taken = self.slugs.setdefault(table, {})
        slug = spellings.get(fold(key)) or spellings.get(fold(name))
        if slug is None or (slug in taken.values() and fold(key) not in spellings):
            slug = slug_from(key) or f"{table}-{len(taken)}"
        taken[constant] = slug
        check_count(table, len(taken), MAX_NAMED)
        usual = shipped(table).get(slug, {})
        if usual and (not name or fold(name) == fold(key) or is_called(usual, name)):
            return {"slug": slug, "name": usual["name"]}
        is_anothers = spellings.get(fold(name), slug) != slug and not usual
        by_constant = display_name(key.replace("-", " ").title())
        return {"slug": slug, "name": by_constant if is_anothers or not name else name}

    def slug(self, table: str, constant: str, where: Node) -> str:
        """The slug for a constant. Empty for a NONE constant, or with a note if unknown."""
        key = key_of(constant)
        if not key:
            return ""
        slug = self.slugs.get(table, {}).get(constant) or _spellings(table).get(fold(key), "")
        if not slug:
            self.source.note_unknown(where, constant)
        return slug

    def slug_of_field(self, table: str, node: Node | None, prefix: str) -> str:
        """The slug of the thing that a field names."""
        return self.slug(table, self.source.constant(node, prefix), node) if node else ""

    def put(self, table: str, found: Iterable[SourceRow]) -> None:
        """A shipped row that is refused stays as it was; a new one cannot be referred to."""
        self.draft.start(table)
        for where, cells in found:
            self.draft.add(table, cells, where.place)
        slugs = self.slugs.get(table, {}).items()
        self.slugs[table] = {name: slug for name, slug in slugs if self.draft.has(table, slug)}

    def deoxys_form(self, version: str = "") -> str:
        return deoxys_form(version or self.source.version, self.slugs["species"].values())

    def numbers(self, table: str) -> dict[int, str]:
        value = self.source.macros.value
        return {number: slug for name, slug in self.slugs[table].items() if (number := value(name))}
