"""Telling the header from the titles and notes above it, and from data."""

from collections.abc import Sequence

from pnp.expressions.values import as_number
from pnp.load.header_words import is_header_word

Cells = Sequence[str]
_SEARCHED = 20


def _filled(cells: Cells) -> int:
    return sum(map(bool, cells))


def _header_words(cells: Cells) -> int:
    return len({cell.casefold() for cell in cells if cell and is_header_word(cell)})


def find_header(rows: Sequence[Cells]) -> int:
    """`rows` are the first rows that are not empty."""
    if not rows:
        return 0
    widths = sorted(map(_filled, rows))
    usual = widths[len(widths) * 3 // 4]
    known = [_header_words(cells) for cells in rows[:_SEARCHED]]
    for index, cells in enumerate(rows[:_SEARCHED]):
        if known[index] >= 2:
            return index
        is_wide = 2 * _filled(cells) > usual and _filled(cells) >= min(2, usual)
        outdone = any(
            known[later] >= 2 and _filled(rows[later]) > _filled(cells) for later in range(index + 1, len(known))
        )
        if not outdone and (is_wide or (known[index] == _filled(cells) and 2 * widths.count(1) >= len(widths))):
            return index
    return 0


def looks_like_data(header: Cells, below: Sequence[Cells]) -> bool:
    if _header_words(header) >= 2 or is_header_word(header[0]):
        return False
    for column, cell in enumerate(header):
        others = [cells[column] for cells in below if column < len(cells) and cells[column]]
        is_sentence = len(cell) > 60 or (len(cell.split()) > 2 and cell.endswith((".", "!")))
        if is_sentence or as_number(cell) is not None or (cell in others and not is_header_word(cell)):
            return True
    return False
