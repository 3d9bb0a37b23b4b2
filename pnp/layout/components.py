"""A game's components, laid out."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, Report
from pnp.frame import Frame
from pnp.game.model import Component, Game, Piece
from pnp.game.template import Template
from pnp.layout import standee
from pnp.layout.blueprint import Stage
from pnp.layout.faces import Face, FaceMaker
from pnp.options import MOST_BLEED
from pnp.outline import Outline
from pnp.text.words import Typesetter

# Every piece is drawn this far past its edge, so that it is the same drawing whatever bleed is printed.
REACH = MOST_BLEED


class LaidPiece(NamedTuple):
    """`faces` are as the templates drew them; `front` and `back` are what is printed, unfolded if need be."""

    piece: Piece
    front: Frame
    back: Frame | None
    faces: tuple[Face, ...]
    errors: Sequence[Diagnostic] = ()


class LaidComponent(NamedTuple):
    """`outline` is what is cut out."""

    component: Component
    outline: Outline
    pieces: Sequence[LaidPiece]


def lay_out(game: Game, component: Component, low_ink: bool, typesetter: Typesetter, report: Report) -> LaidComponent:
    stage = Stage(component.outline, REACH, low_ink, typesetter, game.pictures)
    scope = game.scope.inside(component.table)
    rows = [piece.row for piece in component.pieces]
    makers: dict[str, FaceMaker] = {}

    def face(template: Template, piece: Piece) -> Face:
        if template.name not in makers:
            makers[template.name] = FaceMaker(template, scope, rows, stage, report)
        return makers[template.name].face(piece.row)

    is_standee = component.shape == "standee"
    pieces = []
    for piece in component.pieces:
        faces = (face(piece.front, piece), face(piece.back, piece)) if piece.back else (face(piece.front, piece),)
        errors = [error for one in faces if one.problems for error in one.diagnostics(piece.row, piece.name)]
        for error in errors:
            report.add(error)
        front, back = faces[0].frame, faces[-1].frame if piece.back else None
        if is_standee:
            front, back = standee.unfold(front, back or front, component.outline, REACH, typesetter), None
        pieces.append(LaidPiece(piece, front, back, faces, errors))
    return LaidComponent(component, standee.unfolded(component.outline) if is_standee else component.outline, pieces)
