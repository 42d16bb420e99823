"""Shoulders, neck and what is worn on them."""

from goodguess.classroom.demo.canvas import INK, WARMTH, WHITE, Canvas, mix, shade
from goodguess.classroom.demo.look import Look
from goodguess.classroom.demo.shapes import oval, pair, path, symmetric

SHOULDERS = symmetric("M0 220 L24 220 C40 232 70 234 85 250 C96 262 100 282 102 302 L0 302")
NECK = symmetric("M0 180 L20 180 L20 212 Q21 222 27 225 C22 239 10 243 0 243")
NECKLINE = path("M-28 225 C-20 249 20 249 28 225")
COLLAR = pair(path("M0 243 Q16 234 22 215 L35 228 Q32 246 20 258"))


def paint_body(canvas: Canvas, look: Look) -> None:
    seam = shade(look.cloth)
    if look.top == "hoodie":
        canvas.fill(seam, oval(0, 226, 56, 26))
    canvas.fill(look.cloth, SHOULDERS)
    if look.top == "stripes":
        with canvas.inside(SHOULDERS):
            stripe = path("M-110 236 Q0 254 110 236")
            canvas.line(WHITE, 6, *(stripe.moved(0, 16 * n) for n in range(5)))
    canvas.line(seam, 1.8, *pair(path("M68 276 Q71 288 71 302")))
    canvas.fill(look.skin, NECK)
    with canvas.inside(NECK):
        canvas.fill(shade(mix(look.skin, WARMTH, 0.14), 0.16), oval(3, 194, 34, 28))
    _front(canvas, look, seam)


def _front(canvas: Canvas, look: Look, seam: str) -> None:
    match look.top:
        case "tee" | "stripes":
            canvas.line(seam, 5, NECKLINE)
        case "collar":
            canvas.line(seam, 1.6, path("M0 244 L0 302"))
            canvas.fill(WHITE, *COLLAR, oval(0, 266, 2.5), oval(0, 286, 2.5))
        case "tie":
            canvas.fill(WHITE, symmetric("M0 242 L32 228 Q24 270 0 298"))
            canvas.fill(look.accent, symmetric("M0 242 L8 247 L4 257 L9 285 L0 298"))
            canvas.fill("#e9e4dc", *COLLAR)
        case "hoodie":
            canvas.fill(seam, *pair(path("M0 243 Q20 234 22 212 L52 230 Q34 256 0 256")))
            canvas.line(WHITE, 2.4, path("M-13 253 L-15 286"), path("M13 253 L15 280"))
        case "polo neck":
            canvas.fill(look.cloth, oval(0, 236, 32, 14))
            canvas.fill(seam, symmetric("M0 217 Q14 217 23 208 L28 231 Q16 241 0 241"))
        case "jacket":
            canvas.fill(WHITE, symmetric("M0 243 Q20 242 27 225 L22 302 L0 302"))
            canvas.fill(seam, *pair(path("M23 217 L46 232 L50 254 L38 256 L43 266 L21 302")))
        case "dungarees":
            canvas.line(seam, 4, NECKLINE)
            canvas.line(look.accent, 12, *pair(path("M45 237 L35 280")))
            canvas.fill(look.accent, symmetric("M0 274 L42 274 L46 302 L0 302"))
            canvas.fill(INK, *pair(oval(34, 282, 3.2)), opacity=0.5)
