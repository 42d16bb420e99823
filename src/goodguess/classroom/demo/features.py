"""Eyes, brows, nose and mouth, and what is worn on the face."""

from goodguess.classroom.demo.canvas import INK, WHITE, Canvas, mix, shade
from goodguess.classroom.demo.look import Look
from goodguess.classroom.demo.shapes import oval, pair, path, symmetric

ROSE = "#e0525a"
GOLD = "#f0bb4a"

# The upper and the lower lid.
EYES = {
    "round": ("M14 142 C14 129 32 129 33 142", "C31 149 16 149 14 142"),
    "almond": ("M13 142 C17 132 29 131 34 140", "C30 147 19 147 13 142"),
    "lashes": ("M13 142 C15 130 30 129 34 140", "C31 148 18 149 13 142"),
}
BROWS = {
    "arched": ("M13 123 Q25 116 36 123", 2.6),
    "straight": ("M13 123 Q24 120 35 123", 3.6),
    "bold": ("M13 123 Q25 118 36 123", 5),
    "raised": ("M14 119 Q26 114 35 122", 3.2),
}
NOSES = {
    "button": "M-6 161 Q0 167 6 161",
    "broad": "M-9 158 Q-12 164 -5 164 Q0 168 5 164 Q12 164 9 158",
    "straight": "M3 145 Q4 154 7 160 Q7 166 -3 165",
}
OPEN_MOUTHS = {
    "grin": symmetric("M0 177 Q11 177 19 174 C18 185 9 190 0 190"),
    "laugh": symmetric("M0 175 Q9 175 16 173 C18 186 9 195 0 195"),
}
CLOSED_MOUTHS = {"smile": "M-15 177 Q0 190 15 177", "smirk": "M-11 181 Q5 187 16 175"}
LENSES = {
    "round glasses": oval(24, 141, 17.5),
    "square glasses": path(
        "M12 128 L37 128 Q43 128 43 134 L42 146 Q41 154 33 154 L16 154 Q8 154 7 146 L6 134 "
        "Q6 128 12 128"
    ),
}


def paint_features(canvas: Canvas, look: Look) -> None:
    canvas.fill(ROSE, *pair(oval(33, 163, 11, 7.5)), opacity=0.2)
    _eyes(canvas, look)
    brow, weight = BROWS[look.brows]
    canvas.line(mix(look.hair, INK, 0.35), weight, *pair(path(brow)))
    crease = shade(mix(look.skin, "#a03c1e", 0.25), 0.3)
    canvas.fill(WHITE, oval(-1, 157, 4, 3), opacity=0.16)
    canvas.line(crease, 2, path(NOSES[look.nose]))
    _mouth(canvas, look)
    if "freckles" in look.details:
        spots = ((16, 155), (24, 158), (31, 154), (38, 158), (30, 163), (21, 165), (37, 166))
        canvas.fill(crease, *pair(*(oval(x, y, 1.2) for x, y in spots)), opacity=0.75)
    if "mole" in look.details:
        canvas.fill(shade(look.skin, 0.8), oval(25, 171, 1.9))
    if "dimples" in look.details:
        canvas.line(crease, 1.5, *pair(path("M22 174 Q24 176 23 178")))


def paint_accessories(canvas: Canvas, look: Look) -> None:
    for kind, lens in LENSES.items():
        if kind in look.details:
            frame = (*pair(lens, path("M42 136 L53 133")), path("M-6 138 Q0 134 6 138"))
            canvas.line(shade(look.accent, 0.35), 2.7, *frame)
    if "hoops" in look.details:
        canvas.line(GOLD, 2.4, *pair(oval(57, 167, 8, 10)))
    if "studs" in look.details:
        canvas.fill(WHITE, *pair(oval(57, 156, 3.4)))
    if "headphones" in look.details:
        canvas.line(INK, 5, path("M-34 216 Q-32 250 0 250 Q32 250 34 216"))
        canvas.fill(INK, *pair(oval(31, 226, 14, 18)))
        canvas.fill(look.accent, *pair(oval(35, 227, 11, 15)))


def _eyes(canvas: Canvas, look: Look) -> None:
    if look.eyes == "laughing":
        canvas.line(INK, 3, *pair(path("M15 142 Q24 131 33 142")))
        return
    upper, lower = EYES[look.eyes]
    whites = pair(path(f"{upper} {lower}"))
    canvas.fill(WHITE, *whites)
    for x, white in zip((23, -23), whites, strict=True):
        with canvas.inside(white):
            canvas.fill(look.iris, oval(x, 139.5, 6.6))
            canvas.fill(INK, oval(x, 139.5, 3.8))
            canvas.fill(WHITE, oval(x - 2.2, 137.2, 1.8))
    canvas.line(INK, 2.1, *pair(path(upper)))
    if look.eyes == "lashes":
        canvas.line(INK, 1.8, *pair(path("M32 138 Q36 138 38 135"), path("M30 135 Q33 134 35 131")))


def _mouth(canvas: Canvas, look: Look) -> None:
    lip = shade(mix(look.skin, ROSE, 0.6), 0.14)
    dark = shade(lip, 0.7)
    if look.mouth in OPEN_MOUTHS:
        mouth = OPEN_MOUTHS[look.mouth]
        canvas.line(lip, 2.5, mouth)
        canvas.fill(dark, mouth)
        with canvas.inside(mouth):
            canvas.fill("#ea7f7c", oval(0, 195, 10, 7))
            canvas.fill(WHITE, oval(0, 173, 22, 11 if look.mouth == "grin" else 7.5))
    elif look.mouth == "lips":
        canvas.fill(lip, symmetric("M0 177 Q5 173 15 177 C11 186 5 189 0 189"))
        canvas.line(dark, 1.5, path("M-16 177 Q0 185 16 177"))
    else:
        canvas.line(mix(look.skin, lip, 0.6), 2.4, path("M-4 190 Q1 191 5 189"))
        canvas.line(dark, 2.3, path(CLOSED_MOUTHS[look.mouth]))
