"""The demo class."""

from goodguess.classroom.demo import CAST, portrait
from goodguess.text import t
from goodguess.web.classroom.attendance.services import membership
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.models import Course, Enrolment, Student
from goodguess.web.classroom.students.services import photos
from goodguess.web.shared.db import writing
from goodguess.web.shared.preferences import recall, remember

# The class is known by its key, since its name changes with the language and can be edited.
PREFERENCE = "classroom.demo"


def load_demo() -> Course:
    """The demo class, made now in the current language unless it is already there."""
    if course := _existing():
        return course
    # Drawing is slow, and no other write should wait for it.
    faces = [portrait(pupil.look) for pupil in CAST]
    with writing():
        return _existing() or _create(faces)


def _existing() -> Course | None:
    return courses.current().filter(pk=recall(PREFERENCE, 0)).first()


def _create(faces: list[bytes]) -> Course:
    course = Course.objects.create(name=courses.free_name(t("Demo class")))
    for position, (pupil, face) in enumerate(zip(CAST, faces, strict=True), 1):
        # The letter keeps these apart from a school's numbers, by which imports match students.
        number = f"D{position:03}"
        student = Student.objects.create(name=pupil.name, number=number, photo=photos.store(face))
        Enrolment.objects.create(course=course, student=student, position=position)
    membership.join(list(course.members()))
    remember(PREFERENCE, course.pk)
    return course
