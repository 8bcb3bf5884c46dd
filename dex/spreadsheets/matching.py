"""Matches each row of a file to a stored row, by key."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import TypeVar

from dex.shipped.fixture_files import KEY_SEPARATOR, Row
from dex.spreadsheets.cells import CellReader, tidy
from dex.spreadsheets.names import CellError, damaged_by_encoding
from dex.spreadsheets.problems import Problems
from dex.spreadsheets.rows import FileRow
from dex.store.reading import StoredRow
from dex.store.tables import Table
from dex.translation import gettext as _
from dex.vocabulary.pret_constants import key_of
from dex.vocabulary.slugs import slug_from

T = TypeVar("T")


@dataclass(slots=True)
class Match:
    line: int
    typed: Mapping[str, str]  # every cell as typed
    key: tuple[str, ...]  # the cells of the table's key columns, as the table holds them
    stored: StoredRow | None = None

    def key_row(self, table: Table) -> Row:
        return dict(zip(table.model.key_columns, self.key, strict=True))


def match_rows(
    table: Table,
    rows: list[FileRow],
    stored: list[StoredRow],
    cells: CellReader,
    problems: Problems,
) -> list[Match]:
    """Leaves out the rows whose keys are wrong, having reported them."""
    by_key = {table.key(row.cells): row for row in stored}
    matches = []
    for line, typed in rows:
        key = []
        for name in table.model.key_columns:
            try:
                key.append(_key_cell(table, name, typed, cells))
            except CellError as error:
                problems.error(error, line, name)
        if len(key) == len(table.model.key_columns):
            matches.append(Match(line, typed, tuple(key), by_key.get(KEY_SEPARATOR.join(key))))
    return matches


def _key_cell(table: Table, name: str, typed: Mapping[str, str], cells: CellReader) -> str:
    column = table.by_name[name]
    cell = _slug(table, typed, cells) if name == "slug" else cells.read(column, typed.get(name, ""))
    if not cell and (name == "slug" or not column.field.blank):
        raise CellError(_("It cannot be empty."))
    return cell


def _slug(table: Table, typed: Mapping[str, str], cells: CellReader) -> str:
    """A row with no slug goes by its name."""
    names = cells.names(table)
    slug, name = tidy(typed.get("slug", "")), tidy(typed.get("name", ""))
    # GO's own keys look like constants.
    if table.model._meta.app_label == "dex" and key_of(slug) != slug:
        slug = names.lookup(key_of(slug)) or key_of(slug)
    if "?" in (slug or name):
        raise damaged_by_encoding(slug or name)
    if not slug:
        slug = names.lookup(name) or slug_from(name)
    for spelling in (slug, slug_from(slug)):
        if spelling in names.pks:
            return spelling
        if spelling in names.renamed:
            return names.renamed[spelling]
    slug = cells.read(table.by_name["slug"], slug.lower())
    if slug:
        names.expect(slug, name)
    return slug


def without_duplicates(table: Table, matches: list[Match], problems: Problems) -> list[Match]:
    first: dict[tuple[str, ...], Match] = {}
    for match in matches:
        earlier = first.setdefault(match.key, match)
        if earlier is not match:
            message = _("%(key)s is a duplicate of row %(row)s.")
            values = {"key": KEY_SEPARATOR.join(filter(None, match.key)), "row": earlier.line}
            problems.error(message % values, match.line, ", ".join(table.model.key_columns))
    return list(first.values())


def match_rows_with_changed_keys(
    table: Table, matches: list[Match], stored: list[StoredRow]
) -> None:
    """Reads a new level in an edited export as a change to the old row, not as a second row.

    It needs exactly one unmatched row on each side. The file must also have other rows of the same
    owner, or lack the optional key column.
    """
    optional = [name for name in table.model.key_columns if table.by_name[name].field.blank]
    if not optional or not table.owner:
        return
    keys = table.model.key_columns
    required = [name for name in keys if name not in optional]
    in_row, in_key = map(table.names.index, required), map(keys.index, required)
    required_of_row, required_of_key = itemgetter(*in_row), itemgetter(*in_key)
    matched = {match.stored.pk for match in matches if match.stored}
    owner = keys.index(table.owner.name)
    owners = {match.key[owner] for match in matches if match.stored}
    old = _grouped((r for r in stored if r.pk not in matched), lambda r: required_of_row(r.cells))
    candidates = (m for m in matches if not m.stored and required_of_key(m.key) in old)
    for key, (match, *others) in _grouped(candidates, lambda m: required_of_key(m.key)).items():
        lacking = [name for name in optional if name not in match.typed]
        if not others and len(old[key]) == 1 and (lacking or match.key[owner] in owners):
            match.stored = old[key][0]
            kept = {name: table.row(match.stored.cells)[name] for name in lacking}
            match.key = tuple((match.key_row(table) | kept).values())


def _grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> dict[Hashable, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
