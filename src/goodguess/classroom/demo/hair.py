"""Hairstyles and headwear. The skull's top is at y = 64, the ears at x = ±54, the chin near 207."""

from dataclasses import dataclass

from goodguess.classroom.demo.shapes import Shape, beads, oval, pair, path, symmetric

Shapes = tuple[Shape, ...]


@dataclass(frozen=True)
class Hairdo:
    front: Shapes = ()
    back: Shapes = ()  # Behind the shoulders.
    hanging: Shapes = ()  # Over the shoulders, behind the face.
    strands: Shapes = ()  # Lines that catch the light.
    cloth: Shapes = ()  # Hats and ties, in the wearer's accent colour.
    trim: Shapes = ()  # A darker part of the cloth.
    folds: Shapes = ()
    ears: bool = True


def _paths(*notations: str) -> Shapes:
    return tuple(map(path, notations))


def _coils(notation: str, count: int) -> Shapes:
    curl = path("M-4 1 C-4 -4 3 -5 4 0")
    spots = (bead.points[0] for bead in beads(notation, 0, count))
    return tuple(curl.moved(spot.real, spot.imag) for spot in spots)


def _plait(x: float, y: float, links: int) -> Shapes:
    return tuple(oval(x + 5 * (n % 2) + n * 0.4, y + n * 9, 10 - n * 0.25) for n in range(links))


_CLOSE = symmetric(
    "M0 57 C36 57 59 80 57 118 L53 140 L49 138 C49 122 47 114 43 106 C45 92 38 89 30 89 L0 88"
)
_PARTED = symmetric("M0 54 C44 48 68 84 57 134 L52 142 C48 116 20 110 0 82")
_DRAWN_BACK = symmetric("M0 54 C42 54 64 84 56 130 L52 140 C48 108 34 88 0 88")
_SWEPT = path(
    "M-53 146 C-72 100 -54 50 4 51 C54 50 70 96 53 146 C50 122 36 108 26 86 "
    "C10 108 -24 116 -47 120 Q-51 132 -53 146"
)
_FRINGE = symmetric(
    "M0 51 C48 51 66 84 64 130 L52 160 C52 140 49 126 45 113 L31 112 L28 100 L25 111 Q12 110 0 110"
)
_SIDEBURNS = pair(path("M40 92 L57 96 Q60 120 53 142 L49 140 Q49 118 40 106"))
_PARTED_STRANDS = pair(path("M10 72 Q24 96 46 108"), path("M22 63 Q42 70 51 92"))
_SWEPT_STRANDS = _paths("M16 72 Q-4 98 -40 106", "M0 64 Q-28 70 -44 90", "M36 72 Q50 88 53 106")
_SHINE = _paths("M-46 92 Q-40 70 -18 64", "M-8 62 L-2 62")
_BOB = symmetric("M0 52 C56 52 72 100 73 160 C74 196 58 204 30 202 L0 200")

BUZZ = Hairdo(front=(_CLOSE,), strands=_paths("M34 72 L46 92", "M28 74 L33 82"))
FLAT_TOP = Hairdo(
    front=(_CLOSE, symmetric("M0 34 L40 36 Q54 37 55 52 L56 106 L42 88 L0 86")),
    strands=_coils("M-38 50 L38 50", 5) + _coils("M-29 68 L29 68", 4),
)
SIDE_PART = Hairdo(
    front=_paths(
        "M-53 141 C-62 118 -68 84 -48 70 C-38 44 20 38 44 62 C68 68 62 118 53 141 L49 139 "
        "C49 120 44 108 37 91 C16 106 -20 108 -42 101 C-47 112 -49 124 -49 139"
    ),
    strands=_paths("M32 78 Q0 94 -42 86", "M26 66 Q-4 56 -32 70", "M46 76 Q53 88 53 102"),
)
QUIFF = Hairdo(
    front=_paths(
        "M-53 141 C-62 114 -62 84 -48 72 C-50 46 -16 34 14 37 Q34 39 48 28 Q54 42 47 52 "
        "Q56 52 62 47 Q64 66 54 78 C62 96 59 120 53 141 L49 139 C49 120 46 108 41 94 "
        "C16 100 -16 84 -40 94 C-47 108 -49 124 -49 139"
    ),
    strands=_paths("M-34 78 C-26 50 10 54 32 48", "M-12 76 C6 62 26 72 44 64"),
)
SPIKES = Hairdo(
    front=_paths(
        "M-53 141 Q-61 116 -59 98 L-69 90 L-55 81 Q-60 72 -60 60 L-41 62 Q-40 50 -34 40 "
        "L-17 52 Q-10 40 2 32 L13 50 Q24 42 38 40 L40 59 Q52 57 63 61 L56 80 L68 89 L59 98 "
        "Q61 118 53 141 L49 139 Q49 118 42 100 L33 107 L23 94 L11 106 L2 93 L-13 105 L-20 93 "
        "L-35 106 L-41 99 Q-49 118 -49 139"
    ),
    strands=_paths("M-26 78 L-30 60", "M-2 74 L1 52", "M22 76 L29 58"),
)
CURTAINS = Hairdo(
    front=(symmetric("M0 57 C36 38 72 70 66 128 Q56 128 53 141 L49 124 C26 120 20 84 0 88"),),
    strands=pair(path("M8 72 C30 70 32 104 52 112"), path("M22 59 Q46 64 54 92")),
)
BOWL = Hairdo(
    front=(
        symmetric("M0 49 C48 49 68 84 62 122 L53 140 L48 115 L22 112 L19 101 L16 112 L0 111"),
        path("M0 52 Q2 36 20 34 Q10 42 11 53"),
    ),
    strands=_SHINE,
)
CURLS = Hairdo(
    front=(
        _CLOSE,
        *beads("M-52 106 C-66 36 66 36 52 106", 14, 11),
        *beads("M-38 92 Q0 76 38 92", 13, 5),
    ),
    strands=_coils("M-52 100 C-56 44 56 44 52 100", 8) + _coils("M-28 88 Q0 76 28 88", 4),
)
AFRO = Hairdo(
    back=(
        oval(0, 106, 78, 70),
        *beads("M-54 158 C-98 120 -70 42 0 42 C70 42 98 120 54 158", 17, 19),
    ),
    front=(_DRAWN_BACK,),
    cloth=(symmetric("M0 66 C30 66 52 82 57 112 L52 122 C44 94 26 80 0 80"),),
    strands=_coils("M-72 128 C-86 18 86 18 72 128", 10),
)
RINGLETS = Hairdo(
    back=(
        oval(0, 150, 70, 84),
        oval(0, 205, 76, 44),
        *pair(*beads("M16 62 C70 60 88 160 68 232", 17, 11)),
    ),
    front=(_PARTED, *pair(*beads("M12 76 Q50 92 59 146", 12, 6))),
    strands=_coils("M18 66 C64 70 84 160 72 214", 7) + _coils("M-18 66 C-64 70 -84 160 -72 214", 7),
    ears=False,
)
LOCS = Hairdo(
    back=(
        oval(0, 150, 66, 68),
        *pair(*beads("M40 76 Q80 110 76 196", 8, 30), *beads("M40 90 Q66 130 61 216", 8, 30)),
    ),
    hanging=pair(*beads("M44 150 Q48 190 45 222", 7, 15)),
    front=(_PARTED, *pair(*beads("M6 72 Q40 74 52 118", 8, 12))),
    strands=pair(
        path("M6 66 Q46 68 57 112"),
        path("M8 78 Q32 84 44 108"),
        path("M64 126 Q70 160 68 196"),
        path("M53 168 L53 208"),
    ),
    cloth=pair(oval(76, 184, 8.5, 4), oval(61, 202, 8.5, 4)),
)
PIXIE = Hairdo(
    front=(_SWEPT, path("M-30 60 C-66 72 -56 104 -70 122 Q-56 126 -40 112")), strands=_SWEPT_STRANDS
)
BOB = Hairdo(back=(_BOB,), front=(_FRINGE,), strands=_SHINE, ears=False)
LONG = Hairdo(
    back=(symmetric("M0 54 C64 46 72 110 72 170 L76 262 L0 262"),),
    hanging=pair(
        path("M50 110 L68 120 C72 180 82 230 72 274 Q56 284 42 272 C50 240 46 200 44 170")
    ),
    front=(_PARTED,),
    strands=_PARTED_STRANDS + pair(path("M61 170 Q68 220 62 260")),
    ears=False,
)
WAVES = Hairdo(
    back=(
        symmetric(
            "M0 52 C50 48 68 80 70 112 C72 132 86 140 80 164 C76 182 94 196 88 218 "
            "C84 240 60 252 0 246"
        ),
    ),
    front=(_SWEPT,),
    strands=_SWEPT_STRANDS + pair(path("M64 136 C76 154 62 168 70 186 Q80 204 72 220")),
    ears=False,
)
BUN = Hairdo(
    back=(oval(0, 40, 25, 22),),
    front=(_DRAWN_BACK, *pair(path("M50 112 C60 140 44 160 54 180 C40 164 52 140 44 108"))),
    strands=(*pair(path("M12 64 Q34 72 44 94")), path("M-14 36 Q-6 26 8 28")),
    cloth=(oval(0, 55, 19, 5),),
)
PUFFS = Hairdo(
    back=pair(oval(54, 60, 24), *beads("M36 56 C40 26 84 36 74 68 Q68 82 54 80", 10, 10)),
    front=(_PARTED,),
    strands=pair(*_coils("M48 44 Q72 40 70 66", 3), path("M8 70 Q20 90 42 102")),
    cloth=pair(*beads("M33 60 Q46 64 52 78", 4.5, 4)),
)
PLAITS = Hairdo(
    hanging=pair(*_plait(50, 160, 11), path("M56 256 Q42 276 58 288 Q72 274 60 256")),
    front=(_PARTED,),
    strands=_PARTED_STRANDS
    + pair(*(path("M47 184 Q52 192 60 190").moved(n, 18 * n) for n in range(4))),
    cloth=pair(oval(57, 259, 8, 4)),
)
SIDE_PLAIT = Hairdo(
    back=(oval(0, 130, 61, 66),),
    hanging=(*_plait(-52, 176, 11), path("M-48 270 Q-62 288 -45 298 Q-32 286 -43 270")),
    front=(_SWEPT,),
    strands=_SWEPT_STRANDS
    + tuple(path("M-54 200 Q-49 208 -41 206").moved(n, 18 * n) for n in range(4)),
    cloth=beads("M46 74 C62 74 62 96 46 96 C30 96 30 74 46 74", 6.5, 6),
    trim=(oval(46, 85, 4.5), oval(-46, 274, 8, 4)),
)
PONYTAIL = Hairdo(
    back=_paths("M26 62 C44 20 98 40 92 104 C90 140 86 168 100 192 C60 184 62 140 56 100"),
    front=(_SWEPT,),
    strands=_SWEPT_STRANDS + _paths("M60 54 C88 70 72 120 80 160"),
    cloth=beads("M32 54 Q46 56 52 70", 5.5, 4),
)
BERET = Hairdo(
    back=(_BOB,),
    front=(_SWEPT,),
    cloth=_paths(
        "M-58 96 C-94 84 -60 38 0 38 C46 36 72 60 56 82 Q-6 68 -58 96",
        "M-8 40 L-9 28 L-3 28 L-1 40",
    ),
    trim=_paths("M-58 91 Q-6 63 56 77 L57 85 Q-6 72 -57 100"),
    ears=False,
)
BEANIE = Hairdo(
    front=(*_SIDEBURNS, path("M-48 98 L-46 116 Q-30 116 -20 108 L-21 114 Q8 114 24 98")),
    cloth=(symmetric("M0 38 C38 38 58 62 58 98 L0 90"), oval(0, 30, 13)),
    trim=(symmetric("M0 78 Q36 78 59 88 Q64 100 59 111 Q34 100 0 100"),),
    folds=pair(path("M7 48 L9 72"), path("M21 51 Q27 62 28 74"), path("M35 57 Q43 66 45 77")),
)
CAP = Hairdo(
    front=_SIDEBURNS,
    cloth=(symmetric("M0 46 C40 46 59 70 58 104 L0 96"), oval(0, 46, 6, 4)),
    trim=(symmetric("M0 84 C30 84 58 92 68 110 Q66 116 56 112 Q30 101 0 102"),),
    folds=pair(path("M4 50 Q26 60 30 84")),
)
HIJAB = Hairdo(
    cloth=(
        symmetric(
            "M0 50 C46 50 68 84 68 134 C68 170 62 194 54 212 C70 226 74 238 66 248 "
            "Q36 276 0 278 L0 205 C26 205 50 178 50 138 C50 108 26 84 0 80"
        ),
    ),
    trim=(symmetric("M0 79 C20 82 40 98 47 118 Q26 98 0 98"),),
    folds=_paths(
        "M58 170 C48 212 0 232 -44 214",
        "M52 218 C30 246 -14 252 -52 232",
        "M-58 130 Q-54 78 -10 64",
    ),
    ears=False,
)
