"""From any picture to the photo that is stored: an upright, small JPEG with no metadata."""

import re
import subprocess
import sys
import threading
from contextlib import nullcontext, suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.tables import cell_types
from goodguess.classroom.roster.types import Source
from goodguess.text import BadInput

LONGEST_SIDE = 800
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(avi[fs]|he|mif1|msf1)",
    re.DOTALL,
)
_HEIC = re.compile(rb"....ftyp(he|m[is]f1(?!.*avif))", re.DOTALL)
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "TIFF", "BMP", "AVIF")
# Pictures that take much memory to decode take turns.
_LARGE = 13_000_000
_one_large_at_a_time = threading.Lock()

# The limits here are checked before decoding, and are stricter than Pillow's own.
Image.MAX_IMAGE_PIXELS = None


def is_picture(source: Source) -> bool:
    """A file that is only named like a picture counts too, and is later reported as broken."""
    return bool(_SIGNATURE.match(source.head(32)) or cell_types.PHOTO_FILE.search(source.name))


def prepare(source: Source) -> bytes:
    if source.path.stat().st_size > limits.PHOTO_BYTES:
        raise limits.too_large(source.name, limits.PHOTO_BYTES)
    formats = _heic(source) if _HEIC.match(source.head(32)) else _FORMATS
    try:
        with Image.open(source.path, formats=formats) as image:
            return _convert(image, source)
    except BadInput:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        raise BadInput("{file} is damaged, or is not a photo.", file=source.name) from error


def _heic(source: Source) -> tuple[str, ...]:
    try:
        import pillow_heif
    except ImportError:
        if getattr(sys, "frozen", False):
            raise BadInput(
                "{file} is a HEIC photo, which the portable Goodguess cannot read. Save it as a "
                "JPEG.",
                file=source.name,
            ) from None
        raise BadInput(
            "{file} is a HEIC photo, which needs the extra goodguess[heic]. Save it as a JPEG, or "
            "run: {command}",
            file=source.name,
            command=subprocess.list2cmdline(
                [sys.executable, "-m", "pip", "install", "pillow-heif"]
            ),
        ) from None
    pillow_heif.register_heif_opener(thumbnails=False)
    return ("HEIF",)


def _convert(image: Image.Image, source: Source) -> bytes:
    pixels = image.width * image.height
    scales = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    limit = limits.JPEG_PIXELS if scales else limits.PIXELS
    if pixels > limit:
        raise BadInput(
            "{file} has more than {limit} megapixels, which is the limit.",
            file=source.name,
            limit=limit // 1_000_000,
        )
    with _one_large_at_a_time if pixels > _LARGE and not scales else nullcontext():
        if _is_stored_form(image):
            image.load()
            # Encoding it again would lose a little each time that a class is exported and read.
            if (content := source.path.read_bytes()).find(b"\xff\xd9") == len(content) - 2:
                return content
        shrink = LONGEST_SIDE / max(*image.size, LONGEST_SIDE)
        image.draft(None, (max(1, int(image.width * shrink)), max(1, int(image.height * shrink))))
        small = _on_white(_shrunk(image))
    file = BytesIO()
    Image.frombytes("RGB", small.size, small.tobytes()).save(file, "JPEG", quality=86)
    return file.getvalue()


def _is_stored_form(image: Image.Image) -> bool:
    segments = [(name, len(data)) for name, data in getattr(image, "applist", ())]
    plain = image.format == "JPEG" and image.mode == "RGB" and segments == [("APP0", 14)]
    return plain and max(image.size) <= LONGEST_SIDE and not image.info.get("progressive")


def _shrunk(image: Image.Image) -> Image.Image:
    """At the stored size, and upright."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    elif image.mode not in ("RGB", "RGBA", "L", "CMYK") or "transparency" in image.info:
        image = image.convert("RGBA")
    if image.mode == "RGBA" and image.width * image.height > _LARGE:
        # Smooth scaling would first make a full-size copy with the alpha multiplied in.
        image.thumbnail((3 * LONGEST_SIDE,) * 2, Image.Resampling.NEAREST, reducing_gap=None)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    with suppress(Exception):  # Damaged metadata does not spoil the picture.
        return ImageOps.exif_transpose(image)
    return image


def _on_white(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
    return image.convert("RGB")
