"""Turns a file's bytes into lines of text cells, however a spreadsheet saved it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest
from typing import Any

import openpyxl

from dex.spreadsheets.problems import ImportRefused, Problem
from dex.translation import gettext as _
from dex.web.decoding import decode

MAX_BYTES = 20 * 1024 * 1024
MAX_ROWS = 250_000
MAX_COLUMNS = 256
_MAX_UNZIPPED_BYTES = 150 * 1024 * 1024
_LAST_EXCEL_ROW = 1_048_576
_END = "\uffff end of file"
# `io.StringIO` would split lines too, but from a copy of four bytes a character.
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")

Line = tuple[int, list[str]]  # its number from 1, and its cells


@dataclass(frozen=True)
class ParseCandidate:
    """One way to parse a file: a separator, or a worksheet. The best header picks among them."""

    lines: Callable[[], Iterator[Line]]  # those that are not blank
    is_unicode: bool  # if not, a "?" may stand for a character that the file could not hold
    is_text: bool
    title: str = ""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise _refused(_("The file is over the limit of 20 MB. Import it in parts."))


def too_many_rows() -> ImportRefused:
    return _refused(_("The file has over 250,000 rows. Import it in parts."))


def parse_candidates(content: bytes) -> list[ParseCandidate]:
    check_size(len(content))
    if content.startswith(b"PK\x03\x04"):
        return _worksheets(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise _refused(_("This is an old or locked Excel file. Save it as XLSX or CSV."))
    text, is_unicode = decode(content)
    text = text.rstrip("\x1a\x00").replace("\r\r\n", "\n")
    return [ParseCandidate(partial(_csv_lines, text, mark), is_unicode, True) for mark in ",;\t|"]


def _refused(message: str, line: int | None = None) -> ImportRefused:
    return ImportRefused(Problem(message, line))


def _csv_lines(text: str, separator: str) -> Iterator[Line]:
    # A last line of our own shows whether an open quotation mark swallowed the end of the file.
    lines = chain((match[0] for match in _LINE.finditer(text)), [_END])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 0
    with suppress(csv.Error):
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            number += 1
            if number > _LAST_EXCEL_ROW:
                raise too_many_rows()
            if "".join(cells).strip():
                yield number, cells
    message = _("This row cannot be read. It may have a quotation mark that is never closed.")
    raise _refused(message, number + 1)


def _worksheets(content: bytes) -> list[ParseCandidate]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unzipped = sum(entry.file_size for entry in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _unreadable() from None
    if unzipped > _MAX_UNZIPPED_BYTES:
        raise _refused(_("The workbook unpacks to over 150 MB. Import it in parts."))
    values, formulas = _workbook(content, data_only=True), _workbook(content, data_only=False)
    return [
        ParseCandidate(
            partial(_sheet_lines, sheet, formulas[sheet.title]), True, False, sheet.title
        )
        for sheet in values.worksheets
    ]


def _unreadable() -> ImportRefused:
    return _refused(_("The file is damaged, or is not XLSX. Save it again as XLSX or CSV."))


def _workbook(content: bytes, *, data_only: bool) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):
            return openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=data_only)
    except Exception:  # openpyxl lets out whatever its zip and XML readers raise
        raise _unreadable() from None


def _sheet_rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > _LAST_EXCEL_ROW:
            raise _unreadable()
        yield row[:MAX_COLUMNS]


def _sheet_lines(values: Any, formulas: Any) -> Iterator[Line]:
    """A formula gives its saved result. The results are read only if there is a formula."""
    results = enumerate(_sheet_rows(values), 1)
    try:
        for number, row in enumerate(_sheet_rows(formulas), 1):
            if any(cell.data_type == "f" for cell in row):
                saved = next(cells for index, cells in results if index == number)
                row = tuple(
                    result
                    if result and (result.value is not None or result.data_type == "str")
                    else cell
                    for cell, result in zip_longest(row, saved)
                )
            cells = list(map(_cell_text, row))
            if "".join(cells).strip():
                yield number, cells
    except Exception:  # as in _workbook
        raise _unreadable() from None


def _cell_text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(int(value))
    if isinstance(value, int | float):
        return f"{value * 100:.12g}%" if "%" in cell.number_format else f"{value:.15g}"
    return str(value)
