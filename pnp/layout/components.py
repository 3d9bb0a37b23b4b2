"""A game's components, laid out. Each is laid out once, when it is first asked for."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from pnp.colour import WHITE, Colour
from pnp.diagnostics import Fault, Report, did_you_mean, quoted
from pnp.expressions.values import Value
from pnp.frame import Frame, Group, Shape, Stroke
from pnp.game.maps import GridMap, map_named
from pnp.game.model import Component, Game, Piece, component_named
from pnp.game.template import Template
from pnp.geometry import Path, rectangle
from pnp.layout import nets
from pnp.layout.blueprint import Stage
from pnp.layout.faces import Face, FaceMaker
from pnp.layout.laid import LaidComponent, LaidPiece, Studio
from pnp.layout.maps.boards import board_frame, diagram_frame, tile_frames
from pnp.layout.maps.grids import GridDrawing
from pnp.layout.pages import flowed
from pnp.options import MOST_BLEED, PrintOptions
from pnp.outline import Outline
from pnp.progress import tracked
from pnp.text.words import TextStyle, Typesetter

# Every piece is drawn this far past its edge, so that it is the same drawing whatever bleed is printed.
REACH = MOST_BLEED
PAGE_MARGIN = 14.0
_EDGE = Stroke(Colour(120, 120, 120), 0.2)


class Workshop:
    """`largest` is the biggest piece that the paper takes, either way round."""

    def __init__(
        self,
        game: Game,
        options: PrintOptions,
        largest: list[tuple[float, float]],
        typesetter: Typesetter,
        report: Report,
    ) -> None:
        self.game, self.options, self.largest, self.typesetter = game, options, largest, typesetter
        stage = Stage(Outline("rect", 1, 1), REACH, options.ink == "low", typesetter, game.pictures, self)
        self.studio = Studio(game.scope, stage, report)
        self._laid: dict[str, LaidComponent] = {}
        self._diagrams: dict[tuple[str, float, float], Frame] = {}
        self._open: list[str] = []

    @contextmanager
    def _drawing(self, what: str) -> Iterator[None]:
        if what in self._open or len(self._open) > 4:
            raise Fault("limit", f"{what} cannot show itself, nor be shown more than 4 deep")
        self._open.append(what)
        try:
            yield
        finally:
            self._open.pop()

    def laid(self, component: Component) -> LaidComponent:
        known = self._laid.get(component.name)
        if known is None or known.component is not component:
            ways = {"map": self._map, "die": self._die, "box": self._boxes, "page": self._pages}
            with self._drawing(f"the component {quoted(component.name)}"):
                known = self._laid[component.name] = ways.get(component.shape, self._cut_out)(component)
        return known

    def _faces(self, component: Component) -> list[LaidPiece]:
        rows = [piece.row for piece in component.pieces]
        makers: dict[str, FaceMaker] = {}

        def face(template: Template, piece: Piece) -> Face:
            if template.name not in makers:
                makers[template.name] = self.studio.maker(template, component.table, rows, component.outline, REACH)
            return makers[template.name].face(piece.row)

        pieces = []
        for piece in tracked(component.pieces, f"laying out {component.name}"):
            faces = (face(piece.front, piece), face(piece.back, piece)) if piece.back else (face(piece.front, piece),)
            errors = self.studio.errors(faces, piece.row, piece.name)
            pieces.append(LaidPiece(piece, faces[0].frame, faces[-1].frame if piece.back else None, faces, errors))
        return pieces

    def _cut_out(self, component: Component) -> LaidComponent:
        pieces, face = self._faces(component), component.outline
        if component.shape != "standee":
            return LaidComponent(component, face, pieces)
        unfolded = [
            laid._replace(
                front=nets.standee(laid.front, laid.back or laid.front, face, REACH, self.typesetter), back=None
            )
            for laid in pieces
        ]
        return LaidComponent(component, nets.standee_outline(face), unfolded)

    def _die(self, component: Component) -> LaidComponent:
        sides = self._faces(component)
        faces = tuple(side.faces[0] for side in sides for _ in range(side.piece.copies))
        if len(faces) != 6:
            return LaidComponent(component, component.outline, ())
        net = nets.die([face.frame for face in faces], component.outline.width, self.typesetter)
        piece = sides[0].piece._replace(id=component.name, name=component.title, copies=component.copies)
        errors = [error for side in sides for error in side.errors]
        return _of_nets(component, [LaidPiece(piece, net.frame, None, faces, errors, net.contour)])

    def _boxes(self, component: Component) -> LaidComponent:
        """As few boxes as fit the paper, all of one size."""
        contents, (whole,) = component.contents, component.pieces
        assert contents and whole.back

        def size(boxes: int) -> tuple[float, float, float]:
            return nets.box_size(contents.card, math.ceil(contents.cards / boxes), contents.thickness)

        def fits(boxes: int) -> bool:
            net = sorted(nets.box_net_size(*size(boxes)))
            return any(net[0] <= min(room) and net[1] <= max(room) for room in self.largest)

        boxes = next((number for number in range(1, min(contents.cards, 1000) + 1) if fits(number)), 1)
        width, height, depth = size(boxes)
        pieces = []
        for part in range(1, boxes + 1):
            cards = contents.cards // boxes + (part <= contents.cards % boxes)
            known: dict[str, Value] = {"holds": whole.name, "cards": cards, "part": part, "parts": boxes}
            panels = (
                (whole.front, width, height),
                (whole.back, width, height),
                (contents.side, height, depth),
                (contents.side, width, depth),
            )
            faces = tuple(self.studio.single(template, Outline("rect", w, h), 1, **known) for template, w, h in panels)
            front, back, side, lid = (face.frame for face in faces)
            net = nets.tuck_box(front, back, side, lid, self.typesetter)
            piece = whole._replace(id=f"{whole.id}-{part}", name=component.title + f" {part} of {boxes}" * (boxes > 1))
            pieces.append(LaidPiece(piece, net.frame, None, faces, contour=net.contour))
        return _of_nets(component, pieces)

    def _pages(self, component: Component) -> LaidComponent:
        paper = self.options.paper
        page = Outline("rect", paper.width - 2 * PAGE_MARGIN, paper.height - 2 * PAGE_MARGIN)
        pieces = []
        for piece in component.pieces:
            maker = self.studio.maker(piece.front, component.table, [piece.row], page, 0)
            faces = flowed(maker.in_line(piece.row), page.box)
            errors = self.studio.errors(faces, piece.row, piece.name)
            for number, face in enumerate(faces, 1):
                own = (
                    piece._replace(id=f"{piece.id}#{number}", name=f"{piece.name}, page {number}")
                    if number > 1
                    else piece
                )
                pieces.append(LaidPiece(own, face.frame, None, (face,), errors if number == 1 else ()))
        return LaidComponent(component, page, pieces)

    def _map(self, component: Component) -> LaidComponent:
        board, (whole,) = component.map, component.pieces
        assert board
        if component.tiles and isinstance(board, GridMap):
            pieces = [
                LaidPiece(whole._replace(id=f"tile-{number}", name=f"Tile {number}"), frame, None, (), contour=contour)
                for number, (frame, contour) in enumerate(tile_frames(board, component.tiles, self.studio), 1)
            ]
            return _of_nets(component, pieces)
        frame = board_frame(board, self.studio, f"{self.game.title} {self.game.version}")
        return LaidComponent(component, Outline("rect", frame.width, frame.height), [LaidPiece(whole, frame, None, ())])

    def diagram(self, name: str, width: float, height: float) -> Frame:
        if (name, width, height) not in self._diagrams:
            with self._drawing(f"the map {quoted(name)}"):
                self._diagrams[name, width, height] = diagram_frame(
                    map_named(name, self.game.maps), self.studio, width, height
                )
        return self._diagrams[name, width, height]

    def key(self, name: str, width: float, size: float, style: TextStyle, colour: Colour) -> Frame:
        board = map_named(name, self.game.maps)
        if not isinstance(board, GridMap):
            raise Fault("unknown-map", f"the map {quoted(name)} has no legend, so it has no key", about=name)
        with self._drawing(f"the map {quoted(name)}"):
            return GridDrawing(board, self.studio).key(width, size, style, colour)

    def piece(self, name: str) -> tuple[Frame, Path]:
        """`component/id`, with `/back` for its back; or `component` for its first piece."""
        path, is_back = name.removesuffix("/back"), name.endswith("/back")
        component_name, _, wanted = path.partition("/")
        laid = self.laid(component_named(component_name.strip(), self.game.components))
        wanted = wanted.strip().casefold()
        if laid.component.shape == "die" and wanted:
            laid = LaidComponent(
                laid.component._replace(shape="rect"), laid.component.outline, self._faces(laid.component)
            )
        for found in laid.pieces:
            identity = found.piece.id.casefold()
            if wanted in ("", identity, identity.partition("/")[0], found.piece.name.casefold()):
                return specimen(laid, found, is_back)
        hint = did_you_mean(wanted, [found.piece.id for found in laid.pieces])
        raise Fault("unknown-piece", f"{laid.component.name} has no piece {quoted(wanted)}", hint, about=wanted)


def _of_nets(component: Component, pieces: list[LaidPiece]) -> LaidComponent:
    return LaidComponent(component, Outline("rect", pieces[0].front.width, pieces[0].front.height), pieces)


def specimen(laid: LaidComponent, piece: LaidPiece, is_back: bool = False) -> tuple[Frame, Path]:
    """A piece as it looks when cut out, and its edge."""
    shape = laid.component.shape
    if piece.contour and shape != "box":
        return piece.front, piece.contour
    frame = piece.faces[min(is_back, len(piece.faces) - 1)].frame if piece.faces else piece.front
    outline = (
        laid.component.outline
        if shape in ("round", "hex", "hex-pointy")
        else Outline("rect", frame.width, frame.height)
    )
    is_card = shape == "rect" and min(frame.width, frame.height) >= 40
    edge = rectangle(outline.box, 2.5) if is_card else outline.path()
    face = Group(frame.items, clip=edge, shared=True)
    return frame._replace(items=(Shape(edge, WHITE), face, Shape(edge, stroke=_EDGE))), edge
