import random
import sys
from io import BytesIO

import pillow_heif
import pytest
from PIL import ExifTags, Image

from goodguess.classroom.roster import limits
from goodguess.classroom.roster.photos import normalize
from goodguess.classroom.roster.types import Source
from goodguess.text import BadInput
from tests.portraits import portrait, whose


@pytest.fixture
def prepare(tmp_path):
    def run(content):
        (tmp_path / "file").write_bytes(content)
        return normalize.prepare(Source("ada.jpg", tmp_path / "file"))

    return run


def saved(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def heic():
    file = BytesIO()
    pillow_heif.from_pillow(Image.open(BytesIO(portrait(21)))).save(file)
    return file.getvalue()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_photo_comes_out_upright_small_and_without_metadata(prepare, format):
    on_its_side = Image.new("RGB", (1600, 1200), "red")
    on_its_side.paste("white", (0, 0, 400, 1200))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Secret Studio"
    stored = prepare(saved(on_its_side, format, exif=exif, comment=b"Secret"))
    image = Image.open(BytesIO(stored))
    assert image.size == (600, 800)
    assert min(image.getpixel((300, 50))) > 240
    assert not image.getexif()
    assert b"Secret" not in stored


@pytest.mark.parametrize(
    ("mode", "format"),
    [("CMYK", "JPEG"), ("P", "GIF"), ("RGBA", "PNG"), ("RGB", "BMP"), ("RGB", "AVIF")],
)
def test_colours_survive_any_mode(prepare, mode, format):
    image = Image.open(BytesIO(portrait(21))).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert whose(prepare(saved(image, format))) == 21


def test_transparency_is_white_and_16_bits_are_scaled(prepare):
    clear = Image.open(BytesIO(prepare(saved(Image.new("LA", (9, 9)), "PNG"))))
    grey = Image.open(BytesIO(prepare(saved(Image.new("I;16", (9, 9), 32768), "PNG"))))
    assert (clear.getpixel((4, 4))[0], grey.getpixel((4, 4))[0]) == (255, 128)


def test_a_stored_photo_is_not_encoded_again_but_trailing_data_is_dropped(prepare):
    stored = prepare(portrait(3, format="PNG"))
    assert prepare(stored) == stored
    assert b"Secret" not in prepare(stored + b"Secret\xff\xd9")


def test_heic_is_read_with_the_extra(prepare):
    assert whose(prepare(heic())) == 21


def test_without_the_extra_heic_says_how_to_get_it(prepare, monkeypatch):
    content = heic()
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(BadInput, match=r"ada\.jpg .* pip install pillow-heif"):
        prepare(content)
    monkeypatch.setattr(sys, "frozen", True, raising=False)  # A bundle has no pip.
    with pytest.raises(BadInput, match=r"ada\.jpg .* Save it as a JPEG\.$"):
        prepare(content)


def test_too_many_pixels_are_refused_before_decoding(prepare):
    header = saved(Image.new("1", (8000, limits.PIXELS // 8000 + 1)), "PNG")[:100]
    with pytest.raises(BadInput, match="50 megapixels"):
        prepare(header)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "GIF", "WEBP", "TIFF"])
@pytest.mark.filterwarnings("ignore")
def test_a_mangled_picture_is_a_photo_or_bad_input(prepare, format):
    chance = random.Random(format)
    for _ in range(30):
        content = bytearray(portrait(1, size=(20, 20), format=format))
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            outcome = Image.open(BytesIO(prepare(bytes(content)))).format
        except BadInput as error:
            outcome = str(error)
        assert outcome.startswith(("JPEG", "ada.jpg"))
