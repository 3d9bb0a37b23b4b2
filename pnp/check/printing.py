"""Will it print well? Text too small, too faint or too near a cut, and art too coarse."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from pnp.check.ground import Layer, Region, ground_at
from pnp.colour import WHITE, Colour
from pnp.diagnostics import Report, quoted
from pnp.expressions.scope import Row
from pnp.frame import Group, Item, Picture, Run, Shape, leaves
from pnp.geometry import IDENTITY, Box, Matrix, Point
from pnp.layout.element import Printed
from pnp.layout.faces import Face
from pnp.layout.laid import LaidComponent, MapFace
from pnp.outline import Outline
from pnp.progress import tracked
from pnp.units import INCH, PT, short

SMALLEST_TEXT = 6 * PT
LEAST_CONTRAST = 3.0
LEAST_DPI = 200
SAFE_ZONE, SMALL_SAFE_ZONE = 3.0, 1.5
_SMALL_PIECE = 40.0


class _Lettering(NamedTuple):
    """Runs that follow each other, and how many layers lie under them."""

    runs: list[Run]
    matrix: Matrix
    depth: int
    is_shared: bool = False


class _Flat(NamedTuple):
    layers: list[Layer]
    lettering: list[_Lettering]


def safe_zone(cut: Outline) -> float:
    return SMALL_SAFE_ZONE if min(cut.width, cut.height) < _SMALL_PIECE else SAFE_ZONE


def check_print(laid: Sequence[LaidComponent], map_faces: Sequence[MapFace], report: Report) -> None:
    inspector = _Inspector(report)
    for component in laid:
        shape, outline = component.component.shape, component.component.outline
        for piece in tracked(component.pieces, f"checking {component.component.name}"):
            for face in piece.faces:
                cut = None if shape == "page" else Outline("rect", *face.frame[:2]) if shape == "box" else outline
                account = face._replace(printed=piece.faces[0].printed) if shape == "page" else face
                inspector.inspect(account, piece.piece.row, piece.piece.name, cut, WHITE)
    for face, row, name in map_faces:
        inspector.inspect(face, row, name, None, None)


class _Inspector:
    def __init__(self, report: Report) -> None:
        self.report = report
        self._seen: set[int] = set()
        self._shared_lettering: set[tuple[int, ...]] = set()
        self._flat: dict[tuple[int, Matrix], _Flat] = {}
        self._layers: dict[tuple[int, Matrix, tuple[Region, ...], float], Layer] = {}
        self._regions: dict[tuple[int, Matrix], Region] = {}
        self._contrasts: dict[tuple[Colour, Colour], float] = {}

    def inspect(self, face: Face, row: Row, name: str, cut: Outline | None, paper: Colour | None) -> None:
        # Text that overflows is bound to be small and near the edge as well.
        if id(face.frame) in self._seen or any(fault.code == "overflow" for fault, _ in face.problems):
            return
        self._seen.add(id(face.frame))
        # A stamp is meant to be faint, and a picture of another piece is checked as that piece.
        exempt = {
            id(item) for printed in face.printed if printed.is_stamp or printed.is_exhibit for item in printed.items
        }
        flat = _Flat([], [])
        self._flatten(face.frame.items, IDENTITY, (), 1, exempt, flat)
        for runs, matrix, depth, is_shared in flat.lettering:
            first, last = runs[0], runs[-1]
            # Lettering that many pieces share is looked at on the first of them.
            if is_shared:
                if (seen := (id(runs), *map(id, flat.layers[:depth]))) in self._shared_lettering:
                    continue
                self._shared_lettering.add(seen)
            if first.size * (1 if matrix is IDENTITY else matrix.scale) < SMALLEST_TEXT - 0.005:
                self._too_small(first, matrix, face, row, name)
            if cut:
                self._check_margin(runs, matrix, cut, face, name)
            for run in (first,) if first is last else (first, last):
                self._check_contrast(run, matrix, flat.layers[:depth], paper, face, name)
            if depth < len(flat.layers):
                self._check_cover(first, matrix, flat.layers[depth:], face, name)
        self._check_collisions([one.runs for one in flat.lettering if one.matrix is IDENTITY], face, name)
        for printed in face.printed:
            if printed.key == "image":
                self._check_resolution(printed, row, name)

    def _flatten(
        self,
        items: Iterable[Item],
        matrix: Matrix,
        clips: tuple[Region, ...],
        opacity: float,
        exempt: set[int],
        flat: _Flat,
    ) -> None:
        previous: Run | None = None
        for item in items:
            if exempt and id(item) in exempt:
                continue
            if isinstance(item, Run):
                if (
                    previous
                    and previous.size == item.size
                    and previous.colour == item.colour
                    and _follows(previous, item)
                ):
                    flat.lettering[-1].runs.append(item)
                else:
                    flat.lettering.append(_Lettering([item], matrix, len(flat.layers)))
                previous = item
            elif isinstance(item, Group):
                previous = None
                self._flatten_group(item, matrix, clips, opacity, exempt, flat)
            elif isinstance(item, Picture) or item.fill:
                previous = None
                flat.layers.append(self._layer(item, matrix, clips, opacity))

    def _layer(self, item: Shape | Picture, matrix: Matrix, clips: tuple[Region, ...], opacity: float) -> Layer:
        key = (id(item), matrix, clips, opacity)
        if key not in self._layers:
            self._layers[key] = Layer(item, matrix, clips, opacity)
        return self._layers[key]

    def _flatten_group(
        self, group: Group, matrix: Matrix, clips: tuple[Region, ...], opacity: float, exempt: set[int], flat: _Flat
    ) -> None:
        if group.transform is not IDENTITY:
            matrix = group.transform.then(matrix)
        if group.clip:
            key = (id(group.clip), matrix)
            if key not in self._regions:
                self._regions[key] = Region(group.clip, matrix)
            clips = (*clips, self._regions[key])
        if not group.shared:
            self._flatten(group.items, matrix, clips, opacity * group.opacity, exempt, flat)
            return
        key = (id(group), matrix)
        if key not in self._flat:
            self._flat[key] = _Flat([], [])
            self._flatten(group.items, matrix, clips, opacity * group.opacity, exempt, self._flat[key])
        layers, lettering = self._flat[key]
        flat.lettering.extend(
            [_Lettering(runs, own, depth + len(flat.layers), True) for runs, own, depth, _ in lettering]
        )
        flat.layers.extend(layers)

    def _too_small(self, run: Run, matrix: Matrix, face: Face, row: Row, name: str) -> None:
        if printed := _owner(run, face):
            settings = printed.blueprint
            is_shrunk = "shrink_to" in settings.places
            size = short(run.size * matrix.scale / PT)
            message = f"{quoted(settings.name)} prints at {size} pt, and under 6 pt is hard to read"
            place = (
                printed.place(row, run.text.strip()) if is_shrunk else settings.places.get("font_size", settings.place)
            )
            self.report.warn("small-text", place, message, "Shorten the text, or give it more room.", name)

    def _check_margin(self, runs: Sequence[Run], matrix: Matrix, cut: Outline, face: Face, name: str) -> None:
        zone = safe_zone(cut)
        is_upright, right, bottom = cut.form == "rect" and matrix is IDENTITY, cut.width - zone, cut.height - zone
        for run in runs:
            _, size, x, y, _, _, width = run
            if is_upright and zone <= x <= right - width and zone + size <= y <= bottom:
                continue
            depth = min(cut.depth(matrix.apply(corner)) for corner in _inked(run).corners)
            if depth < -0.3 and (printed := _owner(run, face)):
                message = f"{quoted(printed.blueprint.name)} runs off the piece"
                self.report.error("overflow", printed.blueprint.place, message, "Move it, in the template.", name)
            elif depth < zone - 0.06 and (printed := _owner(run, face)):
                message = f"{quoted(printed.blueprint.name)} comes within {short(zone)} mm of the cut"
                self.report.warn(
                    "outside-safe-zone",
                    printed.blueprint.place,
                    message,
                    "Move it in: knives and printers wander.",
                    name,
                )

    def _check_contrast(
        self, run: Run, matrix: Matrix, layers: Sequence[Layer], paper: Colour | None, face: Face, name: str
    ) -> None:
        ground = ground_at(_middle(run, matrix), layers, paper)
        if ground is None:
            return
        pair = (run.colour, ground)
        if pair not in self._contrasts:
            self._contrasts[pair] = run.colour.over(ground).contrast(ground)
        if (
            self._contrasts[pair] < LEAST_CONTRAST
            and (printed := _owner(run, face))
            and "outline" not in printed.blueprint.places
        ):
            ratio = int(self._contrasts[pair] * 10) / 10
            message = f"{quoted(printed.blueprint.name)} is {run.colour} on {ground}, a contrast of {ratio}:1"
            hint = "It needs 3:1. Change a colour, or give the text an outline."
            self.report.warn("low-contrast", printed.blueprint.place, message, hint, name)

    def _check_cover(self, run: Run, matrix: Matrix, above: Sequence[Layer], face: Face, name: str) -> None:
        if ground_at(_middle(run, matrix), above, None) and (printed := _owner(run, face)):
            message = f"{quoted(printed.blueprint.name)} is covered by something drawn after it"
            hint = "Elements are drawn in order: list the text later."
            self.report.warn("hidden-text", printed.blueprint.place, message, hint, name)

    def _check_collisions(self, texts: Sequence[Sequence[Run]], face: Face, name: str) -> None:
        spans = sorted([(runs[0].y - 0.6 * runs[0].size, runs[-1].y, index) for index, runs in enumerate(texts)])
        for position, (_, bottom, index) in enumerate(spans, 1):
            for top, _, other in spans[position:]:
                if top >= bottom:
                    break
                for one, two in product(texts[index], texts[other]):
                    # The same words set twice are a shadow.
                    if _collide(one, two) and one.text != two.text:
                        under, over = _owner(one, face), _owner(two, face)
                        if under and over and under is not over:
                            message = f"{quoted(over.blueprint.name)} prints over {quoted(under.blueprint.name)}"
                            self.report.warn("hidden-text", over.blueprint.place, message, "Move one of them.", name)

    def _check_resolution(self, printed: Printed, row: Row, name: str) -> None:
        for item, matrix in leaves(printed.items):
            if isinstance(item, Picture):
                dpi = (
                    INCH
                    * (item.raster.width * item.raster.height / (item.box.width * item.box.height)) ** 0.5
                    / matrix.scale
                )
                if dpi < LEAST_DPI - 0.5:
                    pixels = " × ".join(
                        str(round(side * 300 / dpi)) for side in (item.raster.width, item.raster.height)
                    )
                    message = f"{quoted(printed.text)} prints at {round(dpi)} dpi, and under {LEAST_DPI} looks blurred"
                    self.report.warn(
                        "low-resolution",
                        printed.place(row, printed.text),
                        message,
                        f"{pixels} pixels would give 300 dpi.",
                        name,
                    )


def _middle(run: Run, matrix: Matrix) -> Point:
    middle = (run.x + run.width / 2, run.y - 0.3 * run.size)
    return middle if matrix is IDENTITY else matrix.apply(middle)


def _follows(one: Run, two: Run) -> bool:
    """On a later line, or further along the same one."""
    return two.y - one.y > 0.55 * one.size or (two.y == one.y and two.x + 0.5 >= one.x + one.width)


def _collide(one: Run, two: Run) -> bool:
    """By more than their edges."""
    is_level = one.y - 0.55 * one.size < two.y and two.y - 0.55 * two.size < one.y
    return is_level and one.x + 0.5 < two.x + two.width and two.x + 0.5 < one.x + one.width


def _inked(run: Run) -> Box:
    """From the baseline to the top of the capitals."""
    height = run.font.cap_height * run.size
    return Box(run.x, run.y - height, run.width, height)


def _owner(run: Run, face: Face) -> Printed | None:
    """A table's cells have no items of their own, so a run that no text claims is the table's."""
    tables = (printed for printed in face.printed if printed.blueprint.kind == "table")
    return next((printed for printed in face.printed if any(item is run for item in printed.items)), None) or next(
        tables, None
    )
