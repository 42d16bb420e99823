"""However a class changes from week to week, no face and no mark ends on another child."""

from dataclasses import dataclass, field
from random import Random

import pytest
from django.utils import timezone

from goodguess.classroom.sampling import Status
from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.models import Attendance, Course, Student
from goodguess.web.classroom.students.services import students
from tests.portraits import portrait
from tests.web.classroom.stored import portrait_index

pytestmark = pytest.mark.slow
GIVEN = """Ada Bao Cleo Dara Elif Finn Gwen Hamid Imogen Jonah Keanu Lena Malik Nadia Omar Petra
    Rita Sunil Talia Uma Vera Wen Yusuf Zoë""".split()  # noqa: SIM905
# There are few, so that a joiner often shares one with a leaver.
FAMILY = ["Okafor", "Raman", "Voss", "Novak", "Moreno"]
WEEKS = 5


@dataclass
class Child:
    face: int
    name: str
    own_number: int
    earlier_names: list[str] = field(default_factory=list)


class School:
    def __init__(self, seed, numbers, photos):
        self.random, self.numbers, self.photos = Random(seed), numbers, photos
        self.given = self.random.sample(GIVEN, len(GIVEN))
        self.everyone, self.listed, self.old_photos = [], [], {}
        for _ in range(8):
            self.admit()

    def admit(self):
        name = f"{self.given.pop()} {self.random.choice(FAMILY)}"
        child = Child(len(self.everyone), name, self.random.randrange(100_000, 999_999))
        self.everyone.append(child)
        self.listed.insert(self.random.randint(0, len(self.listed)), child)

    def pass_a_week(self):
        random = self.random
        for child in random.sample(self.listed, random.randint(0, 2)):
            self.listed.remove(child)
        for child in random.sample(self.listed, random.randint(0, 1)):
            child.earlier_names.append(child.name)
            child.name = random.choice([f"{child.name}-Diaz", f"{child.name.split()[0]} Whitlock"])
        for _ in range(random.randint(0, 2)):
            self.admit()
        if random.random() < 0.2:
            random.shuffle(self.listed)

    def files(self):
        rows, photos = ["name" if self.numbers == "none" else "id,name"], {}
        for line, child in enumerate(self.listed, 1):
            number = {"own": child.own_number, "afresh": 70300 + line, "rows": line}.get(
                self.numbers
            )
            rows.append(f"{number},{child.name}" if number else child.name)
            stem = {"name": child.name, "number": number, "line": line}[self.photos]
            photos[f"{stem}.jpg"] = portrait(child.face)
        # The first week's photos may come again unchanged, or none may come.
        self.old_photos = self.old_photos or photos
        if len(self.everyone) > 8 or self.old_photos != photos:
            photos = self.random.choice([photos, self.old_photos, {}])
        return {"list.csv": "\n".join(rows), **photos}

    def called(self, name):
        return next(c for c in self.everyone if name in (c.name, *c.earlier_names))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("numbers", "photos"),
    [
        ("none", "name"),
        ("none", "line"),
        ("own", "number"),
        ("own", "line"),
        ("afresh", "number"),
        ("afresh", "name"),
        ("rows", "number"),
    ],
)
@pytest.mark.sqlite
def test_no_face_or_mark_ends_on_another_child(take, seed, numbers, photos):
    school, had_a_face = School(f"{seed} {numbers} {photos}", numbers, photos), set()
    for _ in range(WEEKS):
        take(school.files())
        art = Course.objects.get()
        present = art.members().filter(missing=False)
        assert [each.student.name for each in present] == [child.name for child in school.listed]
        for student in Student.objects.all():
            allowed = [school.called(student.name).face] + [None] * (student.pk not in had_a_face)
            assert portrait_index(student.photo) in allowed
        for name, note in Attendance.objects.exclude(note="").values_list(
            "enrolment__student__name", "note"
        ):
            assert note == str(school.called(name).face)
        # Only a child who was renamed, and has no number of their own, may have a second record.
        renames = sum(len(child.earlier_names) for child in school.everyone) * (numbers != "own")
        assert Student.objects.count() <= len(school.everyone) + renames

        had_a_face |= set(Student.objects.exclude(photo="").values_list("pk", flat=True))
        lesson = roll.start_full(art, timezone.localdate(), getattr(art.lessons.last(), "pk", 0))
        for each in present:
            note = school.called(each.student.name).face
            lesson.roll.filter(enrolment=each).update(status=Status.ABSENT, note=note)
        if school.random.random() < 0.5:
            students.archive(art, [each.pk for each in art.members() if each.missing])
        school.pass_a_week()
