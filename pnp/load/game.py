"""A folder or a bare spreadsheet to a Game."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.art.icons import Alias, Icons
from pnp.art.pictures import Pictures
from pnp.colour import parse_colour
from pnp.diagnostics import Fault, Place, Report, UsageError, quoted
from pnp.expressions.functions import Function
from pnp.expressions.scope import Bound, Scope
from pnp.expressions.values import as_text
from pnp.files import GameFiles
from pnp.fonts.library import FontLibrary, read_fonts
from pnp.game.entry import Entry
from pnp.game.maps import Map, map_functions
from pnp.game.model import MOST_PIECES, Component, Game, component_named
from pnp.game.table import Table
from pnp.load.bare import read_bare
from pnp.load.columns import apply_columns, table_name
from pnp.load.components import file_name, read_components
from pnp.load.context import Context, title_from
from pnp.load.locate import GAME_FILE, shared_template_folders
from pnp.load.ordering import ordered_like
from pnp.load.sheets import TEXT_SUFFIXES, Sheet
from pnp.load.tables import read_folder, to_table
from pnp.load.templates import Templates
from pnp.load.text_file import read_text
from pnp.load.yaml_file import parse_yaml
from pnp.options import READERS, PrintOptions

FORMAT = 1
ABOUT_KEYS = ("title", "version", "subtitle", "author", "credit", "colour", "icon")
DEFAULT_COLOUR = "#24507f"
GAME_KEYS = ("format", *ABOUT_KEYS, "print", "fonts", "icons", "tables", "maps", "components", "rulebook")
# A printer's offset belongs to a person, not to a game.
PRINT_KEYS = tuple(name for name in READERS if name != "offset")


class Reading(NamedTuple):
    """How to read a game. `columns` (role, header) and `size` are for a bare spreadsheet.

    The rest are for an old edition: it takes the new one's name, version and order, and may know where its art is.
    """

    allow: Sequence[Path] = ()
    columns: Sequence[tuple[str, str]] = ()
    size: str = ""
    name: str = ""
    version: str | None = None
    ordered_like: Mapping[str, Table] = {}
    art: Mapping[str, Path] = {}
    instead: Mapping[str, Table] = {}  # tables that stand in for the game's own


class _Sources(NamedTuple):
    settings: dict[str, Entry]
    tables: dict[str, Table]
    grids: Mapping[str, Sheet] = {}


def game_name(source: Path) -> str:
    return file_name(source.resolve().name if source.is_dir() else source.stem)


def load_game(source: Path, report: Report, reading: Reading = Reading()) -> Game | None:  # noqa: B008 - immutable
    """Returns as much of the game as could be read; what could not is in the report."""
    is_bare = not source.is_dir()
    if not is_bare and (reading.columns or reading.size):
        raise UsageError(f"--column and --size are for a bare spreadsheet. In a game folder, edit {GAME_FILE}.")
    reading = reading._replace(name=reading.name or game_name(source))
    with report.catching(Place(str(source if is_bare else source / GAME_FILE))):
        if is_bare:
            files = GameFiles(source.parent, [*reading.allow, source], reading.art)
            sources = _Sources(*read_bare(source, reading.name, files, reading.columns, reading.size, report))
        else:
            files = GameFiles(source, reading.allow, reading.art)
            sources = _read_folder(source, files, report)
        return _assemble(source, files, sources, reading, report)
    return None


def _read_folder(source: Path, files: GameFiles, report: Report) -> _Sources:
    path = source / GAME_FILE
    document = parse_yaml(read_text(files, path), str(path))
    if (given := document.mapping().get("format")) and given.text() != str(FORMAT):
        message = f"the game is in format {quoted(given.text())}, and this pnp reads format {FORMAT}"
        raise Fault("bad-format", message, "Upgrade pnp.", given.place)
    settings = document.keyed(GAME_KEYS, GAME_FILE, report)
    nothing = Entry("", document.place)
    if not settings.get("components", nothing).value:
        hint = "Add `components:` and, indented under it, `cards: {size: poker}` for a table cards.csv."
        raise Fault("no-pieces", "the game has no components", hint, document.place)
    earlier = set(report.errors)
    grids = _grid_names(settings.get("maps", nothing))
    named = _words_in(document)
    sheets = read_folder(files, named, grids, report)
    tables = {}
    for name, sheet in sheets.items():
        if name not in grids:
            with report.catching(Place(sheet.file)):
                tables[name] = to_table(sheet, report, name)
    for error in report.errors:
        file = Path(error.place.file)
        if error not in earlier and (file.suffix.lower() not in TEXT_SUFFIXES or table_name(file.stem) in named):
            # Going on would bury the cause under "no such table".
            raise Fault(error.code, error.message, error.hint, error.place)
    return _Sources(settings, tables, {name: sheets[name] for name in grids if name in sheets})


def _grid_names(section: Entry) -> set[str]:
    """The files that are grids, and so not tables."""
    entries = (entry.value for entry in section.mapping().values())
    return {table_name(keys["grid"].text()) for keys in entries if isinstance(keys, dict) and "grid" in keys}


def _words_in(entry: Entry) -> set[str]:
    if isinstance(entry.value, str):
        return {table_name(entry.value)}
    if isinstance(entry.value, list):
        return set().union(*map(_words_in, entry.value))
    return set(map(table_name, entry.value)).union(*map(_words_in, entry.value.values()))


def _assemble(source: Path, files: GameFiles, sources: _Sources, reading: Reading, report: Report) -> Game:
    settings, tables, grids = sources
    place = settings["components"].place
    tables.update(reading.instead)
    for name in tables.keys() & reading.ordered_like.keys():
        tables[name] = ordered_like(tables[name], reading.ordered_like[name])
    as_read = dict(tables)

    def section(key: str) -> Entry:
        return settings.get(key, Entry("", place))

    about = {key: section(key).text() for key in ABOUT_KEYS}
    about["title"] = about["title"] or title_from(reading.name)
    about["version"] = about["version"] if reading.version is None else reading.version
    about["colour"] = str(section("colour").read(lambda text: parse_colour(text or DEFAULT_COLOUR)))
    facts = Table.of_values("game", ["id", *about], [["game", *about.values()]], place)
    scope = Scope(tables, defaults={"game": Bound(lambda _: "game", link=facts)})
    fonts, icons = _fonts(section("fonts"), files, report), _icons(section("icons"), files, report)
    declared = apply_columns(section("tables"), tables, scope, report)

    maps: dict[str, Map] = {}
    scope = scope._replace(functions=map_functions(maps))
    templates = Templates(files, shared_template_folders(source), report)
    context = Context(files, tables, grids, maps, scope, templates, icons, report)
    if "maps" in settings:
        from pnp.load.maps import read_maps

        read_maps(settings["maps"], context)
    components = read_components(section("components"), context)
    _check_total(components, place, report)
    pieces = Function(lambda name: component_named(as_text(name), components).total, 1, 1)
    return Game(
        name=reading.name,
        title=about["title"],
        version=about["version"],
        colour=parse_colour(about["colour"]),
        source=source,
        files=files,
        tables=tables,
        sheets=as_read,
        maps=maps,
        components=components,
        scope=scope._replace(functions={**scope.functions, "pieces": pieces}),
        fonts=fonts,
        icons=icons,
        pictures=Pictures(files),
        options=_options(section("print"), report),
        settings=settings,
        declared=declared,
        find_template=templates.named,
        template_files=templates.used,
        is_bare=not source.is_dir(),
    )


def _options(section: Entry, report: Report) -> PrintOptions:
    options = PrintOptions()
    for key, entry in section.keyed(PRINT_KEYS, "print", report).items():
        with report.catching(entry.place):
            options = options.updated({key: ",".join(item.text() for item in entry.sequence())})
    return options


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
