"""Spreadsheet files to rows of text, each with the line or row number that the user sees."""

import csv
import datetime
import io
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pnp.diagnostics import Fault, Place, Report
from pnp.expressions.scope import Row
from pnp.expressions.values import column_name
from pnp.files import GameFiles
from pnp.load.header_row import find_header
from pnp.load.text_file import LARGEST, read_text

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES)
_SAMPLE_ROWS = 100
_QUOTE_HINT = 'Close it. To print a quote at the start of a cell, put the cell in quotes and double it: """Hi"" I say"'

csv.field_size_limit(LARGEST)


class Sheet(NamedTuple):
    """A text file, or one tab of a workbook. Cells are stripped, and rows end at their last filled cell."""

    name: str
    file: str
    rows: list[Row]


def read_sheets(files: GameFiles, path: Path, report: Report, grids: Collection[str] = ()) -> list[Sheet]:
    """The rows of a sheet named in `grids` keep their blank cells, so that a ragged one can be told."""
    headed = column_name(path.stem) not in grids
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        tabs = _workbook(files.read(path, LARGEST), path, report)
        return [tab if headed and column_name(tab.name) not in grids else _padded(tab) for tab in tabs]
    lines = io.StringIO(read_text(files, path), newline=None).readlines()
    # Excel obeys a first line of `sep=;`, and some exporters write one.
    if lines and (named := re.fullmatch(r'"?sep=(.)"?\s*', lines[0], re.IGNORECASE)):
        separator, lines[0] = named[1], "\n"
    else:
        separator = max(",;\t", key=lambda candidate: _fitness(lines, candidate, headed))
    return [Sheet(path.stem, str(path), _rows(lines, separator, str(path), headed))]


def _padded(sheet: Sheet) -> Sheet:
    width = max(len(row.cells) for row in sheet.rows)
    return sheet._replace(rows=[Row(row.cells + ("",) * (width - len(row.cells)), row.line) for row in sheet.rows])


def _trimmed(cells: list[str]) -> tuple[str, ...]:
    stripped = [cell.strip() for cell in cells]
    while stripped and not stripped[-1]:
        stripped.pop()
    return tuple(stripped)


def _fitness(lines: list[str], separator: str, headed: bool) -> tuple[float, ...]:
    """The right separator is the one that gives a header row which the rows below agree with."""
    sample = [cells for cells in islice(csv.reader(lines, delimiter=separator), _SAMPLE_ROWS) if "".join(cells).strip()]
    if not sample:
        return ()
    header = find_header([_trimmed(cells) for cells in sample]) if headed else 0
    width = len(sample[header])
    agreeing = sum(len(cells) == width for cells in sample[header:]) / len(sample)
    return width > 1, -header if width == 1 else 0, round(agreeing, 1), width


def _rows(lines: list[str], separator: str, file: str, headed: bool) -> list[Row]:
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    records: list[tuple[list[str], int, int]] = []
    start = 1
    try:
        for cells in reader:
            records.append((cells, start, reader.line_num))
            start = reader.line_num + 1
    except csv.Error:
        # Spaces after a closing quote are padding, not a stray quote.
        padding = re.compile(rf'(?<=[^"]") +(?={re.escape(separator)}|$)')
        if padding.search(lines[reader.line_num - 1]):
            return _rows([padding.sub("", line) for line in lines], separator, file, headed)
        problem = "would swallow the rows below" if reader.line_num > start else "is not closed at the end of its cell"
        raise Fault("stray-quote", f"a quote in this row {problem}", _QUOTE_HINT, Place(file, start)) from None
    if not headed:
        return [Row(tuple(map(str.strip, cells)), line) for cells, line, _ in records]
    rows = [Row(_trimmed(cells), line) for cells, line, _ in records]
    filled = [index for index, row in enumerate(rows) if row.cells]
    if filled:
        header = filled[find_header([rows[index].cells for index in filled[:_SAMPLE_ROWS]])]
        _check_shape(records[header:], lines, separator, file)
    return rows


def _check_shape(records: list[tuple[list[str], int, int]], lines: list[str], separator: str, file: str) -> None:
    """Finds what is valid CSV, but not what the person who typed it meant."""
    width = len(records[0][0])
    tight = re.compile(rf"{re.escape(separator)}(?! )")
    is_padded = f"{separator} " in lines[records[0][1] - 1]
    for cells, first, last in records[1:]:
        if (
            last > first
            and width > 1
            and all(len(tight.findall(line)) == width - 1 for line in lines[first - 1 : last])
        ):
            message = f"a quote in this row would swallow the rows down to line {last}"
            raise Fault("stray-quote", message, _QUOTE_HINT, Place(file, first))
        if len(cells) > width and any(cells[width:]) and not is_padded and len(tight.findall(lines[first - 1])) < width:
            message = f'this row has {len(cells)} cells under {width} headers, because a "{separator}" splits its text'
            raise Fault("ragged-row", message, 'Put the text in "quotes".', Place(file, first))


def _workbook(data: bytes, path: Path, report: Report) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = {
            about.name: book.get_sheet_by_name(about.name, load_merged_cells=False)
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        }
    except CalamineError as error:
        hint = "Open it in a spreadsheet program and save it again, without a password."
        raise Fault("unreadable", f"the workbook cannot be read: {error}", hint, Place(str(path))) from None
    tabs = {name: tab for name, tab in tabs.items() if tab.height}
    sheets = []
    for name, tab in tabs.items():
        file = str(path) if len(tabs) == 1 else f"{path}[{name}]"
        if (tab.total_height + 1) * (tab.total_width + 1) > LARGEST:
            raise Fault("limit", f"the tab spans more than {LARGEST:,} cells", place=Place(file))
        rows = [
            Row(_trimmed(list(_cells(values, Place(file, number), report))), number)
            for number, values in enumerate(tab.to_python(skip_empty_area=False), 1)
        ]
        sheets.append(Sheet(name, file, rows))
    return sheets


def _cells(values: Iterable[object], place: Place, report: Report) -> Iterator[str]:
    for value in values:
        if isinstance(value, bool):
            yield str(value).upper()
        elif isinstance(value, float):
            yield f"{value:.15g}"
        elif isinstance(value, datetime.date | datetime.time | datetime.timedelta):
            hint = "If you typed something like 1/2, format the column as text and type it again."
            report.warn("date-cell", place, f"the spreadsheet made a cell into the date or time {value}", hint)
            yield str(value)
        else:
            yield str(value).replace("\r\n", "\n")
