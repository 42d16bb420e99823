"""Stand-in photos: each index is its own flat colour, which survives resizing."""

from io import BytesIO

from PIL import Image


def colour(index):
    return (20 + index % 8 * 30, 20 + index // 8 % 8 * 30, 20 + index // 64 % 8 * 30)


def portrait(index, size=(80, 100), format="JPEG", **options):
    file = BytesIO()
    Image.new("RGB", size, colour(index)).save(file, format, **options)
    return file.getvalue()


def whose(photo):
    """The index that a portrait was made from."""
    image = Image.open(BytesIO(photo)).convert("RGB")
    middle = image.getpixel((image.width // 2, image.height // 2))
    red, green, blue = (round((channel - 20) / 30) for channel in middle)
    return red + 8 * green + 64 * blue
