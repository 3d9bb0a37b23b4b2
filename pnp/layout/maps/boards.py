"""Whole maps: the board to play on, the same cut into tiles, and the diagram."""

import math

from pnp.colour import INK, WHITE, Colour
from pnp.frame import Frame, Group, Item, Shape, Stroke
from pnp.game.grid import Cell
from pnp.game.maps import GridMap, Map
from pnp.game.model import Component
from pnp.geometry import Box, Path, along, rectangle, shift, zoom
from pnp.layout.laid import LaidComponent, LaidPiece, Studio, of_contours
from pnp.layout.maps.grids import GridDrawing
from pnp.layout.maps.points import draw_points
from pnp.outline import Outline
from pnp.text.drawing import label
from pnp.text.words import TextStyle
from pnp.units import PT

TILE_RIM = 1.0  # room for the half of a tile's border that lies outside its cut
_KEY_SIZE = 9 * PT
_TITLE_WIDTH = 70.0
_NAMES_IN_DIAGRAM = 3.6


def lay_out_map(component: Component, studio: Studio, stamp: str) -> LaidComponent:
    board, (whole,) = component.map, component.pieces
    assert board
    if component.tiles and isinstance(board, GridMap):
        pieces = [
            LaidPiece(whole._replace(id=f"tile-{number}", name=f"Tile {number}"), frame, None, (), contour=contour)
            for number, (frame, contour) in enumerate(tile_frames(board, component.tiles, studio), 1)
        ]
        return of_contours(component, pieces)
    frame = board_frame(board, studio, stamp)
    return LaidComponent(component, Outline("rect", frame.width, frame.height), [LaidPiece(whole, frame, None, ())])


def _ground(board: Map, studio: Studio, width: float, height: float, is_diagram: bool) -> list[Item]:
    if board.look.background is None:
        return []
    outline = Outline("rect", width, height)
    face = studio.single(board.look.background, outline, 0, title=board.look.title, diagram=is_diagram)
    return [Group(face.frame.items, clip=outline.path())]


def board_frame(board: Map, studio: Studio, stamp: str) -> Frame:
    """At true size, with its title and key under a grid."""
    if not isinstance(board, GridMap):
        return Frame(*board.size, (*_ground(board, studio, *board.size, False), *draw_points(board, studio)))
    drawing = GridDrawing(board, studio)
    area, margin, typesetter = drawing.area, board.look.margin, studio.stage.typesetter
    width, height = area.width + 2 * margin, area.height + 2 * margin
    items = [_moved(item, margin - area.x, margin - area.y) for item in drawing.whole()]
    if board.coordinates == "edges":
        depth = max(3.0, min(margin, 7.0))
        rim = rectangle(area.grown(depth / 2), 0.1)
        band: list[Item] = [Shape(rim, stroke=Stroke(WHITE, depth))] if board.look.background else []
        items = [
            *(_moved(item, margin - area.x, margin - area.y) for item in band + drawing.edge_names(depth, INK)),
            *items,
        ]
    if board.has_key:
        room = Box(margin + 2, height + 2, area.width - 4, 0)
        is_beside = room.width > 4 * _TITLE_WIDTH
        title = Box(room.x, room.y, _TITLE_WIDTH - 4 if is_beside else room.width, 9)
        key = drawing.key(room.width - _TITLE_WIDTH * is_beside, _KEY_SIZE, TextStyle(), INK)
        key_at = (room.x + _TITLE_WIDTH, room.y) if is_beside else (room.x, title.bottom + 5)
        bottom = max(key_at[1] + key.height, title.bottom + 4) + 2
        items += [
            Shape(rectangle(Box(margin, height, area.width, bottom - height), 2), WHITE),
            *label(typesetter, board.look.title, title, 20 * PT, INK, TextStyle("title", 600), "left"),
            *label(
                typesetter, stamp, Box(title.x, title.bottom, title.width, 4), 7 * PT, Colour(90, 90, 90), align="left"
            ),
            key.at(*key_at),
        ]
        height = bottom + min(margin, 4)
    return Frame(width, height, (*_ground(board, studio, width, height, False), *items))


def _moved(item: Item, dx: float, dy: float) -> Item:
    """Kept as an item of its own, so that a tiled page can leave out what it does not show."""
    if isinstance(item, Group):
        return item._replace(transform=item.transform.then(shift(dx, dy)))
    return Group((item,), shift(dx, dy))


def _fit(board: Map, width: float, height: float) -> tuple[Box, float, float]:
    """What a diagram shows, its scale (never above true size), and the room that it keeps for coordinates."""
    if not isinstance(board, GridMap):
        return Box(0, 0, *board.size), min(1, width / board.size[0], height / board.size[1]), 0
    area = board.grid.bounds(board.shown)
    rim = 0.4 + (min(_NAMES_IN_DIAGRAM, width / 8, height / 8) if board.coordinates == "edges" else 0.0)
    return area, max(0.001, min(1, (width - rim) / area.width, (height - rim) / area.height)), rim


def diagram_size(board: Map, width: float, height: float) -> tuple[float, float]:
    area, scale, rim = _fit(board, width, height)
    return area.width * scale + rim, area.height * scale + rim


def diagram_frame(board: Map, studio: Studio, width: float, height: float) -> Frame:
    area, scale, rim = _fit(board, width, height)
    if isinstance(board, GridMap):
        drawing = GridDrawing(board, studio, scale, is_diagram=True)
        items = drawing.whole()
        if board.coordinates == "edges":
            items += drawing.edge_names((rim - 0.4) / scale, Colour(90, 90, 90))
    else:
        items = [*_ground(board, studio, *board.size, True), *draw_points(board, studio, scale, True)]
    inset = max(0, rim - 0.2)
    placing = zoom(scale, inset - area.x * scale, inset - area.y * scale)
    return Frame(*diagram_size(board, width, height), (Group(tuple(items), placing),))


def tile_frames(board: GridMap, across: int, studio: Studio) -> list[tuple[Frame, Path]]:
    """Each tile and its cut line. A tile shows its number, and along each edge that of the tile which goes there."""
    drawing, grid, typesetter = GridDrawing(board, studio), board.grid, studio.stage.typesetter
    tiles = grid.tiles(board.shown, across)
    number_of = {cell: number for number, tile in enumerate(tiles, 1) for cell in tile}
    width, height = (max(grid.bounds(tile)[side] for tile in tiles) + 2 * TILE_RIM for side in (2, 3))
    size = max(6 * PT, drawing.unit * 0.09)
    frames = []
    for number, tile in enumerate(tiles, 1):
        border, bounds = drawing.border(tile), grid.bounds(tile)
        items = [*drawing.terrain(tile), Group(tuple(drawing.features(set(tile))), clip=border)]
        items.append(
            Shape(border, stroke=Stroke(drawing.line_colour, 0.4 if studio.stage.low_ink else 1.2, rounded=True))
        )
        for other, (cell, neighbour) in _meeting_points(board, tile, number_of).items():
            at = along(grid.box(cell).centre, grid.box(neighbour).centre, drawing.unit / 2 - 1.05 * size)
            plate = Box.centred(at, 2.7 * size, 1.25 * size)
            items += [Shape(rectangle(plate, size), WHITE), *label(typesetter, f"{number}·{other}", plate, size, INK)]
        placing = shift(TILE_RIM - bounds.x, TILE_RIM - bounds.y)
        frames.append((Frame(width, height, (Group(tuple(items), placing),)), border.transformed(placing)))
    return frames


def _meeting_points(board: GridMap, tile: list[Cell], number_of: dict[Cell, int]) -> dict[int, tuple[Cell, Cell]]:
    """For each neighbouring tile, the pair of cells in the middle of the shared edge. Both tiles choose the same."""
    grid = board.grid._replace(diagonal=False)
    pairs: dict[int, list[tuple[Cell, Cell]]] = {}
    for cell in tile:
        for neighbour in grid.neighbours(cell):
            if number_of.get(neighbour, number_of[cell]) != number_of[cell]:
                pairs.setdefault(number_of[neighbour], []).append((cell, neighbour))

    def middle_of(shared: list[tuple[Cell, Cell]]) -> tuple[Cell, Cell]:
        middle = grid.bounds(cell for pair in shared for cell in pair).centre
        return min(shared, key=lambda pair: (round(math.dist(grid.bounds(pair).centre, middle), 3), sorted(pair)))

    return {number: middle_of(shared) for number, shared in sorted(pairs.items())}
