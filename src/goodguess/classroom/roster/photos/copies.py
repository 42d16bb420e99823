"""Recognising a photo that has been saved again, at another size or quality."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

SIDE = 16
# In levels out of 255: how far saving again moves a thumbnail's mean, and any one of its pixels.
MEAN_DRIFT = 3
PIXEL_DRIFT = 20


class _Thumbnail(NamedTuple):
    digest: str
    mean: float
    image: Image.Image


def find(new: Iterable[Path], stored: Iterable[Path], tick: Callable[[], None]) -> dict[str, str]:
    """For each new photo that is a copy of a stored one, both digests. Files are named by those."""
    known, found = list(_thumbnails(stored, tick)), {}
    for one in _thumbnails(new, tick):
        for other in known:
            if abs(one.mean - other.mean) <= MEAN_DRIFT and _are_alike(one.image, other.image):
                found[one.digest] = other.digest
    return found


def _thumbnails(files: Iterable[Path], tick: Callable[[], None]) -> Iterator[_Thumbnail]:
    for file in files:
        tick()
        # A restored database may hold anything, and what is no JPEG is a copy of nothing.
        with suppress(OSError), Image.open(file, formats=["JPEG"]) as image:
            image.draft("RGB", (8 * SIDE, 8 * SIDE))
            small = image.convert("RGB").resize((SIDE, SIDE), Image.Resampling.BILINEAR)
            yield _Thumbnail(file.stem, sum(ImageStat.Stat(small).mean) / 3, small)


def _are_alike(one: Image.Image, other: Image.Image) -> bool:
    return max(ImageChops.difference(one, other).tobytes()) <= PIXEL_DRIFT
