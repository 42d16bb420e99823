"""The pictures of a PDF's page, turned and cropped as they are shown."""

import ctypes
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO

import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.formats.pdf.shapes import Box
from goodguess.classroom.roster.photos import normalize
from goodguess.text import BadInput

_SMALLEST = 14  # Points. Anything less is an icon or a rule.
_LONGEST_SIDE = 2 * normalize.LONGEST_SIDE  # With room for a crop.
_CLIP_POINTS = 200
_CAMERA_PIXELS = 3_000_000


@dataclass(frozen=True)
class Placed:
    image: pdfium.PdfImage
    matrix: pdfium.PdfMatrix
    shown: Box


def portraits(page: pdfium.PdfPage, view: pdfium.PdfMatrix) -> Iterator[Placed]:
    """The images whose shape and size could be a portrait's: no banners, backgrounds or scans."""
    sheet = Box(*view.on_rect(*page.get_bbox()))
    # The matrix and the clip in force at each depth of forms within forms.
    outer = [(view, sheet)]
    for item in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM]):
        parent, clip = outer[item.level]
        matrix, clip = item.get_matrix().multiply(parent), _clipped(item, parent, clip)
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            outer[item.level + 1 :] = [(matrix, clip)]
            continue
        shown = _shared(Box(*matrix.on_rect(0, 0, 1, 1)), clip)
        if (
            min(shown.width, shown.height) >= _SMALLEST
            and 0.4 < shown.width / shown.height < 1.85
            and shown.width * shown.height < 0.6 * sheet.width * sheet.height
        ):
            yield Placed(item, matrix, shown)


def png(placed: Placed, name: str) -> bytes:
    image = _decoded(placed.image, name)
    a, b, c, d, _, _ = placed.matrix.get()
    # An image's first row is at the top of its unit square, where y is 1.
    rightwards, downwards = a, -d
    if abs(b) > abs(a):
        image, rightwards, downwards = image.transpose(Image.Transpose.TRANSPOSE), -c, b
    if rightwards < 0:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if downwards < 0:
        image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    whole, shown = Box(*placed.matrix.on_rect(0, 0, 1, 1)), placed.shown
    x, y = image.width / whole.width, image.height / whole.height
    left, top = round((shown.left - whole.left) * x), round((shown.top - whole.top) * y)
    width, height = max(1, round(shown.width * x)), max(1, round(shown.height * y))
    file = BytesIO()
    image.crop((left, top, left + width, top + height)).save(file, "PNG", compress_level=1)
    return file.getvalue()


def _decoded(item: pdfium.PdfImage, name: str) -> Image.Image:
    """Rendered rather than extracted, so that its mask and colour space are applied."""
    try:
        width, height = item.get_px_size()
        if width * height > _CAMERA_PIXELS and (small := _small_jpeg(item)):
            return small
        if width * height > limits.PIXELS:
            raise BadInput(
                "{file} has more than {limit} megapixels, which is the limit.",
                file=name,
                limit=limits.PIXELS // 1_000_000,
            )
        scale = _LONGEST_SIDE / max(width, height, _LONGEST_SIDE)
        size = math.ceil(width * scale), math.ceil(height * scale)
        item.set_matrix(pdfium.PdfMatrix().scale(*size))
        bitmap = item.get_bitmap(render=True, scale_to_original=False)
        image: Image.Image = bitmap.to_pil().convert("RGBA")
        if image.getbbox():  # PDFium draws nothing for data that it cannot decode.
            return image
    except pdfium.PdfiumError:
        pass
    raise BadInput("{file} is damaged, or is not a photo.", file=name)


def _small_jpeg(item: pdfium.PdfImage) -> Image.Image | None:
    """A camera's photo at a fraction of its size, which is far quicker. Any mask is left off."""
    if item.get_filters(skip_simple=True) != ["DCTDecode"]:
        return None
    with suppress(OSError, SyntaxError, ValueError):
        image = Image.open(BytesIO(item.get_data(decode_simple=True)), formats=["JPEG"])
        limit = limits.PIXELS if image.info.get("progressive") else limits.JPEG_PIXELS
        if image.mode in ("RGB", "L") and image.width * image.height <= limit:
            shrink = max(1, max(image.size) // normalize.LONGEST_SIDE)
            image.draft(None, (max(1, image.width // shrink), max(1, image.height // shrink)))
            return image.convert("RGB")
    return None


def _clipped(item: pdfium.PdfObject, parent: pdfium.PdfMatrix, box: Box) -> Box:
    clip = raw.FPDFPageObj_GetClipPath(item)
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        points = []
        for index in range(min(_CLIP_POINTS, raw.FPDFClipPath_CountPathSegments(clip, path))):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
            points.append(parent.on_point(x.value, y.value))
        if 0 < len(points) < _CLIP_POINTS:
            xs, ys = zip(*points, strict=True)
            box = _shared(box, Box(min(xs), min(ys), max(xs), max(ys)))
    return box


def _shared(a: Box, b: Box) -> Box:
    return Box(
        max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom)
    )
