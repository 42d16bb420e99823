"""`goodguess class import` is killed, mostly as it writes."""

import hashlib
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.files import write_files
from tests.portraits import portrait

SIZE = 60
PHOTOS = """
SELECT photo FROM classroom_student
LEFT JOIN classroom_enrolment ON student_id = classroom_student.id
LEFT JOIN classroom_course ON course_id = classroom_course.id
WHERE classroom_course.name = ? OR course_id IS NULL
"""


def roster(folder, number):
    """Each round's class has names and photos that no other has."""
    ids = [f"{number + 1}{index:04}" for index in range(SIZE)]
    listed = "id,name\n" + "".join(f"{each},Student {each}\n" for each in ids)
    size = (80 + number % 50, 100 + number // 50)
    photos = {f"{each}.jpg": portrait(index, size) for index, each in enumerate(ids)}
    write_files(folder, {"list.csv": listed, **photos})
    return folder


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def living(group):
    """The processes of a group. One that has ended but is not yet reaped does not count."""
    found = []
    for file in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, its_group = file.read_text().rpartition(")")[2].split()[:3]
        except (OSError, ValueError):
            continue
        if int(its_group) == group and state != "Z":
            found.append(file.parent.name)
    return found


def kill_an_import(server, name, folder, random, phase):
    scratch, count = server.home, "SELECT count(*) FROM classroom_photo"
    stored, read = server.query(count), len(list(scratch.glob("*/photos")))
    importer = subprocess.Popen(
        [*server.command, "class", "import", name, folder],
        env=server.environment,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    )

    def due():
        if phase == "reading":
            return len(list(scratch.glob("*/photos"))) > read
        return server.query(count) != stored  # The rows are written just after the photos.

    wait_for(lambda: due() or importer.poll() is not None)
    time.sleep(random.uniform(0, 0.002 if phase == "photos" else 0.06))  # Any moment must do.
    importer.kill()
    assert importer.wait() in (0, -9)
    wait_for(lambda: not living(importer.pid))


def size_of_class(server, name):
    """Also checks each photo, and that no student is outside a class."""
    photos = [photo for (photo,) in server.query(PHOTOS, name)]
    for photo in photos:
        ((content,),) = server.query("SELECT jpeg FROM classroom_photo WHERE digest = ?", photo)
        assert hashlib.sha256(content).hexdigest() == photo
    assert bool(server.query("SELECT 1 FROM classroom_course WHERE name = ?", name)) == bool(photos)
    return len(photos)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="looks for workers in /proc")
def test_the_class_is_whole_or_absent_and_a_second_import_works(server, rounds, tmp_path):
    outcomes = Counter()
    for number, random in enumerate(rounds):
        name, folder = f"Class {number}", roster(tmp_path / str(number), number)
        phase = ("rows", "photos", "reading", "rows")[number % 4]
        kill_an_import(server, name, folder, random, phase)
        assert server.query("PRAGMA integrity_check") == [("ok",)]
        size = size_of_class(server, name)
        assert size in (0, SIZE)
        outcomes[phase, size] += 1
        again = server.run("class", "import", name, folder)
        assert again.returncode == 0, again.stderr
        assert size_of_class(server, name) == SIZE
        assert not list(server.home.glob("*/photos"))  # The killed one's files are cleared.
    print(outcomes)
