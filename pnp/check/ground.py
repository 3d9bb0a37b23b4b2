"""What colour lies under a point of a drawing."""

import io
import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from pnp.colour import Colour
from pnp.frame import Gradient, Picture, Raster, Shape
from pnp.geometry import Box, Matrix, Path, Point, winding

_SAMPLES = 24  # a picture is judged by the average of a patch, not by one pixel


class Region:
    """The inside of a placed path."""

    def __init__(self, path: Path, matrix: Matrix, even_odd: bool = False) -> None:
        self._path, self._matrix, self._even_odd = path, matrix, even_odd

    @cached_property
    def _contours(self) -> list[list[Point]]:
        return [list(map(self._matrix.apply, contour)) for contour in self._path.flattened()]

    @cached_property
    def _box(self) -> Box:
        return Box.around([point for contour in self._contours for point in contour] or [(0, 0)])

    def has(self, point: Point) -> bool:
        x, y, width, height = self._box
        if not (x <= point[0] <= x + width and y <= point[1] <= y + height):
            return False
        turns = winding(point, self._contours)
        return bool(turns % 2 if self._even_odd else turns)


class Layer:
    """Something painted, with the clips around it."""

    def __init__(self, item: Shape | Picture, matrix: Matrix, clips: Sequence[Region], opacity: float) -> None:
        self.item, self.matrix, self._clips, self._opacity = item, matrix, clips, opacity
        self._region = Region(item.path, matrix, item.even_odd) if isinstance(item, Shape) else None

    def colour_at(self, point: Point) -> Colour | None:
        if (self._region and not self._region.has(point)) or not all(clip.has(point) for clip in self._clips):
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
    ground = paper
    for layer in reversed(layers):
        if colour := layer.colour_at(point):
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
