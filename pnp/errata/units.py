"""The things that a player can swap: a piece, a page of a reference sheet, or one sheet of a map."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pnp.fingerprint import Fingerprints, words_on
from pnp.frame import Frame, Group
from pnp.game.maps import GridMap, Map
from pnp.geometry import Box, rectangle, shift
from pnp.impose.plan import Copy
from pnp.impose.tiling import windows
from pnp.layout.components import specimen
from pnp.layout.faces import Face
from pnp.layout.laid import LaidComponent, LaidPiece
from pnp.markup import plain_text
from pnp.proof import Part


class Unit(NamedTuple):
    """`look` is the same for two units that print the same, and `content` for two that say the same.

    `wording` is what each of its texts says, by the text's name. `pictures` show its front, and its back if it has one.
    """

    id: str
    name: str
    copies: int
    copy: Copy
    look: str
    content: Hashable
    wording: dict[str, str]
    pictures: tuple[Frame, ...]
    back_content: Hashable = None


def units_of(part: Part, prints: Fingerprints) -> list[Unit]:
    if part.tiling:
        return _map_sheets(part, prints)
    return [_piece(part.laid, piece, prints) for piece in part.laid.pieces]


def _said(face: Face, prints: Fingerprints) -> Hashable:
    """Words, amounts, and the icons and images that the tables choose. A template's own ornaments are only look."""
    said: list[str] = []
    for printed in face.printed:
        if printed.is_exhibit:
            said.append(prints.of_items(printed.items).hex())
        elif printed.is_wording:
            said.append(" ".join(plain_text(printed.text).split()))
        elif not printed.is_stamp and (bound := printed.blueprint.bounds.get(printed.key)) and bound.reads:
            said.append(f"{printed.key} {printed.text}")
    return tuple(sorted(said))


def _wording(faces: Sequence[Face]) -> dict[str, str]:
    wording: dict[str, list[str]] = {}
    for side, face in enumerate(faces[:2]):
        for printed in face.printed:
            if (printed.is_wording and printed.blueprint.kind == "text") or printed.key == "repeat":
                name = printed.blueprint.name + (" (back)" if side else "")
                wording.setdefault(name, []).append(" ".join(plain_text(printed.text).split()))
    return {name: " / ".join(texts) for name, texts in wording.items()}


def _piece(laid: LaidComponent, piece: LaidPiece, prints: Fingerprints) -> Unit:
    component, said = laid.component, [_said(face, prints) for face in piece.faces]
    content: Hashable = tuple(said)
    if component.map:
        content = _map_content(component.map)
    elif component.shape == "page":
        content = tuple(word for word, _ in words_on(piece.front))
    pictures = tuple(specimen(laid, piece, is_back)[0] for is_back in (False, True)[: 1 + (piece.back is not None)])
    if component.shape == "standee" and len(piece.faces) > 1:
        pictures += (specimen(laid, piece, True)[0],)
    return Unit(
        piece.piece.id,
        piece.piece.name,
        piece.piece.copies,
        Copy(piece.front, piece.back),
        f"{laid.outline.form} {prints.of(piece.front, piece.back)}",
        (content, laid.outline if component.shape != "page" else None),
        _wording(piece.faces),
        pictures,
        said[-1] if piece.back else None,
    )


def _map_content(board: Map) -> Hashable:
    features = frozenset(
        (one.kind, one.cells, one.points, one.table.cell(one.row, "name"), one.table.cell(one.row, "icon"))
        for one in board.features
    )
    if isinstance(board, GridMap):
        terrain = {
            row: tuple(board.legend.cell(row, column) for column in ("name", "cost", "text"))
            for row in board.legend.rows
        }
        cells = frozenset(
            (cell, terrain[row] if any(terrain[row]) else board.legend.cell(row, "symbol"))
            for cell, row in board.cells.items()
        )
        return features, cells, board.grid
    names = frozenset(board.points.label(row) for row in board.points.rows)
    roads = frozenset((frozenset(road.ends), road.stops, board.lines.cell(road.row, "cost")) for road in board.roads)
    return features, frozenset(board.positions.items()), names, roads


def _map_sheets(part: Part, prints: Fingerprints) -> list[Unit]:
    tiling, (piece,), board = part.tiling, part.laid.pieces, part.laid.component.map
    assert tiling and board
    units, content = [], (_map_content(board), part.laid.outline)
    for tile, shown, copy in zip(tiling.tiles, windows(piece.front, tiling), part.stock.copies, strict=False):
        core = tile.core
        picture = Frame(core.width, core.height, (Group(shown.items, shift(-core.x, -core.y), rectangle(core)),))
        name = f"{piece.piece.name}, part {tile.name}" if len(tiling.tiles) > 1 else piece.piece.name
        # A sheet of a map of another size does not fit the old one, however alike they look.
        look = f"{part.laid.outline} {prints.of(picture)}"
        units.append(Unit(tile.name, name, piece.piece.copies, copy, look, content, {}, (picture,)))
    return units


def same_pixels(old: Unit, new: Unit) -> bool:
    """One shape may lie over many sheets of a map, and change on only some of them."""
    from pnp.render.png import images

    if old.look.rpartition(" ")[0] != new.look.rpartition(" ")[0]:
        return False
    before, after = images([old.pictures[0], new.pictures[0]], dpi=150)
    return before.tobytes() == after.tobytes()


def changed_words(old: Frame, new: Frame) -> tuple[list[Box], list[Box]]:
    """Where the words that differ lie, on each picture."""
    from difflib import SequenceMatcher

    before, after = words_on(old), words_on(new)
    matcher = SequenceMatcher(None, [word for word, _ in before], [word for word, _ in after], autojunk=False)
    edits = [opcode for opcode in matcher.get_opcodes() if opcode[0] != "equal"]
    return [box for _, a, b, _, _ in edits for _, box in before[a:b]], [
        box for _, _, _, a, b in edits for _, box in after[a:b]
    ]
