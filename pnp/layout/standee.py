"""A standee, unfolded: flap, back upside down, front, flap. The flaps overlap as the base of a tent."""

from pnp.colour import WHITE, Colour
from pnp.frame import Frame, Group, Item, Shape, Stroke
from pnp.geometry import Box, rectangle, shift, strokes, turn
from pnp.outline import Outline
from pnp.text.drawing import label
from pnp.text.words import Typesetter
from pnp.units import PT

GREY = Colour(110, 110, 110)
FLAP = Colour(238, 238, 238)
FOLD = Stroke(GREY, 0.15, (1.0, 0.8))


def unfolded(face: Outline) -> Outline:
    return Outline("rect", face.width, 2 * face.height + 2 * _flap(face))


def _flap(face: Outline) -> float:
    return round(max(8.0, min(0.45 * face.height, face.width)))


def unfold(front: Frame, back: Frame, face: Outline, reach: float, typesetter: Typesetter) -> Frame:
    width, height, flap = face.width, face.height, _flap(face)
    ridge = flap + height
    sides = rectangle(Box(-reach, 0, width + 2 * reach, height))
    folds = strokes(((0, y), (width, y)) for y in (flap, ridge, ridge + height))
    items: list[Item] = [
        Shape(rectangle(Box(0, 0, width, 2 * ridge)), FLAP),
        Group(back.items, turn(180, face.box.centre).then(shift(0, flap)), sides),
        Group(front.items, shift(0, ridge), sides),
        Shape(folds, stroke=FOLD._replace(colour=WHITE, dash=())),
        Shape(folds, stroke=FOLD),
    ]
    for top, words in ((0, "Fold under and glue"), (ridge + height, "Fold under")):
        items += label(typesetter, words, Box(0, top, width, flap).grown(-2), 6.5 * PT, GREY)
    return Frame(width, 2 * ridge, tuple(items))
