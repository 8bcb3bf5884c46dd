"""django-import-export's CSV and XLSX formats, made to lose nothing.

Its own guard against formulas drops the "=" from a name such as "=1+1".
"""

import csv
import io
import re
import zipfile
from datetime import datetime
from typing import Any

import openpyxl
from import_export.formats import base_formats
from openpyxl.cell import WriteOnlyCell
from openpyxl.writer.excel import ExcelWriter

_LOOKS_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_ALWAYS = datetime(2000, 1, 1)  # so that the same data gives the same file


def unescaped(cell: str) -> str:
    """Undoes the apostrophe that keeps a CSV cell as text."""
    return cell[1:] if cell.startswith("'") and _LOOKS_LIKE_A_FORMULA.match(cell) else cell


def _escaped(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and _LOOKS_LIKE_A_FORMULA.match(value) else value


class CSV(base_formats.CSV):
    def export_data(self, dataset: Any, **options: Any) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(dataset.headers)
        writer.writerows(map(_escaped, row) for row in dataset)
        return text.getvalue().encode("utf-8-sig")  # without a BOM, Excel assumes Windows-1252


class XLSX(base_formats.XLSX):
    def export_data(self, dataset: Any, **options: Any) -> bytes:
        workbook = openpyxl.Workbook(write_only=True)
        workbook.properties.created = workbook.properties.modified = _ALWAYS
        sheet = workbook.create_sheet(dataset.title)
        sheet.freeze_panes = "B2"
        sheet.append(dataset.headers)
        for row in dataset:
            sheet.append([_as_text(sheet, v) if str(v).startswith(("=", "#")) else v for v in row])
        stamped = io.BytesIO()
        ExcelWriter(workbook, zipfile.ZipFile(stamped, "w")).save()
        return _without_dates(stamped)


def _as_text(sheet: Any, value: str) -> Any:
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
