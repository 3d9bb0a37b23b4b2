"""The `components` of `game.yaml`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pnp import units
from pnp.art.icons import Icons
from pnp.diagnostics import Fault, Report, quoted
from pnp.expressions.scope import Scope
from pnp.files import GameFiles
from pnp.game.entry import Entry
from pnp.game.model import Component
from pnp.game.table import Table
from pnp.load.columns import table_named
from pnp.load.pieces import for_each, read_pieces
from pnp.load.roles import Roles, column_headed, role_named, with_roles
from pnp.load.templates import Templates
from pnp.options import one_of, read_bleed
from pnp.outline import Outline, parse_size

COMPONENT_KEYS = ("title", "table", "shape", "size", "front", "back", "count", "where", "for_each", "bleed", "roles")
SHAPES = ("rect", "round", "hex", "hex-pointy", "standee")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


class Context(NamedTuple):
    """What is loaded before the components."""

    files: GameFiles
    tables: Mapping[str, Table]
    scope: Scope
    templates: Templates
    icons: Icons
    report: Report


def file_name(name: str) -> str:
    """A name that is safe as one file name on every system, and cannot steer where output goes."""
    safe = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', "-", name)[:80].strip(" .-")
    return f"{safe}-" if _RESERVED_ON_WINDOWS.fullmatch(safe) else safe or "game"


def title_from(name: str) -> str:
    words = re.sub(r"[-_ ]+", " ", name).strip()
    return words[:1].upper() + words[1:]


def read_components(section: Entry, context: Context) -> tuple[Component, ...]:
    components: dict[str, Component] = {}
    for name, entry in section.mapping().items():
        with context.report.catching(entry.place):
            if file_name(name) != name or name.casefold() in components:
                hint = "It becomes a file name: keep to letters, digits and -, and use it once."
                raise Fault("bad-value", f"a component cannot be called {quoted(name)}", hint)
            components[name.casefold()] = _component(name, entry, context)
    return tuple(components.values())


def _component(name: str, entry: Entry, context: Context) -> Component:
    settings = entry.keyed(COMPONENT_KEYS, "a component", context.report)
    title = settings["title"].text() if "title" in settings else title_from(name)
    shape = settings["shape"].read(one_of(*SHAPES)) if "shape" in settings else "rect"
    outline = _outline(shape, settings.get("size"))
    table = _table(settings.get("table", Entry(name, entry.place)), context)
    roles = None
    if "roles" in settings:
        table, roles = _cast(table, settings["roles"], context)
        if "back" in roles:
            settings.setdefault("back", Entry("card-back", entry.place))
    if "for_each" in settings:
        table = for_each(table, table_named(settings["for_each"], context.tables))
    pieces = read_pieces(table, settings, title, context.scope, context.templates, context.report)
    bleed = settings["bleed"].read(read_bleed) if "bleed" in settings else None
    return Component(name, title, shape, outline, table, pieces, entry.place, bleed, roles)


def _table(entry: Entry, context: Context) -> Table:
    if entry.text() == "none":
        return Table.of_values("this component", (), [()], entry.place)
    try:
        return table_named(entry, context.tables)
    except Fault as fault:
        fault.hint += " Name it with `table:`, or write `table: none` for a single piece."
        raise


def _cast(table: Table, entry: Entry, context: Context) -> tuple[Table, Roles]:
    given = [
        (Entry(role, headers.place).read(role_named), header.read(lambda text: column_headed(table, text)))
        for role, headers in ({} if entry.value == "auto" else entry.mapping()).items()
        for header in headers.sequence()
    ]
    return with_roles(table, given, context.files, context.icons, context.report)


def read_size(entry: Entry) -> tuple[float, float]:
    if not isinstance(entry.value, list):
        return entry.read(parse_size)
    sides = "x".join(f"{side.read(units.length):.4f}mm" for side in entry.value)
    return Entry(sides, entry.place).read(parse_size)


def _outline(shape: str, size: Entry | None) -> Outline:
    if size is None and shape != "rect":
        raise Fault("bad-size", f"a {shape} piece needs a size", "Add one, such as `size: 25mm`.")
    width, height = read_size(size) if size else parse_size("poker")
    if shape in ("rect", "standee"):
        return Outline("rect", width, height)
    if size and width != height:
        hint = "Give one length: a round piece's diameter, or a hex's width across its flat sides."
        raise Fault("bad-size", f"a {shape} piece has one size, not two", hint, size.place)
    return Outline("round", width, width) if shape == "round" else Outline.hexagon(width, shape == "hex-pointy")
