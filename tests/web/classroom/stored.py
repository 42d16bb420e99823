"""What the tests of importing look at, and do, again and again."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from goodguess.web.classroom.attendance.services import corrections, history, roll
from goodguess.web.classroom.models import Course, Enrolment, Familiarity, Student
from goodguess.web.classroom.students.services import photos
from tests.portraits import whose


def listed(name="Art"):
    return [(m.student.number, m.student.name) for m in Course.objects.get(name=name).members()]


def classes():
    return {course.name: list(faces(course.name)) for course in Course.objects.all()}


def face(name):
    return portrait_index(Student.objects.get(name=name).photo)


def faces(name="Art"):
    members = Course.objects.get(name=name).members()
    return {member.student.name: portrait_index(member.student.photo) for member in members}


def in_tray(name="Art"):
    return sorted(portrait_index(row.photo) for row in Course.objects.get(name=name).tray.all())


def portrait_index(digest):
    return whose(photos.read(digest)) if digest else None


def member(name):
    return Enrolment.objects.get(student__name=name, left=None)


def mark(name, status):
    """In a new lesson of the student's class, today."""
    enrolment = member(name)
    latest = enrolment.course.lessons.last()
    lesson = roll.start_full(enrolment.course, timezone.localdate(), latest.pk if latest else 0)
    corrections.correct(enrolment, lesson.pk, status, None)


def marks(enrolment):
    return history.letters([enrolment.pk])[0].replace("-", "")


def preview(client, files, **fields):
    """Drops the files on the import page, and gives the preview's address."""
    url = client.post("/classes/import/", fields).json()["url"]
    contents = [each.encode() if isinstance(each, str) else each for each in files.values()]
    uploads = [SimpleUploadedFile("file", content) for content in contents]
    assert client.post(f"{url}files/", {"path": list(files), "file": uploads}).json() == {}
    assert client.post(f"{url}read/", {}).json() == {"redirect": url}
    return url


def remember(people, **values):
    """Sets what the teacher remembers of these students."""
    for student in people:
        Familiarity.objects.update_or_create(values, student=student)
