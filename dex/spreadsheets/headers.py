"""Finds a file's header under any title, and the column that each heading means."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from dex.catalog.index import fold
from dex.fixture_files import Row
from dex.spreadsheets.files import MAX_COLUMNS, MAX_ROWS, Reading, too_many_rows
from dex.spreadsheets.formats import unescaped
from dex.spreadsheets.problems import Problem, Problems, Refused
from dex.spreadsheets.sheets import Sheet, all_sheets

_LINES_ABOVE_A_HEADER = 50


class FileRow(NamedTuple):
    line: int
    cells: Row  # as typed, by column; a row that ends early lacks its last ones


@dataclass(frozen=True)
class Header:
    reading: Reading
    line: int
    headings: list[str]
    columns: list[str | None]  # what each heading means

    @property
    def names(self) -> set[str]:
        return set(filter(None, self.columns))


def in_every_language(label: Any) -> Iterator[str]:
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            text = str(label)
        yield text


def _meanings(sheet: Sheet) -> dict[str, str]:
    """A column goes by its own name, its field's, or its label in the admin."""
    columns = sheet.columns.items()
    ranked = [
        *((name, name) for name in sheet.columns),
        *((column.field.name, name) for name, column in columns),
        *((text, name) for name, c in columns for text in in_every_language(c.field.verbose_name)),
    ]
    if sheet.parts and sheet.parts.owner:
        ranked.append((sheet.parts.owner.name, sheet.key_names[0]))
    return {fold(text): name for text, name in reversed(ranked)}


def find_header(sheet: Sheet, readings: list[Reading], problems: Problems) -> Header:
    meanings = _meanings(sheet)
    candidates = [
        Header(reading, line, cells, [meanings.get(fold(c[:99])) for c in cells[:MAX_COLUMNS]])
        for reading in readings
        for line, cells in _first_lines(reading)
    ]
    if not candidates:
        raise Refused(Problem(_("The file is empty.")))

    def likeness(header: Header) -> tuple[bool, bool, int]:
        is_complete = not _missing_keys(sheet, header.names)
        is_named = fold(header.reading.title) == fold(sheet.table.name)
        return is_complete, is_complete and is_named, len(header.names)

    header = max(candidates, key=likeness)
    if missing := _missing_keys(sheet, header.names):
        message = _("No header for the table %(table)s was found: it needs the columns %(names)s.")
        raise Refused(Problem(message % {"table": sheet.table.name, "names": ", ".join(missing)}))
    _check_table(sheet, header)
    _check_headings(header, problems)
    rivals = {h.reading.title for h in candidates if not _missing_keys(sheet, h.names)}
    if len(rivals) > 1:
        problems.note(_("Only the worksheet “%(name)s” was read.") % {"name": header.reading.title})
    return header


def _first_lines(reading: Reading) -> Iterator[tuple[int, list[str]]]:
    try:
        yield from islice(reading.lines(), _LINES_ABOVE_A_HEADER)
    except Refused:
        if not reading.is_text:  # text that is unreadable with one separator may suit another
            raise


def _missing_keys(sheet: Sheet, names: set[str]) -> list[str]:
    needed = [name for name in sheet.key_names if not sheet.columns[name].field.blank]
    if sheet.key_names == ("slug",) and "name" not in names:
        needed = ["slug"]
    if sheet.parts and names & (set(sheet.parts.names) - set(sheet.table.names)):
        needed += [name for name in sheet.parts.model.key_columns if name in sheet.columns]
    return [name for name in needed if name not in names]


def _check_table(sheet: Sheet, header: Header) -> None:
    """Most tables have a slug and a name, so one's file would quietly fill another."""
    folded = {fold(heading[:99]) for heading in header.headings[:MAX_COLUMNS]}

    def fit(other: Sheet) -> int:
        return len(folded & {fold(name) for name in other.columns})

    best = max(all_sheets().values(), key=fit)
    if fit(best) > len(header.names) + 2:
        message = _(
            "This does not look like a file of %(table)s: its columns are those of %(other)s."
        )
        raise Refused(Problem(message % {"table": sheet.table.name, "other": best.table.name}))


def _check_headings(header: Header, problems: Problems) -> None:
    unknown = []
    for place, (heading, name) in enumerate(zip(header.headings, header.columns, strict=False)):
        if name and name in header.columns[:place]:
            problems.error(_("This column is in the header twice."), header.line, name)
        elif not name and heading.strip():
            unknown.append(heading.strip()[:40])
    if unknown:
        message = _("These columns are not in the table, and were left out: %(names)s.")
        problems.note(message % {"names": ", ".join(unknown)}, header.line)
    problems.refuse_if_any()


def rows_under(header: Header, problems: Problems) -> list[FileRow]:
    places = [(place, name) for place, name in enumerate(header.columns) if name]
    width = max(place for place, heading in enumerate(header.headings, 1) if heading.strip())
    is_text = header.reading.is_text
    rows: list[FileRow] = []
    for line, cells in header.reading.lines():
        if line <= header.line or cells == header.headings:
            continue
        if len(rows) == MAX_ROWS:
            raise too_many_rows()
        if not is_text:
            cells += [""] * (width - len(cells))  # a worksheet does not store empty cells
        elif "".join(cells[max(width, len(header.headings)) :]).strip():
            problems.error(_("This row has more cells than the header."), line)
            continue
        typed = {name: cells[place] for place, name in places if place < len(cells)}
        if is_text and "'" in "".join(cells):
            typed = {name: unescaped(cell) for name, cell in typed.items()}
        if "".join(typed.values()).strip():
            rows.append(FileRow(line, typed))
    return rows
