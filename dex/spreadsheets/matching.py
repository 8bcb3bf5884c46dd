"""Says which stored row each row of a file is about."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from django.utils.translation import gettext as _

from dex.fixture_files import Row
from dex.models.base import slug_from
from dex.spreadsheets.cells import CellReader, tidy
from dex.spreadsheets.headers import FileRow
from dex.spreadsheets.names import CellError, damaged_by_encoding
from dex.spreadsheets.problems import Problems
from dex.store.reading import Stored
from dex.store.tables import KEY_SEPARATOR, Table

T = TypeVar("T")


@dataclass(slots=True)
class Match:
    line: int
    typed: Row  # every cell as typed
    key: Row  # the key cells as the table holds them
    stored: Stored | None = None


def match_rows(
    table: Table, rows: list[FileRow], stored: list[Stored], cells: CellReader, problems: Problems
) -> list[Match]:
    """Leaves out the rows whose keys are wrong, having reported them."""
    by_key = {table.key(row.cells): row for row in stored}
    matches = []
    for line, typed in rows:
        key = {}
        for name in table.model.key_columns:
            try:
                key[name] = _key_cell(table, name, typed, cells)
            except CellError as error:
                problems.error(error, line, name)
        if len(key) == len(table.model.key_columns):
            matches.append(Match(line, typed, key, by_key.get(KEY_SEPARATOR.join(key.values()))))
    return matches


def _key_cell(table: Table, name: str, typed: Row, cells: CellReader) -> str:
    column = table.by_name[name]
    cell = _slug(table, typed, cells) if name == "slug" else cells.read(column, typed.get(name, ""))
    if not cell and (name == "slug" or not column.field.blank):
        raise CellError(_("It cannot be empty."))
    return cell


def _slug(table: Table, typed: Row, cells: CellReader) -> str:
    """A row with no slug goes by its name."""
    names = cells.names(table)
    slug, name = tidy(typed.get("slug", "")), tidy(typed.get("name", ""))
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
        earlier = first.setdefault(tuple(match.key.values()), match)
        if earlier is not match:
            message = _("%(key)s is a duplicate of row %(row)s.")
            values = {
                "key": KEY_SEPARATOR.join(filter(None, match.key.values())),
                "row": earlier.line,
            }
            problems.error(message % values, match.line, ", ".join(table.model.key_columns))
    return list(first.values())


def follow_moved_rows(table: Table, matches: list[Match], stored: list[Stored]) -> None:
    """Reads a new level in an edited export as a change to the old row, not as a second row.

    That takes just one candidate on each side, and a file that has more of the same owner's rows,
    or else lacks the column.
    """
    optional = [name for name in table.model.key_columns if table.by_name[name].field.blank]
    if not optional or not table.owner:
        return
    firm = [name for name in table.model.key_columns if name not in optional]
    places = [table.names.index(name) for name in firm]
    matched = {match.stored.pk for match in matches if match.stored}
    owners = {match.key[table.owner.name] for match in matches if match.stored}
    old = _grouped(
        [r for r in stored if r.pk not in matched], lambda r: [r.cells[p] for p in places]
    )
    new = _grouped([m for m in matches if not m.stored], lambda m: [m.key[name] for name in firm])
    for key, (match, *others) in new.items():
        lacking = [name for name in optional if name not in match.typed]
        if not others and len(old[key]) == 1 and (lacking or match.key[table.owner.name] in owners):
            match.stored = old[key][0]
            match.key |= {name: table.row(old[key][0].cells)[name] for name in lacking}


def _grouped(items: list[T], key: Callable[[T], list[str]]) -> dict[tuple[str, ...], list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[tuple(key(item))].append(item)
    return groups
