"""The things that a player can swap: a piece, a page of a reference sheet, or one sheet of a map."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from pnp.diagnostics import Fault
from pnp.errata.map_facts import Fact, facts_of
from pnp.expressions.scope import Bound, Row, Rows
from pnp.fingerprint import Fingerprints, words_on
from pnp.frame import Frame, Group
from pnp.game.maps import GridMap
from pnp.geometry import Box, rectangle, shift
from pnp.impose.plan import Copy
from pnp.impose.tiling import windows
from pnp.layout.blueprint import Blueprint
from pnp.layout.components import specimen
from pnp.layout.faces import Face
from pnp.layout.laid import LaidComponent, LaidPiece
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
    spots: Mapping[str, Box] | None = None  # on a map's sheet, where each part of the wording lies


def units_of(part: Part, prints: Fingerprints) -> list[Unit]:
    if part.tiling:
        return _map_sheets(part, prints)
    component, units = part.laid.component, [_piece(part.laid, piece, prints) for piece in part.laid.pieces]
    if isinstance(component.map, GridMap):
        return _map_tiles(units, component.map, component.tiles)
    return _pages(units) if component.shape == "page" else units


def _columns(bound: Bound | None) -> tuple[str, ...]:
    """The headers of the cells that it reads. Unlike an element's name, these outlast a new template."""
    reads = bound.reads if bound else ()
    return tuple(sorted({str(read.source.place(Row(()), read.columns[0]).column) for read in reads}))


def _switched_on(blueprints: Sequence[Blueprint], rows: Rows) -> Iterator[tuple[str, ...]]:
    """For each element that shows because of a `when` on the tables, the columns that decide it."""
    for blueprint in blueprints:
        with suppress(Fault):
            for inner in blueprint.inner_rows(rows) if blueprint.is_repeated else [rows]:
                if not blueprint.is_broken and blueprint.holds("when", inner):
                    yield from filter(None, [_columns(blueprint.bounds.get("when"))])
                    yield from _switched_on(blueprint.children, inner)


def _said(face: Face, prints: Fingerprints) -> Hashable:
    """Words, amounts, and whatever the tables choose or switch on. A template's own ornaments are only look."""
    by_columns: dict[tuple[str, ...], list[str]] = {}
    for printed in face.printed:
        columns = _columns(printed.blueprint.bounds.get(printed.key))
        if printed.is_exhibit:
            by_columns.setdefault(columns, []).append(prints.of_items(printed.items).hex())
        elif printed.is_wording:
            by_columns.setdefault(columns, []).append(printed.words)
        elif columns and not printed.is_stamp:
            by_columns.setdefault(columns, []).append(f"{printed.key} {printed.text}")
    # Down a table or a repeat, the order says which value is whose.
    said = frozenset((columns, tuple(texts if columns else sorted(texts))) for columns, texts in by_columns.items())
    return said, tuple(sorted(_switched_on(face.blueprints, face.rows)))


def _wording(faces: Sequence[Face], sides: Sequence[str]) -> dict[str, str]:
    wording: dict[str, list[str]] = {}
    for side, face in zip(sides, faces, strict=False):
        for printed in face.printed:
            columns = _columns(printed.blueprint.bounds.get(printed.key))
            text = printed.words
            if printed.key == "icon" and columns:
                text = f":{text.strip(':')}:"
            elif not (printed.is_wording and printed.blueprint.kind == "text") and printed.key != "repeat":
                continue
            name = columns[0] if len(columns) == 1 else printed.blueprint.name
            name = name.upper() if len(name) < 3 else name[0].upper() + name[1:].replace("_", " ")
            wording.setdefault(name + side, []).append(text)
    return {name: " / ".join(texts) for name, texts in wording.items()}


def _stated(facts: Sequence[Fact]) -> dict[str, str]:
    texts: dict[str, list[str]] = {}
    for fact in facts:
        texts.setdefault(fact.name, []).append(fact.text)
    return {name: " / ".join(sorted(own)) for name, own in texts.items()}


def _piece(laid: LaidComponent, piece: LaidPiece, prints: Fingerprints) -> Unit:
    component, said = laid.component, [_said(face, prints) for face in piece.faces]
    sides = [f" (face {number})" for number in range(1, 7)] if component.shape == "die" else ["", " (back)"]
    pictures = tuple(specimen(laid, piece, is_back)[0] for is_back in (False, True)[: 1 + (piece.back is not None)])
    if component.shape == "standee" and len(piece.faces) > 1:
        pictures += (specimen(laid, piece, True)[0],)
    return Unit(
        piece.piece.id,
        piece.piece.name,
        piece.piece.copies,
        Copy(piece.front, piece.back),
        f"{laid.outline.form} {prints.of(piece.front, piece.back)}",
        (tuple(said), laid.outline if component.shape != "page" else None),
        _wording(piece.faces, sides),
        pictures,
        said[-1] if piece.back else None,
    )


def _words(frame: Frame, within: Box | None = None) -> tuple[str, ...]:
    return tuple(word for word, box in words_on(frame) if within is None or box.meets(within))


def _pages(units: Sequence[Unit]) -> list[Unit]:
    """A reference sheet's first page carries what the whole sheet says, its icons and boxes too."""
    wholes = {unit.id: unit.content for unit in units}
    return [
        unit._replace(content=(wholes.get(unit.id.rpartition("#")[0], unit.content), _words(unit.copy.front)))
        for unit in units
    ]


def _map_tiles(units: Sequence[Unit], board: GridMap, across: int) -> list[Unit]:
    facts = facts_of(board)
    tiles = {f"tile-{number}": set(tile) for number, tile in enumerate(board.grid.tiles(board.shown, across), 1)}
    stated = []
    for unit in units:
        wording = _stated([fact for fact in facts if not tiles.get(unit.id, set()).isdisjoint(fact.cells)])
        content = (unit.content, frozenset(wording.items()), _words(unit.copy.front))
        stated.append(unit._replace(content=content, wording=wording))
    return stated


def _map_sheets(part: Part, prints: Fingerprints) -> list[Unit]:
    tiling, (piece,), board = part.tiling, part.laid.pieces, part.laid.component.map
    assert tiling and board
    units, facts = [], facts_of(board)
    for tile, shown, copy in zip(tiling.tiles, windows(piece.front, tiling), part.stock.copies, strict=False):
        core = tile.core
        picture = Frame(core.width, core.height, (Group(shown.items, shift(-core.x, -core.y), rectangle(core)),))
        name = f"{piece.piece.name}, part {tile.name}" if len(tiling.tiles) > 1 else piece.piece.name
        # A sheet of a map of another size does not fit the old one, however alike they look.
        look = f"{part.laid.outline} {core} {prints.of(picture)}"
        own = [fact for fact in facts if fact.box.meets(core)]
        wording = _stated(own)
        content = (frozenset(wording.items()), _words(picture, picture.box), part.laid.outline, core)
        spots = {fact.name: fact.box.moved(-core.x, -core.y) for fact in own}
        units.append(Unit(tile.name, name, piece.piece.copies, copy, look, content, wording, (picture,), spots=spots))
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
    before, after = words_on(old), words_on(new)
    if sorted(word for word, _ in before) == sorted(word for word, _ in after):  # values that changed places
        moved = [(was[1], now[1]) for was, now in zip(before, after, strict=True) if was[0] != now[0]]
        return [was for was, _ in moved], [now for _, now in moved]
    matcher = SequenceMatcher(None, [word for word, _ in before], [word for word, _ in after], autojunk=False)
    edits = [opcode for opcode in matcher.get_opcodes() if opcode[0] != "equal"]
    return [box for _, a, b, _, _ in edits for _, box in before[a:b]], [
        box for _, _, _, a, b in edits for _, box in after[a:b]
    ]
