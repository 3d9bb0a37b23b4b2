"""A workbook's tabs as text, the way their cells show it."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from pnp.diagnostics import Fault, Place, Report
from pnp.load.number_format import formatted
from pnp.load.text_file import LARGEST

Shown = dict[tuple[int, int], str]  # by row and column, from 0

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_PARAGRAPH = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}p"
_GROUPED = re.compile(r"\d[,.\s']\d{3}(?!\d)")
_DAMAGE = (CalamineError, ElementTree.ParseError, zipfile.BadZipFile, LookupError, ValueError, TypeError, OSError)


def read_workbook(data: bytes, path: Path, report: Report) -> Iterator[tuple[str, str, list[list[str]]]]:
    """Each visible tab's name, its name in messages, and its rows."""
    has_merges = path.suffix.lower() != ".ods"  # calamine cannot read those of an ODS
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = {
            about.name: book.get_sheet_by_name(about.name, load_merged_cells=has_merges)
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        }
        tabs = {name: tab for name, tab in tabs.items() if tab.height}
        if any((tab.total_height + 1) * (tab.total_width + 1) > LARGEST for tab in tabs.values()):
            raise Fault("limit", f"a tab spans more than {LARGEST:,} cells", place=Place(str(path)))
        # calamine gives bare values: no number format, and a blank for an error such as #REF!.
        reader = {".xlsx": _shown_in_xlsx, ".xlsm": _shown_in_xlsx, ".ods": _shown_in_ods}.get(path.suffix.lower())
        shown = reader(data, tabs) if reader else {}
    except _DAMAGE as error:
        hint = "Open it in a spreadsheet program and save it again, without a password."
        raise Fault("unreadable", f"the workbook cannot be read: {error}", hint, Place(str(path))) from None
    for name, tab in tabs.items():
        file = str(path) if len(tabs) == 1 else f"{path}[{name}]"
        yield name, file, _rows(tab, shown.get(name, {}), has_merges, file, report)


def _rows(tab: CalamineSheet, shown: Shown, has_merges: bool, file: str, report: Report) -> list[list[str]]:
    left, blank = tab.start[1] if tab.start else 0, [""] * tab.width
    rows = [
        [] if values == blank else [""] * left + [_text(value, file, number, report) for value in values]
        for number, values in enumerate(tab.iter_rows(), 1)
    ]

    def put(row: int, column: int, text: str) -> None:
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text

    for (row, column), text in shown.items():
        put(row, column, text)
    # A cell merged down several rows speaks for each of them.
    for (top, column), (bottom, _) in (has_merges and tab.merged_cell_ranges) or ():
        for row in range(top + 1, min(bottom + 1, len(rows))):
            if rows[row] and column < len(rows[top]):
                put(row, column, rows[top][column])
    return rows


def _text(value: object, file: str, line: int, report: Report) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        hint = "If you typed something like 1/2, format the column as text and type it again."
        report.warn("date-cell", Place(file, line), f"the spreadsheet made a cell into the date or time {value}", hint)
    return str(value).replace("\r\n", "\n")


def _shown_in_xlsx(data: bytes, tabs: Mapping[str, CalamineSheet]) -> dict[str, Shown]:
    import openpyxl

    found: dict[str, Shown] = {name: {} for name in tabs}
    with warnings.catch_warnings(action="ignore"):  # about parts that it would not save again
        book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for name, tab in tabs.items():
            book[name].reset_dimensions()
            for cell in (cell for row in book[name].iter_rows(max_row=tab.total_height + 1) for cell in row):
                if cell.data_type == "e" and cell.value:
                    found[name][cell.row - 1, cell.column - 1] = cell.value
                elif cell.data_type == "n" and cell.value is not None and cell.number_format != "General":
                    found[name][cell.row - 1, cell.column - 1] = formatted(cell.value, cell.number_format)
    return found


def _shown_in_ods(data: bytes, tabs: Mapping[str, CalamineSheet]) -> dict[str, Shown]:
    """An ODS cell stores the text that it shows beside its value."""

    def spans(
        elements: Iterator[ElementTree.Element], unit: str, end: int
    ) -> Iterator[tuple[range, ElementTree.Element]]:
        start = 0
        for element in elements:
            repeats = int(element.get(f"{_TABLE}number-{unit}-repeated", "1"))
            yield range(start, min(start + repeats, end + 1)), element
            start += repeats

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        root = ElementTree.fromstring(archive.read("content.xml"))
    found: dict[str, Shown] = {name: {} for name in tabs}
    for table in root.iter(f"{_TABLE}table"):
        if tab := tabs.get(name := table.get(f"{_TABLE}name", "")):
            for rows, row in spans(table.iter(f"{_TABLE}table-row"), "rows", tab.total_height):
                for columns, cell in spans(iter(row), "columns", tab.total_width):
                    text = "".join(part for line in cell.findall(_PARAGRAPH) for part in line.itertext())
                    is_number = cell.get(f"{_OFFICE}value-type") in ("float", "percentage", "currency")
                    if text and ((is_number and not _GROUPED.search(text)) or "error" in cell.attrib.values()):
                        found[name].update({(y, x): text for y in rows for x in columns})
    return found
