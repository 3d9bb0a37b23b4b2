"""SVG art and path data. Flat drawings stay vector; anything richer is drawn by resvg."""

import base64
import io
import math
import re
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree

import svgelements

from pnp.art.raster import read_raster
from pnp.colour import Colour
from pnp.diagnostics import Fault, quoted
from pnp.fonts import packaged
from pnp.frame import Frame, Group, Item, Shape, Stroke
from pnp.geometry import Box, Path, Segment, rectangle

RASTER_SIDE = 2400  # 300 dpi across 200 mm
_SVG = "{http://www.w3.org/2000/svg}"
_FLAT_TAGS = {"svg", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_SILENT_TAGS = {"title", "desc", "metadata", "defs"}
_RICH_STYLE = re.compile(
    r"url\(|dasharray[=:]\s*[\d.]|(?<![-\w])opacity[=:](?!\s*1(?:\.0*)?(?![\d.%]))|blend|visibility|paint-order"
    r"|vector-effect|transform-origin|inherit|[=:]\s*[\d.]+e[mx]\b"
)
_LIBRARY_ERRORS = (ValueError, TypeError, IndexError, AttributeError, ArithmeticError, RecursionError)


def parse_path(data: str) -> Path:
    """Reads the `d` of an SVG path."""
    try:
        path = _path(svgelements.Path(data))
    except _LIBRARY_ERRORS:
        path = Path(())
    if len(path.segments) < 2 or path.segments[0][0] != "M":
        raise Fault("bad-value", f"{quoted(data)} is not SVG path data", "Write it like M 0 0 L 10 0 L 5 8 Z.")
    return path


def _path(source: Any) -> Path:
    source.approximate_arcs_with_cubics()
    segments: list[Segment] = []
    for segment in source:
        if isinstance(segment, svgelements.Close):
            segments.append(("Z", ()))
        elif isinstance(segment, svgelements.CubicBezier):
            segments.append(("C", (*segment.control1, *segment.control2, *segment.end)))
        elif isinstance(segment, svgelements.QuadraticBezier):
            first, second = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
            segments.append(("C", (*first, *second, *segment.end)))
        else:
            segments.append(("M" if isinstance(segment, svgelements.Move) else "L", tuple(segment.end)))
    if not all(abs(value) < 1e7 for _, values in segments for value in values):
        raise ValueError("coordinates out of range")
    return Path(tuple(segments))


def read_svg(data: bytes, linked: Callable[[str], bytes], font_files: Sequence[str]) -> Frame:
    """`linked` reads a file that the drawing refers to, so that resvg itself never opens one."""
    try:
        root = ElementTree.fromstring(data)
        if "viewBox" not in root.attrib and not {"width", "height"} <= root.attrib.keys():
            raise ValueError("it has no size")
        for element in root.iter():
            element.tag = element.tag if "}" in element.tag else _SVG + element.tag
            _embed_links(element, linked)
        if "viewBox" in root.attrib:  # icon sets size themselves by the surrounding text, and here there is none
            root.attrib = {
                name: value
                for name, value in root.attrib.items()
                if name not in ("width", "height") or not value.endswith("em")
            }
        text = ElementTree.tostring(root, encoding="unicode")
        frame = _vector(text) if _is_flat(root) else _rasterised(text, font_files)
    except (ElementTree.ParseError, LookupError, *_LIBRARY_ERRORS) as error:
        raise Fault("bad-image", f"the SVG cannot be read: {error}", "Save it again as plain SVG.") from None
    return frame


def _embed_links(element: ElementTree.Element, linked: Callable[[str], bytes]) -> None:
    for name, target in element.attrib.items():
        if name.rpartition("}")[2] != "href" or target.startswith("data:") or element.tag == f"{_SVG}a":
            continue
        # resvg takes even `#name` on an image for a file name.
        if element.tag == f"{_SVG}image" or not target.startswith("#"):
            content = linked(unquote(target).removeprefix("file://"))
            element.set(name, "data:text/plain;base64," + base64.b64encode(content).decode())


def _is_flat(root: ElementTree.Element) -> bool:
    for element in root.iter():
        if not element.tag.startswith(_SVG):
            continue
        tag = element.tag.removeprefix(_SVG)
        style = " ".join(f"{name}={value}" for name, value in element.attrib.items())
        if tag not in _FLAT_TAGS | _SILENT_TAGS or _RICH_STYLE.search(style) or (tag == "svg" and element is not root):
            return False
    return True


def _vector(text: str) -> Frame:
    drawing = svgelements.SVG.parse(io.StringIO(text), on_error="raise")
    shapes: list[Item] = []
    for element in drawing.elements():
        if isinstance(element, svgelements.Shape) and len(source := abs(svgelements.Path(element))):
            edge, values = _colour(element.stroke), element.values
            rounded = "round" in (values.get("stroke-linecap"), values.get("stroke-linejoin"))
            stroke = Stroke(edge, element.implicit_stroke_width, rounded=rounded) if edge else None
            shapes.append(Shape(_path(source), _colour(element.fill), stroke, values.get("fill-rule") == "evenodd"))
    width, height = float(drawing.width), float(drawing.height)
    if not (0 < width < math.inf and 0 < height < math.inf):
        raise ValueError("it has no size")
    return Frame(width, height, (Group(tuple(shapes), clip=rectangle(Box(0, 0, width, height))),))


def _colour(paint: Any) -> Colour | None:
    if paint is None or paint.value is None:
        return None
    return Colour(paint.red, paint.green, paint.blue, paint.alpha / 255)


def _rasterised(text: str, font_files: Sequence[str]) -> Frame:
    import resvg_py

    body = packaged.BODY
    png = resvg_py.svg_to_bytes(
        svg_string=text,
        width=RASTER_SIDE,
        height=RASTER_SIDE,
        dpi=96,
        skip_system_fonts=True,
        font_files=[*font_files, *(str(path) for name in packaged.FAMILIES for path in packaged.family_files(name))],
        font_family=body,
        serif_family=body,
        sans_serif_family=body,
        cursive_family=body,
        fantasy_family=body,
        monospace_family=body,
    )
    return read_raster(bytes(png))
