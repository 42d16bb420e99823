import hashlib

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from goodguess.web.classroom.models import Photo
from goodguess.web.classroom.students.services import photos, students
from goodguess.web.classroom.trash.services import deleting
from goodguess.web.shared.db import writing
from tests.portraits import portrait


def test_a_photo_goes_with_its_last_use_and_in_the_same_transaction(physics):
    ada, bao = (member.student for member in physics.members()[:2])
    shared = ada.photo
    students.set_photo(bao, shared)
    students.set_photo(ada, "")
    assert photos.read(shared) == portrait(0)
    with pytest.raises(ZeroDivisionError), writing():  # noqa: PT012
        students.set_photo(bao, "")
        assert photos.read(shared) is None
        raise ZeroDivisionError
    assert photos.read_many([shared, ""]) == {shared: portrait(0)}


def test_only_what_no_table_points_to_is_unused(physics):
    deleting.delete_student(physics.members().first())
    physics.tray.create(photo=photos.store(b"in the tray"))
    wanted = set(Photo.objects.values_list("digest", flat=True))
    photos.store(b"left by a killed import")
    photos.release_unused()
    assert set(Photo.objects.values_list("digest", flat=True)) == wanted
    assert len(wanted) == 7


def test_many_files_are_stored_a_few_at_a_time_and_only_once(db, tmp_path):
    jpegs = [bytes([n]) * (photos.BATCH_BYTES // 2) for n in range(5)]
    files = {tmp_path / f"{hashlib.sha256(jpeg).hexdigest()}.jpg": jpeg for jpeg in jpegs}
    for file, jpeg in files.items():
        file.write_bytes(jpeg)
    with CaptureQueriesContext(connection) as queries:
        photos.store_files(files)
        photos.store_files(files)
    assert sum(query["sql"].startswith("INSERT") for query in queries) == 3
    assert sorted(photos.read_many(file.stem for file in files).values()) == jpegs
