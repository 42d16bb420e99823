"""Paints a portrait, from the back to the front."""

from goodguess.classroom.demo.canvas import WARMTH, WHITE, Canvas, mix, shade
from goodguess.classroom.demo.clothes import paint_body
from goodguess.classroom.demo.features import paint_accessories, paint_features
from goodguess.classroom.demo.look import Look
from goodguess.classroom.demo.shapes import oval, pair, path, symmetric

JAWS = {
    "oval": "C54 150 50 170 39 187 C29 201 14 207 0 207",
    "round": "C55 140 58 160 48 180 C38 198 18 205 0 205",
    "square": "C54 150 54 168 48 183 C42 197 20 208 0 208",
    "heart": "C54 150 51 166 38 184 C26 200 11 208 0 208",
    "long": "C53 150 51 174 40 193 C31 207 16 213 0 213",
}
BEARD = symmetric(
    "M0 169 C10 166 20 168 26 173 C42 172 49 156 50 136 L54 136 C58 186 36 217 0 217 L0 197 "
    "C14 197 23 186 21 176 Q10 171 0 174"
)


def portrait(look: Look) -> bytes:
    """A JPEG of 480 by 600 pixels."""
    canvas = Canvas(look.background)
    _paint(canvas, look)
    return canvas.jpeg()


def _paint(canvas: Canvas, look: Look) -> None:
    hairdo = look.hairdo
    canvas.fill(mix(look.background, WHITE, 0.38), oval(0, 142, 104))
    canvas.fill(shade(look.hair, 0.14), *hairdo.back)
    paint_body(canvas, look)
    canvas.fill(look.hair, *hairdo.hanging)
    _head(canvas, look)
    paint_features(canvas, look)
    canvas.fill(look.hair, *hairdo.front)
    canvas.line(mix(look.hair, "#ffe9cf", 0.2), 2, *hairdo.strands)
    canvas.fill(look.accent, *hairdo.cloth)
    canvas.line(shade(look.accent, 0.18), 2, *hairdo.folds)
    canvas.fill(shade(look.accent, 0.24), *hairdo.trim)
    paint_accessories(canvas, look)


def _head(canvas: Canvas, look: Look) -> None:
    hairdo = look.hairdo
    shadow = shade(mix(look.skin, WARMTH, 0.1), 0.07)
    if hairdo.ears:
        canvas.fill(shadow, *pair(oval(55, 146, 9.5, 13)))
        canvas.line(shade(look.skin, 0.25), 1.7, *pair(path("M56 140 Q62 142 57 152")))
    head = symmetric(f"M0 64 C32 64 54 84 54 124 {JAWS[look.face]}")
    canvas.fill(shadow, head)
    with canvas.inside(head):
        canvas.fill(look.skin, head.moved(-6, -2))
        overhang = (*hairdo.front, *hairdo.cloth, *hairdo.trim)
        canvas.fill(shadow, *(shape.moved(0, 4) for shape in overhang))
    if "beard" in look.details:
        canvas.fill(look.hair, BEARD)
