"""Finds a file's header row, below any title rows, and maps its headings to columns."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from django.conf import settings

from dex.catalog.index import fold
from dex.spreadsheets.files import MAX_COLUMNS, MAX_ROWS, ParseCandidate, too_many_rows
from dex.spreadsheets.formats import unescaped
from dex.spreadsheets.problems import ImportRefused, Problem, Problems
from dex.spreadsheets.rows import FileRow, NamedCells
from dex.spreadsheets.sheets import Sheet, all_sheets
from dex.stats import STAT_KEYS, Stat
from dex.translation import gettext as _
from dex.translation import use_language
from dex.vocabulary.stat_words import OLD_STAT_WORDS, STAT_WORDS

_LINES_ABOVE_A_HEADER = 50


@dataclass(frozen=True)
class Header:
    parsing: ParseCandidate
    line: int
    headings: list[str]
    columns: list[str | None]  # what each heading means

    @property
    def names(self) -> set[str]:
        return set(filter(None, self.columns))


def in_every_language(label: Any) -> Iterator[str]:
    for language, _name in settings.LANGUAGES:
        with use_language(language):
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
    if set(STAT_KEYS) <= sheet.columns.keys():
        ranked += [(word, stat.key) for word, stat in STAT_WORDS.items()]
    return {fold(text): name for text, name in reversed(ranked)}


def _disambiguate_spd(header: Header, problems: Problems) -> Header:
    """“Spd” is Sp. Def in Showdown and in our exports, and Speed in older guides."""
    words = [fold(heading[:99]) for heading in header.headings[:MAX_COLUMNS]]
    indexes = [index for index, word in enumerate(words) if word == "spd" and header.columns[index]]
    if not indexes:
        return header
    others = {name for index, name in enumerate(header.columns) if index not in indexes}
    columns = list(header.columns)
    if len(indexes) > 1:
        # Only their capitals tell “SpD” from “Spd”.
        for index in indexes:
            if header.headings[index].strip() == "Spd":
                columns[index] = Stat.SPE.key
    elif Stat.SPE.key in others:
        pass
    elif Stat.SPD.key in others or not OLD_STAT_WORDS.isdisjoint(words):
        columns[indexes[0]] = Stat.SPE.key
    elif (heading := header.headings[indexes[0]].strip()) == "spd":
        # A file that was written for our own column names keeps its meaning.
        problems.note(_("This was read as Sp. Def. Speed's column is “spe”."), header.line, heading)
    elif heading != "SpD":
        message = _("This could be Sp. Def or Speed. Call the column “Sp. Def” or “Speed”.")
        raise ImportRefused(Problem(message, header.line, heading))
    return replace(header, columns=columns)


def find_header(sheet: Sheet, parsings: list[ParseCandidate], problems: Problems) -> Header:
    meanings = _meanings(sheet)
    candidates = [
        Header(parsing, line, cells, [meanings.get(fold(c[:99])) for c in cells[:MAX_COLUMNS]])
        for parsing in parsings
        for line, cells in _first_lines(parsing)
    ]
    if not candidates:
        raise ImportRefused(Problem(_("The file is empty.")))

    def score(header: Header) -> tuple[bool, bool, int]:
        is_complete = not _missing_keys(sheet, header.names)
        is_named = fold(header.parsing.title) == fold(sheet.table.name)
        return is_complete, is_complete and is_named, len(header.names)

    header = max(candidates, key=score)
    if missing := _missing_keys(sheet, header.names):
        message = _("No header for the table %(table)s was found: it needs the columns %(names)s.")
        raise ImportRefused(
            Problem(message % {"table": sheet.table.name, "names": ", ".join(missing)})
        )
    _check_table(sheet, header)
    header = _disambiguate_spd(header, problems)
    _check_headings(header, problems)
    worksheets = {h.parsing.title for h in candidates if not _missing_keys(sheet, h.names)}
    if len(worksheets) > 1:
        problems.note(_("Only the worksheet “%(name)s” was read.") % {"name": header.parsing.title})
    return header


def _first_lines(parsing: ParseCandidate) -> Iterator[tuple[int, list[str]]]:
    try:
        yield from islice(parsing.lines(), _LINES_ABOVE_A_HEADER)
    except ImportRefused:
        if not parsing.is_text:  # text that is unreadable with one separator may suit another
            raise


def _missing_keys(sheet: Sheet, names: set[str]) -> list[str]:
    needed = [name for name in sheet.key_names if not sheet.columns[name].field.blank]
    if sheet.key_names == ("slug",) and "name" not in names:
        needed = ["slug"]
    if sheet.parts and names & (set(sheet.parts.names) - set(sheet.table.names)):
        needed += [name for name in sheet.parts.model.key_columns if name in sheet.columns]
    return [name for name in needed if name not in names]


def _check_table(sheet: Sheet, header: Header) -> None:
    """Refuses another table's file, which would otherwise match on its slug and name."""
    folded = {fold(heading[:99]) for heading in header.headings[:MAX_COLUMNS]}

    def shared(other: Sheet) -> set[str]:
        return folded & {fold(name) for name in other.columns}

    best = max(all_sheets().values(), key=lambda other: (len(shared(other)), -len(other.columns)))
    fit, known = len(shared(best)), len(header.names)
    # One extra column may share another table's heading by chance, but not all of them.
    is_all_theirs = fit == len(folded - {""}) and fit > known
    is_whole_export = fit == len(best.columns) and best is not sheet and fit >= known
    if is_all_theirs or is_whole_export or fit > known + 2:
        message = _(
            "This does not look like a file of %(table)s: its columns are those of %(other)s."
        )
        raise ImportRefused(
            Problem(message % {"table": sheet.table.name, "other": best.table.name})
        )


def _check_headings(header: Header, problems: Problems) -> None:
    unknown = []
    for index, (heading, name) in enumerate(zip(header.headings, header.columns, strict=False)):
        if name and name in header.columns[:index]:
            problems.error(_("This column is in the header twice."), header.line, name)
        elif not name and heading.strip():
            unknown.append(heading.strip()[:40])
    if unknown:
        message = _("These columns are not in the table, and were left out: %(names)s.")
        problems.note(message % {"names": ", ".join(unknown)}, header.line)
    problems.refuse_if_any()


def rows_under(header: Header, problems: Problems) -> list[FileRow]:
    in_file = {name: index for index, name in enumerate(header.columns) if name}
    indexes = {name: index for index, name in enumerate(in_file)}
    texts: dict[str, str] = {}  # Most cells repeat an earlier one, and then share its memory.
    width = max(index for index, heading in enumerate(header.headings, 1) if heading.strip())
    is_text = header.parsing.is_text
    rows: list[FileRow] = []
    for line, cells in header.parsing.lines():
        if line <= header.line or cells == header.headings:
            continue
        if len(rows) == MAX_ROWS:
            raise too_many_rows()
        if not is_text:
            cells += [""] * (width - len(cells))  # a worksheet does not store empty cells
        elif "".join(cells[max(width, len(header.headings)) :]).strip():
            problems.error(_("This row has more cells than the header."), line)
            continue
        typed = [cells[index] for index in in_file.values() if index < len(cells)]
        if is_text and "'" in "".join(cells):
            typed = [unescaped(cell) for cell in typed]
        if "".join(typed).strip():
            shared = tuple([texts.setdefault(cell, cell) for cell in typed])
            rows.append(FileRow(line, NamedCells(indexes, shared)))
    return rows
