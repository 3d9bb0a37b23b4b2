"""A spreadsheet with no template of its own: which column plays which part on the default card."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import PurePath

from pnp.art import pictures
from pnp.art.icons import Icons
from pnp.colour import parse_colour
from pnp.diagnostics import Fault, Report, did_you_mean, quoted
from pnp.expressions.scope import Row
from pnp.expressions.values import as_number, column_name
from pnp.files import GameFiles
from pnp.game.entry import setting_name
from pnp.game.table import Table
from pnp.load.header_words import MAYBE_COUNT, ROLE_WORDS, is_header_word
from pnp.markup import escaped, self_contained

ROLES = (*ROLE_WORDS, "skip")
LONGEST_STAT = 16
_LONGEST_COST = 5
_MAYBE_ID = ("key", "code")  # a song has a key too
_OTHER_MARKUP = re.compile(r"%n|\\n|\\13\\|\{\{.+?\}\}|\[/[biu]\]|</(?![bi]>)\w+>|<img\b|&(?:nbsp|amp|lt|gt);")

Roles = dict[str, tuple[str, ...]]  # role -> headers; `stats` and `details` hold the columns with no role


def column_headed(table: Table, header: str) -> int:
    if header in table.headers:
        return table.headers.index(header)
    if column_name(header) not in table.columns:
        message = f"{PurePath(table.origin.file).name} has no column {quoted(header)}"
        raise Fault("unknown-column", message, did_you_mean(header, table.headers))
    return table.columns[column_name(header)]


def role_named(typed: str) -> str:
    role = setting_name(typed).replace("flavor", "flavour")
    if role not in ROLES:
        raise Fault("bad-value", f"there is no role called {quoted(typed)}", f"The roles are: {', '.join(ROLES)}.")
    return role


def with_roles(
    table: Table, given: Sequence[tuple[str, int]], files: GameFiles, icons: Icons, report: Report
) -> tuple[Table, Roles]:
    """The table with each role as a column name, and the other columns gathered into `stats` and `details`."""
    values = [[row.cells[column] for row in table.rows if row.cells[column]] for column in range(len(table.headers))]
    chosen = {role: column for role, column in given if role != "skip"}
    free = [column for column in range(len(table.headers)) if column not in [taken for _, taken in given]]
    tests = _tests(files, icons)
    for role, words in ROLE_WORDS.items():
        matches = (column for word in words if (column := table.columns.get(word, -1)) in free)
        column = next((column for column in matches if tests.get(role, _anything)(values[column])), -1)
        if role == "id" and column in free and column_name(table.headers[column]) in _MAYBE_ID:
            column = column if len(set(values[column])) == len(values[column]) else -1
        if role not in chosen and column in free:
            chosen[role] = column
            # A colour's name may matter in play, so it is printed as well.
            if role != "colour" or all(value.startswith("#") for value in values[column]):
                free.remove(column)
    if not given and not any(map(is_header_word, table.headers)) and not any(map(_are_numbers, values)):
        message = f"{quoted(', '.join(table.headers))} is taken for the header, and so is not printed as a card"
        hint = f'If it is a card, add a row of column names above it. If not, add --column "name={table.headers[0]}".'
        report.warn("maybe-no-header", table.origin, message, hint)
    if "name" not in chosen and (title := _title_column(free, values, len(table.rows))) is not None:
        chosen["name"] = title
        free.remove(title)
    if "count" not in chosen:
        _warn_of_quantity(table, free, values, report)
    _warn_of_markup(table, [*free, *(chosen[role] for role in ("name", "text", "flavour") if role in chosen)], report)

    stats = [column for column in free if values[column] and max(map(len, values[column])) <= LONGEST_STAT]
    details = [column for column in free if values[column] and column not in stats]
    roles: Roles = {role: (table.headers[chosen[role]],) for role in ROLES if role in chosen}
    skipped = [column for role, column in given if role == "skip"]
    for role, columns in (("stats", stats), ("details", details), ("skip", skipped)):
        if columns:
            roles[role] = tuple(table.headers[column] for column in columns)
    return _recast(table, chosen, stats, details), roles


def _are_numbers(cells: Sequence[str]) -> bool:
    return bool(cells) and all(as_number(cell) is not None for cell in cells)


def _anything(_: list[str]) -> bool:
    return True


def _tests(files: GameFiles, icons: Icons) -> Mapping[str, Callable[[list[str]], bool]]:
    """A header alone does not settle these roles: an Art column may hold notes for the artist."""

    def works(read: Callable[[str], object], value: str) -> bool:
        try:
            read(value)
        except Fault:
            return False
        return True

    def is_picture(value: str) -> bool:
        return is_picture_name(value) or works(lambda name: files.find_art(name, pictures.SUFFIXES), value)

    return {
        "id": lambda values: 2 * len(set(values)) > len(values),
        "cost": lambda values: all(len(re.sub(r":[\w-]+:", "x", value)) <= _LONGEST_COST for value in set(values)),
        "image": lambda values: any(map(is_picture, values[:20])),
        "icon": lambda values: 2 * sum(icons.find(value) is not None for value in values) > len(values),
        "colour": lambda values: all(works(parse_colour, value) for value in set(values)),
    }


def is_picture_name(value: str) -> bool:
    return value.lower().endswith(pictures.SUFFIXES)


def _title_column(free: Sequence[int], values: Sequence[list[str]], row_count: int) -> int | None:
    for column in free:
        words = [value for value in values[column] if any(map(str.isalpha, value))]
        if 2 * len(set(words)) > row_count and max(map(len, words)) <= 60:
            return column
    return None


def _warn_of_quantity(table: Table, free: Sequence[int], values: Sequence[list[str]], report: Report) -> None:
    for column in free:
        header, cells = table.headers[column], values[column]
        words = set(column_name(header).split("_"))
        is_hinted = "#" in header or words & {*MAYBE_COUNT, *ROLE_WORDS["count"]}
        if not is_hinted or not cells or not all(re.fullmatch("[0-9]{1,3}", cell) for cell in cells):
            continue
        numbers = [int(cell) for cell in cells]
        is_numbering = len(numbers) > 2 and len(set(numbers)) == len(numbers) and numbers == sorted(numbers)
        if not is_numbering and max(numbers) > 1:
            message = f"each card is printed once, but {quoted(header)} looks like a quantity: {sum(numbers):,} in all"
            hint = f'If it is one, add --column "count={header}". In a game folder, set it under `roles`.'
            report.warn("maybe-quantity", table.origin._replace(column=header), message, hint)
            return


def _warn_of_markup(table: Table, columns: Sequence[int], report: Report) -> None:
    for row in table.rows:
        for column in columns:
            if found := _OTHER_MARKUP.search(row.cells[column]):
                message = f"{quoted(found[0])} looks like another tool's markup, and prints as typed"
                hint = "Here it is **bold**, *italic*, :icon:, and a line break in the cell or <br>."
                report.warn("foreign-markup", table.place(row, column), message, hint)
                return


def _recast(table: Table, chosen: Mapping[str, int], stats: Sequence[int], details: Sequence[int]) -> Table:
    labels = [escaped(header) for header in table.headers]

    def gathered(cells: tuple[str, ...]) -> tuple[str, ...]:
        # No-break spaces keep a label with its value.
        short = (f"{labels[c]} <b>{self_contained(cells[c])}</b>".replace(" ", "\u00a0") for c in stats if cells[c])
        long = (f"<b>{labels[c]}:</b> {self_contained(cells[c])}" for c in details if cells[c])
        return *cells, "  ·  ".join(short), "\n".join(long)

    width = len(table.headers)
    own = {name: column for name, column in table.columns.items() if name not in ROLE_WORDS}
    columns = {**own, **chosen, "stats": width, "details": width + 1}
    headers = [*table.headers, *(" / ".join(table.headers[c] for c in group) for group in (stats, details))]
    rows = (Row(gathered(row.cells) if stats or details else (*row.cells, "", ""), row.line) for row in table.rows)
    recast = Table(table.name, headers, rows, table.origin, columns)
    recast.links = table.links
    return recast
