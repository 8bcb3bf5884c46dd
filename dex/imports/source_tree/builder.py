"""Builds an import's plan table by table, with the spreadsheets' planner."""

from collections.abc import Callable, Iterable
from functools import cache

from dex.catalog.index import fold
from dex.imports.source_tree.allowance import MAX_NAMED, MAX_ROWS, check_count
from dex.imports.source_tree.initializers import Node
from dex.imports.source_tree.source import Source, SourceRow, display_name
from dex.models.base import slug_from
from dex.shipped.fixture_files import Row, split_list
from dex.spreadsheets.cells import CellReader
from dex.spreadsheets.matching import match_rows
from dex.spreadsheets.planning import RowChange, TablePlan, TablePlanner
from dex.spreadsheets.problems import Problems
from dex.spreadsheets.rows import FileRow
from dex.store.reading import Reader, StoredRow
from dex.store.tables import all_tables
from dex.translation import gettext as _
from dex.vocabulary.pret_constants import key_of


class ImportBuilder:
    """Collects the planned changes to each table. Use it within one `snapshot`."""

    def __init__(self, source: Source, game: str) -> None:
        self.source, self.game = source, game
        self.plans: list[TablePlan] = []
        # By table and then by the tree's constant: the slug of each row that the import keeps.
        self.slugs: dict[str, dict[str, str]] = {}
        self.teaches: dict[str, str] = {}  # the move of each machine, by slug
        self.stored: Callable[[str], list[StoredRow]] = cache(self._stored)
        self.rows: Callable[[str], dict[str, Row]] = cache(self._rows)
        self._spellings: Callable[[str], dict[str, str]] = cache(self._spellings_of)
        self._reader = Reader()
        self._cells = CellReader(self._reader, is_unicode=True)

    def _stored(self, name: str) -> list[StoredRow]:
        return self._reader.stored(all_tables()[name])

    def _rows(self, name: str) -> dict[str, Row]:
        """What the table holds now, by key."""
        table = all_tables()[name]
        return {table.key(each.cells): table.row(each.cells) for each in self.stored(name)}

    def as_planned(self, name: str) -> dict[str, Row]:
        """What the table will hold."""
        table = all_tables()[name]
        changes = (each for plan in self.plans if plan.table is table for each in plan.changes)
        return self.rows(name) | {
            table.key(c.after): table.row(c.after) for c in changes if c.after
        }

    def original(self, name: str, slug: str) -> Row:
        """The row as the site was shipped with it; empty for one that was added."""
        table = all_tables()[name]
        cells = table.shipped.get(slug)
        return table.row(cells) if cells else {}

    def _spellings_of(self, name: str) -> dict[str, str]:
        rows = self.rows(name).items()
        ranked = [
            *((slug, slug) for slug, _row in rows),
            *((old, slug) for slug, row in rows for old in split_list(row["former_slugs"])),
            *((row["name"], slug) for slug, row in rows),
        ]
        return {fold(text): slug for text, slug in reversed(ranked)}

    def named(self, table: str, constant: str, shown: str = "") -> Row:
        """The slug and name of the thing that has this constant, and this name in the game.

        An existing row keeps its name, unless the game has renamed it and not just shortened it.
        """
        key, name, spellings = key_of(constant), display_name(shown), self._spellings(table)
        taken = self.slugs.setdefault(table, {})
        slug = spellings.get(fold(key)) or spellings.get(fold(name))
        if slug is None or (slug in taken.values() and fold(key) not in spellings):
            slug = slug_from(key)
        taken[constant] = slug
        check_count(table, len(taken), MAX_NAMED)
        usual = self.original(table, slug) or self.rows(table).get(slug, {})
        known = (slug, key, usual.get("name", ""), *split_list(usual.get("former_slugs", "")))
        if usual and (not name or fold(name) in map(fold, known)):
            return {"slug": slug, "name": usual["name"]}
        is_anothers = spellings.get(fold(name), slug) != slug and not usual
        return {
            "slug": slug,
            "name": key.replace("-", " ").title() if is_anothers or not name else name,
        }

    def slug(self, table: str, constant: str, where: Node) -> str:
        """The slug for a constant. Empty for a NONE constant, or with a note if unknown."""
        key = key_of(constant)
        if not key:
            return ""
        slug = self.slugs.get(table, {}).get(constant) or self._spellings(table).get(fold(key), "")
        if not slug:
            self.source.note(where, _("%(name)s is not known, and was left out."), name=constant)
        return slug

    def slug_of_field(self, table: str, node: Node | None, prefix: str) -> str:
        """The slug of the thing that a field names."""
        return self.slug(table, self.source.constant(node, prefix), node) if node else ""

    def put(
        self, name: str, found: Iterable[SourceRow], replaces: Callable[[Row], bool] | None = None
    ) -> set[str]:
        """Plans these rows, and deletes others for which `replaces` is true. Returns the keys.

        Cells that a row lacks stay as they are. A row that is refused is left out, with a note.
        """
        table, rows = all_tables()[name], self.rows(name)
        wanted: dict[str, SourceRow] = {}
        for each in found:
            wanted.setdefault(table.key(table.cells(each.cells)), each)
            check_count(name, len(wanted), MAX_ROWS + len(rows))
        gone = [
            each
            for each in (self.stored(name) if replaces else ())
            if (key := table.key(each.cells)) not in wanted and replaces and replaces(rows[key])
        ]
        kept = {each.pk for each in gone}.isdisjoint
        stored = [each for each in self.stored(name) if kept([each.pk])]
        changed = [
            each
            for key, each in wanted.items()
            if key not in rows or rows[key] | each.cells != rows[key]
        ]
        while True:
            plan, refused = self._plan(name, changed, stored)
            if not refused:
                break
            for index in refused:
                self._leave_out(name, changed[index].cells, wanted)
            changed = [each for index, each in enumerate(changed) if index not in refused]
        plan.unchanged = len(wanted) - len(plan.changes)
        plan.changes += [RowChange(table, None, each.pk, each.cells, None) for each in gone]
        self.plans.append(plan)
        return set(wanted)

    def _plan(
        self, name: str, found: list[SourceRow], stored: list[StoredRow]
    ) -> tuple[TablePlan, set[int]]:
        """The table's plan, and the indexes of the rows that were refused."""
        table, rows, problems = all_tables()[name], self.rows(name), Problems()
        columns = {column for each in found for column in each.cells}
        file_rows = []
        for index, each in enumerate(found):
            cells = table.cells(each.cells)
            file_rows.append(
                FileRow(index, (rows.get(table.key(cells)) or table.row(cells)) | each.cells)
            )
        matches = match_rows(table, file_rows, stored, self._cells, problems)
        plan = TablePlanner(table, stored, columns, self._cells, problems).plan(
            matches, replace=False
        )
        for error in problems.errors:
            where = found[error.line or 0].where
            values = {"column": error.column, "why": error.message}
            self.source.note(
                where, _("This was left out, because of “%(column)s”: %(why)s"), **values
            )
        return plan, {error.line or 0 for error in problems.errors}

    def _leave_out(self, name: str, cells: Row, wanted: dict[str, SourceRow]) -> None:
        """Drops a refused row. A stored one stays as it is; a new one cannot be referred to."""
        table = all_tables()[name]
        key = table.key(table.cells(cells))
        if key not in self.rows(name):
            del wanted[key]
            if "slug" in cells:
                self._cells.forget(table, key)
                slugs = self.slugs.get(name, {})
                self.slugs[name] = {
                    constant: slug for constant, slug in slugs.items() if slug != key
                }
