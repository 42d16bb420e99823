"""Importing a class with 12-megapixel photos: `python -m benchmarks.importing`.

Method. A CSV list and a 4000×3000 JPEG for each student, each a different picture of about 3 MB
with a camera's rotation tag, are imported by `goodguess class import` into an empty, migrated data
folder. Time is the whole command's, on the wall clock. Memory is the peak of the summed resident
sets of the command and its worker, sampled every 20 ms.

The peer is the plain way to do only the photos of the smaller class with the same library: open,
turn upright, `thumbnail` and save, one after another. The exit status is 1 if a target is missed.
"""

import subprocess
import sys
import time
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PIL import ExifTags, Image, ImageOps

from tools.server import Server

SMALL, LARGE = 100, 1000


def camera_photo() -> bytes:
    size = (4000, 3000)
    shapes = [
        Image.effect_noise((40, 30), 70).resize(size, Image.Resampling.BICUBIC) for _ in "RGB"
    ]
    grain = Image.effect_noise(size, 40).convert("RGB")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    file = BytesIO()
    Image.blend(Image.merge("RGB", shapes), grain, 0.12).save(file, "JPEG", quality=90, exif=exif)
    return file.getvalue()


def write_class(folder: Path, size: int, photo: bytes) -> None:
    folder.mkdir()
    rows = "".join(f"{100000 + n},Pupil Number{chr(97 + n % 26)}\n" for n in range(size))
    (folder / "list.csv").write_text("id,name\n" + rows)
    # Changing the first steps of the quantisation table makes a new picture without encoding one.
    table = photo.index(b"\xff\xdb") + 5
    for n in range(size):
        steps = bytes([3 + n % 10, 2 + n // 10 % 10, 2 + n // 100])
        (folder / f"{100000 + n}.jpg").write_bytes(photo[:table] + steps + photo[table + 3 :])


def ours(folder: Path, home: Path) -> tuple[float, float]:
    data = Server(home)
    data.run("class", "list")
    command = [*data.command, "class", "import", "Class", str(folder)]
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(command, env=data.environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children()]))
        time.sleep(0.02)
    seconds = time.perf_counter() - started
    if data.query("SELECT count(*) FROM classroom_photo") != [(len(list(folder.glob("*.jpg"))),)]:
        sys.exit("Not every photo was stored.")
    return seconds, peak / 1e6


def peer(folder: Path) -> float:
    started = time.perf_counter()
    for path in folder.glob("*.jpg"):
        image = ImageOps.exif_transpose(Image.open(path))
        image.thumbnail((800, 800))
        image.save(BytesIO(), "JPEG", quality=86)
    return time.perf_counter() - started


def main() -> None:
    photo = camera_photo()
    with TemporaryDirectory() as scratch:
        results = {}
        for size in (SMALL, LARGE):
            write_class(Path(scratch, str(size)), size, photo)
            results[size] = ours(Path(scratch, str(size)), Path(scratch, f"home-{size}"))
            print(f"{size:5} students: {results[size][0]:5.1f} s, {results[size][1]:4.0f} MB")
        plain = peer(Path(scratch, str(SMALL)))
    (seconds, memory), (long_seconds, long_memory) = results.values()
    print(f"Plain Pillow on {SMALL} photos of {len(photo) / 1e6:.1f} MB: {plain:.1f} s")
    print(f"Ours is {plain / seconds:.1f}× as fast")
    print(f"{LARGE} against {SMALL}: {long_seconds / seconds:.1f}× the time", end=", ")
    print(f"{long_memory / memory:.2f}× the memory")
    sys.exit(not (seconds < 15 and long_seconds <= 13 * seconds and long_memory <= 2 * memory))


if __name__ == "__main__":
    main()
