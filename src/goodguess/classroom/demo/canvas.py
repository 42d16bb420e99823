"""Paints shapes with Pillow. It has no antialiasing, so we paint large and then shrink."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageColor, ImageDraw

from goodguess.classroom.demo.shapes import Shape

WIDTH, HEIGHT = 480, 600
OVERSAMPLING = 3
PIXELS_PER_UNIT = 2 * OVERSAMPLING

INK = "#2b1d1c"
WHITE = "#fffdf8"
WARMTH = "#c8552f"  # Mixed into the shadows on skin.


def mix(colour: str, other: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def shade(colour: str, depth: float = 0.2) -> str:
    """Shadows lean to plum: black would turn skin grey."""
    return mix(colour, "#3d1020", depth)


class Canvas:
    def __init__(self, background: str) -> None:
        self._image = Image.new("RGB", (WIDTH * OVERSAMPLING, HEIGHT * OVERSAMPLING), background)
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def fill(self, colour: str, *shapes: Shape, opacity: float = 1) -> None:
        ink = (*ImageColor.getrgb(colour), round(255 * opacity))
        for shape in shapes:
            self._pen.polygon(_pixels(shape), ink)

    def line(self, colour: str, width: float, *shapes: Shape) -> None:
        thickness = round(width * PIXELS_PER_UNIT)
        for shape in shapes:
            pixels = _pixels(shape)
            self._pen.line(pixels, colour, thickness)
            for joint in pixels:
                self._pen.circle(joint, (thickness - 1) / 2, colour)

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        """Keep only what is painted within `shape`."""
        before = self._image.copy()
        yield
        outside = Image.new("1", before.size, 1)
        ImageDraw.Draw(outside).polygon(_pixels(shape), 0)
        self._image.paste(before, mask=outside)

    def jpeg(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(OVERSAMPLING).save(file, "JPEG", quality=92, subsampling=0)
        return file.getvalue()


def _pixels(shape: Shape) -> list[tuple[float, float]]:
    middle = WIDTH * OVERSAMPLING / 2
    return [(middle + p.real * PIXELS_PER_UNIT, p.imag * PIXELS_PER_UNIT) for p in shape.trace()]
