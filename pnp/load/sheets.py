"""Spreadsheet files to rows of text, each with the line or row number that the user sees."""

import csv
import io
import re
from collections.abc import Collection
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pnp.diagnostics import Fault, Place, Report
from pnp.expressions.scope import Row
from pnp.expressions.values import column_name
from pnp.files import GameFiles
from pnp.load.header_row import find_header, header_words
from pnp.load.header_words import is_header_word
from pnp.load.text_file import LARGEST, read_text

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES)
_SAMPLE_ROWS = 100
_DOS_END, _NO_SEPARATOR = "\x1a", "\x1f"
_THOUSANDS = re.compile(r"(?<=[ +$£€])\d{1,3}(?:,\d{3})+\b(?= \w)")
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
        from pnp.load.workbook import read_workbook

        tabs = [
            Sheet(name, file, [Row(_trimmed(cells), number) for number, cells in enumerate(rows, 1)])
            for name, file, rows in read_workbook(files.read(path, LARGEST), path, report)
        ]
        return [tab if headed and column_name(tab.name) not in grids else _padded(tab) for tab in tabs]
    lines = io.StringIO(read_text(files, path).removesuffix(_DOS_END), newline=None).readlines()
    # Excel obeys a first line of `sep=;`, and some exporters write one.
    if lines and (named := re.fullmatch(r'"?sep=(.)"?\s*', lines[0], re.IGNORECASE)):
        separator, lines[0] = named[1], "\n"
    elif headed and _is_one_column(lines[:_SAMPLE_ROWS]):
        separator = _NO_SEPARATOR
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


def _is_one_column(lines: list[str]) -> bool:
    """One header word, over prose: every comma has a space after it, and no row could be a header."""
    first, *others = [line.strip() for line in lines if line.strip()] or [""]
    is_prose = not any(re.search(r"[,;](?! )|\t", line) or header_words(re.split("[,;] ", line)) > 1 for line in others)
    return is_header_word(first) and not re.search("[,;\t]", first) and is_prose


def _fitness(lines: list[str], separator: str, headed: bool) -> tuple[float, ...]:
    """The right separator is the one that gives a header row which the rows below agree with."""
    sample = [cells for cells in islice(csv.reader(lines, delimiter=separator), _SAMPLE_ROWS) if "".join(cells).strip()]
    if not sample:
        return ()
    header = find_header([_trimmed(cells) for cells in sample]) if headed else 0
    width = len(sample[header])
    agreeing = sum(len(cells) == width for cells in sample[header:])
    is_known, is_even = headed and header_words(_trimmed(sample[header])) > 1, 1 < agreeing == len(sample) - header
    return width > 1, -header if width == 1 else 0, is_known, is_even, round(agreeing / len(sample), 1), -header, width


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
    is_padded, mark = f"{separator} " in lines[records[0][1] - 1], re.escape(separator)
    # In prose a separator has a space after it, or stands for thousands.
    tight = re.compile(mark if is_padded and width > 2 else rf"{mark}(?! )")
    for cells, first, last in records[1:]:
        if last > first and width > 1:
            own = (_THOUSANDS.sub("", line) for line in lines[first - 1 : last] if line.strip())
            are_rows = [len(tight.findall(line)) == width - 1 for line in own]
            if are_rows[0] and are_rows[-1] and 2 * sum(are_rows) > len(are_rows):
                message = f"a quote in this row would swallow the rows down to line {last}"
                raise Fault("stray-quote", message, _QUOTE_HINT, Place(file, first))
        if len(cells) > width and not is_padded:
            line = lines[first - 1].rstrip()
            separators = len(tight.findall(line))
            if separators < width and (any(cells[width:]) or (separators == width - 1 and last == first)):
                message = (
                    f'this row has {len(cells)} cells under {width} headers, because a "{separator}" splits its text'
                )
                raise Fault("ragged-row", message, 'Put the text in "quotes".', Place(file, first))
