"""The text of a PDF's page, with its places."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from dataclasses import replace

import pypdfium2 as pdfium
from pypdfium2 import raw

from goodguess.classroom import names
from goodguess.classroom.roster.formats.pdf.shapes import Piece

# Fonts share glyphs, so 王 may come back as a radical, and "fi" as a ligature.
_LOOKALIKE = re.compile("[\u2e80-\u2fdf\ufb00-\ufb06]")
# These radicals have no compatibility form.
_RADICALS = str.maketrans("⺠⻄⻅⻉⻋⻓⻔⻘⻙⻛⻜⻢⻥⻦⻨⻩⻫⻬⻯⻰⻳", "民西见贝车长门青韦风飞马鱼鸟麦黄斉齐竜龙龟")  # fmt: skip # noqa: E501
_HYPHEN_AT_LINE_END = (0x02, 0xFFFE)


def upright(text: pdfium.PdfTextPage) -> pdfium.PdfMatrix:
    """From the page's own space to one where most text reads across and y grows downwards."""
    count, matrix = text.count_chars(), raw.FS_MATRIX()
    turns: Counter[int] = Counter()
    for index in range(0, count, 1 + count // 50):
        if not raw.FPDFText_IsGenerated(text, index):
            raw.FPDFText_GetMatrix(text, index, matrix)
            turns[round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4] += 1
    turn = turns.most_common(1)[0][0] if turns else text.page.get_rotation() // 90
    cos, sin = ((1, 0), (0, 1), (-1, 0), (0, -1))[turn]
    return pdfium.PdfMatrix(cos, sin, sin, -cos, 0, 0)


def pieces(text: pdfium.PdfTextPage, view: pdfium.PdfMatrix) -> list[Piece]:
    found: list[Piece] = []
    space = ""
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        # PDFium's own guesses at spaces would join captions that nearly touch.
        if not 0 < code <= 0x10FFFF or raw.FPDFText_IsGenerated(text, index):
            continue
        char = "-" if code in _HYPHEN_AT_LINE_END else chr(code)
        if char.isspace():
            space = char
        elif letter := _letter(text, index, char, view):
            if found and _runs_on(found[-1], letter, space):
                last = found[-1]
                right, joined = max(last.right, letter.right), last.text + " " * bool(space) + char
                found[-1] = Piece(last.left, last.top, right, last.bottom, joined)
            else:
                found.append(letter)
            space = ""
    return [replace(piece, text=plain) for piece in found if (plain := _plain(piece.text))]


def _letter(
    text: pdfium.PdfTextPage, index: int, char: str, view: pdfium.PdfMatrix
) -> Piece | None:
    """None for one that is set at an angle, as a watermark's are."""
    matrix, box, x, y = raw.FS_MATRIX(), raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetLooseCharBox(text, index, box)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    forward, rise = view.on_point(matrix.a, matrix.b)
    size = abs(raw.FPDFText_GetFontSize(text, index) * view.on_point(matrix.c, matrix.d)[1])
    left, base = view.on_point(x.value, y.value)
    right = max(view.on_point(box.left, box.top)[0], view.on_point(box.right, box.bottom)[0])
    if abs(rise) >= 0.1 * forward or not size or not math.isfinite(size + left + base + right):
        return None
    if unicodedata.east_asian_width(char) == "W":  # PDFium may give only the width of its ink.
        right = max(right, left + 0.95 * size)
    return Piece(left, base - 0.8 * size, right, base + 0.2 * size, char)


def _runs_on(piece: Piece, letter: Piece, space: str) -> bool:
    if not space:
        widest = 0.12
    elif len(piece.text) == 1 and names.is_cjk(piece.text + letter.text):
        widest = 2.1  # 王  明 is padded to the width of a longer name.
    else:
        widest = 1.2 if space == "\u3000" else 0.7
    gap = (letter.left - piece.right) / piece.height
    return abs(letter.y - piece.y) < 0.3 * piece.height and -1.1 < gap < widest


def _plain(text: str) -> str:
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore").translate(_RADICALS)
    return names.tidy(_LOOKALIKE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text))
