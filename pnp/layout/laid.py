"""What layout hands on: pieces as Frames, with what each says and what is wrong with it."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, Report
from pnp.expressions.scope import Row, Scope, constant
from pnp.expressions.values import Value
from pnp.frame import Frame
from pnp.game.model import Component, Piece
from pnp.game.table import Table
from pnp.game.template import Template
from pnp.geometry import Path
from pnp.layout.blueprint import Stage
from pnp.layout.faces import Face, FaceMaker
from pnp.outline import Outline


class LaidPiece(NamedTuple):
    """`faces` are as the templates drew them; `front` and `back` are what is printed, unfolded if need be.

    A piece with a `contour` has its cut line drawn on it, and its Frame is just the box around that.
    """

    piece: Piece
    front: Frame
    back: Frame | None
    faces: tuple[Face, ...]
    errors: Sequence[Diagnostic] = ()
    contour: Path | None = None


class LaidComponent(NamedTuple):
    """`outline` is what is cut out."""

    component: Component
    outline: Outline
    pieces: Sequence[LaidPiece]


class MapFace(NamedTuple):
    """A cell, point or feature, as its template drew it."""

    face: Face
    row: Row
    name: str


class Studio:
    """Draws templates, and reports what is wrong with what it drew."""

    def __init__(self, scope: Scope, stage: Stage, report: Report) -> None:
        self.scope, self.stage, self.report = scope, stage, report
        self.map_faces: list[MapFace] = []

    def maker(
        self, template: Template, table: Table, rows: Sequence[Row], outline: Outline, reach: float, **known: Value
    ) -> FaceMaker:
        """`known` are further names that the template may use."""
        defaults = {**self.scope.defaults, **{name: constant(value) for name, value in known.items()}}
        scope = self.scope._replace(defaults=defaults).inside(table)
        return FaceMaker(template, scope, rows, self.stage._replace(outline=outline, reach=reach), self.report)

    def single(self, template: Template, outline: Outline, reach: float, **known: Value) -> Face:
        """A template with no table behind it."""
        table = Table.of_values("this template", (), [()], template.place)
        face = self.maker(template, table, table.rows, outline, reach, **known).face(table.rows[0])
        self.errors([face], table.rows[0], "")
        return face

    def on_map(self, face: Face, row: Row, name: str, is_diagram: bool) -> None:
        self.errors([face], row, name)
        if not is_diagram:
            self.map_faces.append(MapFace(face, row, name))

    def errors(self, faces: Sequence[Face], row: Row, name: str) -> list[Diagnostic]:
        errors = [error for face in faces if face.problems for error in face.diagnostics(row, name)]
        for error in errors:
            self.report.add(error)
        return errors
