"""Games, components and pieces."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pnp.art.icons import Icons
from pnp.art.pictures import Pictures
from pnp.diagnostics import Place
from pnp.expressions.scope import Row, Scope
from pnp.files import GameFiles
from pnp.fonts.library import FontLibrary
from pnp.game.table import Table
from pnp.game.template import Template
from pnp.options import PrintOptions
from pnp.outline import Outline

MOST_PIECES = 100_000


class Piece(NamedTuple):
    """`id` is unique in its component, and does not depend on the row's position."""

    id: str
    name: str
    copies: int
    row: Row
    front: Template
    back: Template | None = None


class Component(NamedTuple):
    """`outline` is that of one face, as its template sees it."""

    name: str
    title: str
    shape: str
    outline: Outline
    table: Table
    pieces: tuple[Piece, ...]
    place: Place
    bleed: float | None = None
    roles: Mapping[str, tuple[str, ...]] | None = None


class Game(NamedTuple):
    """`source` is the folder, or the bare spreadsheet."""

    name: str
    title: str
    version: str
    source: Path
    files: GameFiles
    tables: Mapping[str, Table]
    components: tuple[Component, ...]
    scope: Scope
    fonts: FontLibrary
    icons: Icons
    pictures: Pictures
    options: PrintOptions
    is_bare: bool = False
