"""A folder or a bare spreadsheet to a Game."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.art.icons import Alias, Icons
from pnp.art.pictures import Pictures
from pnp.colour import parse_colour
from pnp.diagnostics import Fault, Place, Report, UsageError, quoted
from pnp.expressions.scope import Bound, Scope
from pnp.files import GameFiles
from pnp.fonts.library import FontLibrary, read_fonts
from pnp.game.entry import Entry
from pnp.game.model import MOST_PIECES, Component, Game
from pnp.game.table import Table
from pnp.load.columns import apply_columns, table_name
from pnp.load.components import Context, file_name, read_components, title_from
from pnp.load.locate import GAME_FILE, shared_template_folders
from pnp.load.roles import column_headed, role_named
from pnp.load.sheets import read_sheets
from pnp.load.tables import read_folder, to_table
from pnp.load.templates import Templates
from pnp.load.text_file import read_text
from pnp.load.yaml_file import parse_yaml
from pnp.options import READERS, PrintOptions

FORMAT = 1
ABOUT_KEYS = ("title", "version", "subtitle", "author", "credit")
GAME_KEYS = ("format", *ABOUT_KEYS, "print", "fonts", "icons", "tables", "components")
# A printer's offset belongs to a person, not to a game.
PRINT_KEYS = tuple(name for name in READERS if name != "offset")


class Reading(NamedTuple):
    """How to read a game. `columns` (role, header) and `size` are for a bare spreadsheet."""

    allow: Sequence[Path] = ()
    columns: Sequence[tuple[str, str]] = ()
    size: str = ""


def game_name(source: Path) -> str:
    return file_name(source.resolve().name if source.is_dir() else source.stem)


def load_game(source: Path, report: Report, reading: Reading = Reading()) -> Game | None:  # noqa: B008 - immutable
    """Returns as much of the game as could be read; what could not is in the report."""
    is_bare = not source.is_dir()
    if not is_bare and (reading.columns or reading.size):
        raise UsageError(f"--column and --size are for a bare spreadsheet. In a game folder, edit {GAME_FILE}.")
    with report.catching(Place(str(source if is_bare else source / GAME_FILE))):
        if is_bare:
            files = GameFiles(source.parent, [*reading.allow, source])
            keys, tables = _bare(source, files, reading, report)
        else:
            files = GameFiles(source, reading.allow)
            keys, tables = _folder(source, files, report)
        return _assemble(source, files, keys, tables, report)
    return None


def _folder(source: Path, files: GameFiles, report: Report) -> tuple[dict[str, Entry], dict[str, Table]]:
    path = source / GAME_FILE
    document = parse_yaml(read_text(files, path), str(path))
    if (given := document.mapping().get("format")) and given.text() != str(FORMAT):
        message = f"the game is in format {quoted(given.text())}, and this pnp reads format {FORMAT}"
        raise Fault("bad-format", message, "Upgrade pnp.", given.place)
    keys = document.keyed(GAME_KEYS, GAME_FILE, report)
    if not keys.get("components", Entry("", document.place)).value:
        hint = "Add `components:` and, indented under it, `cards: {size: poker}` for a table cards.csv."
        raise Fault("no-pieces", "the game has no components", hint, document.place)
    errors_before = len(report.errors)
    tables = {}
    for name, sheet in read_folder(files, _words_in(document), (), report).items():
        with report.catching(Place(sheet.file)):
            tables[name] = to_table(sheet, report, name)
    if unreadable := report.errors[errors_before:]:
        # Going on would bury the cause under "no such table".
        raise Fault(*unreadable[0][1:2], unreadable[0].message, unreadable[0].hint, unreadable[0].place)
    return keys, tables


def _words_in(entry: Entry) -> set[str]:
    if isinstance(entry.value, str):
        return {table_name(entry.value)}
    if isinstance(entry.value, list):
        return set().union(*map(_words_in, entry.value))
    return set(map(table_name, entry.value)).union(*map(_words_in, entry.value.values()))


def _bare(
    source: Path, files: GameFiles, reading: Reading, report: Report
) -> tuple[dict[str, Entry], dict[str, Table]]:
    """Describes the spreadsheet as a `game.yaml` would: one deck for each tab."""
    sheets = read_sheets(files, source, report)
    tables: dict[str, Table] = {}
    components: dict[str, Entry] = {}
    unused = set(reading.columns)
    for sheet in sheets:
        name = file_name(sheet.name if len(sheets) > 1 else source.stem)
        try:
            table = to_table(sheet, report, table_name(name) or "cards")
        except Fault as fault:
            report.add(fault.at(Place(sheet.file), severity="warning" if len(sheets) > 1 else "error"))
            continue
        place = table.origin
        roles: dict[str, list[Entry]] = {}
        for role, header in reading.columns:
            if _has_column(table, role, header, must=len(sheets) == 1):
                roles.setdefault(role, []).append(Entry(header, place))
                unused.discard((role, header))
        settings = {
            "table": Entry(table.name, place),
            "size": Entry(reading.size or "poker", place),
            "roles": Entry({role: Entry(headers, place) for role, headers in roles.items()}, place),
        }
        tables[table.name], components[name] = table, Entry(settings, place)
    if unused and tables:
        raise UsageError(f"--column: no tab has a column {quoted(min(unused)[1])}.")
    return {"components": Entry(components, Place(str(source), 1))}, tables


def _has_column(table: Table, role: str, header: str, must: bool) -> bool:
    try:
        role_named(role)
        column_headed(table, header)
    except Fault as fault:
        if must or fault.code != "unknown-column":
            raise UsageError(f"--column: {fault.message}. {fault.hint}") from None
        return False
    return True


def _assemble(
    source: Path, files: GameFiles, keys: Mapping[str, Entry], tables: dict[str, Table], report: Report
) -> Game:
    name = game_name(source)
    place = keys["components"].place
    nothing = Entry("", place)
    about = {key: keys.get(key, nothing).text() for key in ABOUT_KEYS}
    about["title"] = about["title"] or title_from(name)
    facts = Table.of_values("game", ["id", *about], [["game", *about.values()]], place)
    scope = Scope(tables, defaults={"game": Bound(lambda _: "game", link=facts)})
    fonts = _fonts(keys.get("fonts", nothing), files, report)
    icons = _icons(keys.get("icons", nothing), files, report)
    apply_columns(keys.get("tables", nothing), tables, scope, report)
    templates = Templates(files, shared_template_folders(source), report)
    components = read_components(keys["components"], Context(files, tables, scope, templates, icons, report))
    _check_total(components, place, report)
    options = PrintOptions()
    for key, entry in keys.get("print", nothing).keyed(PRINT_KEYS, "print", report).items():
        with report.catching(entry.place):
            options = options.updated({key: ",".join(item.text() for item in entry.sequence())})
    title, version, is_bare = about["title"], about["version"], not source.is_dir()
    return Game(
        name, title, version, source, files, tables, components, scope, fonts, icons, Pictures(files), options, is_bare
    )


def _check_total(components: Sequence[Component], place: Place, report: Report) -> None:
    pieces = [(component, piece) for component in components for piece in component.pieces]
    if not pieces and not report.errors:
        raise Fault(
            "no-pieces", "there is nothing to print", "Add a row under the header, with a count above 0.", place
        )
    if (total := sum(piece.copies for _, piece in pieces)) > MOST_PIECES:
        component, piece = max(pieces, key=lambda pair: pair[1].copies)
        message = f"the game has {total:,} pieces, and the limit is {MOST_PIECES:,}"
        hint = f"The largest count is this row's {piece.copies:,}."
        raise Fault("limit", message, hint, component.table.place(piece.row, "count"))


def _fonts(section: Entry, files: GameFiles, report: Report) -> FontLibrary:
    own = read_fonts(files, report)
    roles = {}
    for role, entry in section.mapping().items():
        with report.catching(entry.place):
            FontLibrary(own, {role: entry.text()}).font(role)
            roles[role] = entry.text()
    return FontLibrary(own, roles)


def _icons(section: Entry, files: GameFiles, report: Report) -> Icons:
    plain = Icons(files)
    aliases = {}
    for name, entry in section.mapping().items():
        with report.catching(entry.place):
            keys = (
                {"icon": entry} if isinstance(entry.value, str) else entry.keyed(("icon", "colour"), "an icon", report)
            )
            icon = keys.get("icon", Entry(name, entry.place)).read(plain.named)
            aliases[name] = Alias(icon.name, keys["colour"].read(parse_colour) if "colour" in keys else None)
    return Icons(files, aliases)
