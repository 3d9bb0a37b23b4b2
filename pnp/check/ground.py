"""What colour lies under a point of a drawing."""

import io
import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from pnp.colour import Colour
from pnp.frame import Gradient, Picture, Raster, Shape
from pnp.geometry import IDENTITY, Box, Matrix, Path, Point, edges, winding

_SAMPLES = 24  # a picture is judged by the average of a patch, not by one pixel


class Region:
    """The inside of a placed path."""

    def __init__(self, path: Path, matrix: Matrix, even_odd: bool = False) -> None:
        self._path, self._matrix, self._even_odd = path, matrix, even_odd

    @cached_property
    def _shape(self) -> tuple[list[list[Point]], Box | None]:
        """Its contours and, if it is convex, a box that lies within it."""
        contours = self._path.flattened()
        if self._matrix is not IDENTITY:
            contours = [list(map(self._matrix.apply, contour)) for contour in contours]
        around = Box.around([point for contour in contours for point in contour] or [(0, 0)])
        outline = [point for point in contours[0] if len(contours) == 1] if contours else []
        inset = max(
            (min(x - around.x, around.right - x, y - around.y, around.bottom - y) for x, y in outline), default=0
        )
        core = around.grown(-inset - 0.01)
        is_full = bool(outline) and all(winding(corner, contours) for corner in core.corners) and _is_convex(outline)
        return contours, core if is_full else None

    @cached_property
    def box(self) -> Box:
        """Around its control points, which is quicker to find than its curves."""
        values = [value for _, own in self._path.segments for value in own] or [0, 0]
        xs, ys = values[::2], values[1::2]
        return self._matrix.bounds(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))

    def has(self, point: Point) -> bool:
        (x, y), (left, top, width, height) = point, self.box
        if not (left <= x <= left + width and top <= y <= top + height):
            return False
        contours, core = self._shape
        if core and core[0] <= x <= core[0] + core[2] and core[1] <= y <= core[1] + core[3]:
            return True
        turns = winding(point, contours)
        return bool(turns % 2 if self._even_odd else turns)


def _is_convex(points: Sequence[Point]) -> bool:
    steps = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges(points) if (x0, y0) != (x1, y1)]
    turns = [a[0] * b[1] - a[1] * b[0] for a, b in edges(steps or [(0, 0)])]
    return min(turns) >= -1e-9 or max(turns) <= 1e-9


class Layer:
    """Something painted, with the clips around it."""

    def __init__(self, item: Shape | Picture, matrix: Matrix, clips: Sequence[Region], opacity: float) -> None:
        self.item, self.matrix, self._opacity = item, matrix, opacity
        self._regions = (
            [*reversed(clips), Region(item.path, matrix, item.even_odd)] if isinstance(item, Shape) else clips
        )
        x, y, width, height = self._regions[0].box if self._regions else Box(-1e9, -1e9, 2e9, 2e9)
        self.reach = (x, y, x + width, y + height)  # it shows nowhere outside this

    def colour_at(self, point: Point) -> Colour | None:
        for region in self._regions:
            if not region.has(point):
                return None
        item = self.item
        if isinstance(item, Picture):
            x, y = self.matrix.inverse().apply(point)
            across, down = (x - item.box.x) / item.box.width, (y - item.box.y) / item.box.height
            if not (0 <= across < 1 and 0 <= down < 1):
                return None
            colour: Colour | None = _patches(item.raster)[int(down * _SAMPLES) * _SAMPLES + int(across * _SAMPLES)]
        elif isinstance(item.fill, Gradient):
            colour = _along(item.fill, self.matrix.inverse().apply(point))
        else:
            colour = item.fill
        return colour._replace(alpha=colour.alpha * self._opacity) if colour and self._opacity < 1 else colour


def ground_at(point: Point, layers: Sequence[Layer], paper: Colour | None) -> Colour | None:
    """None if the point shows through to a ground that is not known."""
    clear = []
    ground, (x, y) = paper, point
    for layer in reversed(layers):
        left, top, right, bottom = layer.reach
        if top <= y <= bottom and left <= x <= right and (colour := layer.colour_at(point)):
            if colour.alpha >= 1:
                ground = colour
                break
            clear.append(colour)
    for colour in reversed(clear):
        ground = ground and colour.over(ground)
    return ground


def _along(gradient: Gradient, point: Point) -> Colour:
    (x0, y0), (x1, y1) = gradient.start, gradient.end
    length = math.dist(gradient.start, gradient.end)
    projected = ((point[0] - x0) * (x1 - x0) + (point[1] - y0) * (y1 - y0)) / length
    position = max(0.0, (math.dist(point, gradient.start) if gradient.radial else projected) / length)
    for (start, first), (end, second) in pairwise(gradient.stops):
        if start <= position < end:
            share = (position - start) / (end - start)
            return first.towards(second, share)._replace(alpha=first.alpha + (second.alpha - first.alpha) * share)
    return gradient.stops[-1][1]


@lru_cache(maxsize=16)
def _patches(raster: Raster) -> list[Colour]:
    from PIL import Image

    image = Image.open(io.BytesIO(raster.data))
    image.draft("RGB", (_SAMPLES, _SAMPLES))
    data = image.convert("RGBA").resize((_SAMPLES, _SAMPLES), Image.Resampling.BOX).tobytes()
    return [Colour(data[n], data[n + 1], data[n + 2], data[n + 3] / 255) for n in range(0, len(data), 4)]
