from io import BytesIO

from PIL import Image

from goodguess.classroom.demo import CAST, portrait
from goodguess.classroom.roster.photos import copies
from tests.files import write_files


def saved_again(jpeg):
    image, file = Image.open(BytesIO(jpeg)), BytesIO()
    image.resize((image.width * 3 // 7, image.height * 3 // 7)).save(file, "JPEG", quality=50)
    return file.getvalue()


def test_a_photo_saved_smaller_and_worse_is_still_only_its_own_copy(tmp_path):
    faces = {f"{n}.jpg": portrait(pupil.look) for n, pupil in enumerate(CAST[:8])}
    new = write_files(tmp_path / "new", {name: saved_again(jpeg) for name, jpeg in faces.items()})
    stored = write_files(tmp_path / "stored", faces | {"7.jpg": b"damaged"})
    assert copies.find(new, stored, lambda: None) == {str(n): str(n) for n in range(7)}
