"""Writes a table as CSV or XLSX. Text that looks like a formula stays text, and loses nothing."""

import csv
import io
import re
import zipfile
from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.writer.excel import ExcelWriter

_LOOKS_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_FIXED_DATE = datetime(2000, 1, 1)  # so that the same data gives the same file


class Dataset(NamedTuple):
    title: str
    headers: list[str]
    rows: list[list[str | float | None]]


class FileFormat(NamedTuple):
    extension: str
    content_type: str
    write: Callable[[Dataset], bytes]


def unescaped(cell: str) -> str:
    """Undoes the apostrophe that keeps a CSV cell as text."""
    return cell[1:] if cell.startswith("'") and _LOOKS_LIKE_A_FORMULA.match(cell) else cell


def _escaped(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and _LOOKS_LIKE_A_FORMULA.match(value) else value


def _write_csv(dataset: Dataset) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(dataset.headers)
    writer.writerows(map(_escaped, row) for row in dataset.rows)
    return text.getvalue().encode("utf-8-sig")  # without a BOM, Excel assumes Windows-1252


def _write_xlsx(dataset: Dataset) -> bytes:
    workbook = openpyxl.Workbook(write_only=True)
    workbook.properties.created = workbook.properties.modified = _FIXED_DATE
    sheet = workbook.create_sheet(dataset.title)
    sheet.freeze_panes = "B2"
    sheet.append(dataset.headers)
    for row in dataset.rows:
        sheet.append([_as_text(sheet, v) if str(v).startswith(("=", "#")) else v for v in row])
    stamped = io.BytesIO()
    ExcelWriter(workbook, zipfile.ZipFile(stamped, "w")).save()
    return _without_dates(stamped)


def _as_text(sheet: Any, value: Any) -> Any:
    cell = WriteOnlyCell(sheet, value)
    cell.data_type = "s"
    cell.quotePrefix = True
    return cell


def _without_dates(stamped: io.BytesIO) -> bytes:
    plain = io.BytesIO()
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(plain, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return plain.getvalue()


CSV = FileFormat("csv", "text/csv", _write_csv)
XLSX = FileFormat(
    "xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _write_xlsx
)
FORMATS = (CSV, XLSX)  # The admin's export form sends an index into this.
