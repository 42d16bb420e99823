"""The cast of the classroom tests."""

import pytest

from goodguess.web.classroom.models import Course, Enrolment, Student
from goodguess.web.classroom.services import photos
from tests.portraits import portrait

NAMES = ["Ada Okafor", "Bao Yilmaz", "Cyrus Whitlock", "王芳", "Elif Raman", "<b>Finn</b> O'Rourke"]


@pytest.fixture
def make_class(db):
    """make_class("Art", 40, with_photos=2): the cast, then "Student 7" and so on."""

    def make(name, size=6, with_photos=None):
        course = Course.objects.create(name=name)
        for index in range(size):
            pictured = with_photos is None or index < with_photos
            student = Student.objects.create(
                name=NAMES[index] if index < len(NAMES) else f"Student {index + 1}",
                number=f"{417 + index:05}",
                photo=photos.store(portrait(index)) if pictured else "",
            )
            Enrolment.objects.create(course=course, student=student, position=index)
        return course

    return make


@pytest.fixture
def physics(make_class):
    """Six students, each with a photo."""
    return make_class("Physics 101")
