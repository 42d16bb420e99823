from io import BytesIO
from zipfile import ZipFile

import pytest

from goodguess import home
from goodguess.web.classroom.models import Course, Student
from goodguess.web.classroom.services import exports, photos, students


@pytest.mark.parametrize("digest", ["../holiday", "{home}/holiday", "a" * 300, "nul\0"])
def test_a_digest_from_a_restored_database_reaches_no_other_file(
    db, django_capture_on_commit_callbacks, digest
):
    photos.folder().mkdir(parents=True, exist_ok=True)
    private = home.folder() / "holiday.jpg"
    private.write_bytes(b"not a student")
    course = Course.objects.create(name="Physics")
    student = Student.objects.create(name="Ada Okafor", photo=digest.format(home=home.folder()))
    students.enrol(course, student)

    exported = ZipFile(BytesIO(exports.build(course, "roster")))
    assert not [name for name in exported.namelist() if name.endswith(".jpg")]
    with django_capture_on_commit_callbacks(execute=True):
        students.set_photo(student, "")
    assert private.exists()
