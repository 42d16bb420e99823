"""The cast of the classroom tests."""

import itertools
from random import Random

import pytest
from django.utils import timezone

from goodguess.classroom.practice import Rung
from goodguess.classroom.roster.files import collect
from goodguess.classroom.roster.types import Choices, Notes
from goodguess.classroom.sampling import Status
from goodguess.web.classroom.attendance.services import corrections, leave, membership, roll
from goodguess.web.classroom.check_in.services import arriving, running
from goodguess.web.classroom.courses.services import courses
from goodguess.web.classroom.imports.services import importing, reading
from goodguess.web.classroom.imports.services.import_targets import Target
from goodguess.web.classroom.in_class.services import groups, seating
from goodguess.web.classroom.models import (
    Course,
    Enrolment,
    Introduction,
    Phone,
    Student,
    Timetable,
)
from goodguess.web.classroom.names.services import learning
from goodguess.web.classroom.portraits.services import links
from goodguess.web.classroom.students.services import photos, students, tray
from tests.files import write_files
from tests.portraits import portrait
from tests.sounds import sound
from tests.web.classroom.stored import remember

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
        membership.join(list(course.members()))
        return course

    return make


@pytest.fixture
def physics(make_class):
    """Six students, each with a photo."""
    return make_class("Physics 101")


@pytest.fixture
def lived_in(physics):
    """Physics 101 with a row in every table. Ada, its first student, has a part in each."""
    ada, bao, cyrus, *_ = physics.members()
    tray.give_new(ada, portrait(40))
    physics.tray.create(photo=photos.store(portrait(41)), file_name="IMG_1.jpg")
    students.edit(ada.student, students.Details("Ada Okafor", "00417", "okafor@x.example"))
    students.set_notes(ada.student, Notes("oh-KAH-for", "Okafor rows"))
    remember(Student.objects.filter(pk=ada.student_id), right=3, wrong=1)
    now, today = timezone.now(), timezone.localdate()
    corrections.correct(ada, roll.start_full(physics, today).pk, Status.LATE, "Okafor’s bus")
    check_in = running.start(physics, None)
    for key, typed in (("1", "okafor@x.example"), ("2", "Okafor")):
        arriving.arrive(check_in, Phone(key=key * 64), now, typed)
    leave.enter(ada, today, today, "E:Sick leave")
    physics.aliases.create(key="a" * 64, enrolment=ada)
    physics.mark_imports.create(step="a", marks=0, lessons=[], notes={}, dated=[])
    links.start(physics)
    Introduction.objects.create(student=ada.student, wav=sound(b"her accepted voice"))
    for key, whose in (("1", ada), ("2", None)):
        sent = {"jpeg": portrait(42), "wav": sound(b"her waiting voice!")}
        physics.offers.create(key=key * 64, enrolment=whose, typed="Okafor", **sent)
    physics.cold_calls.create(enrolment=ada, round=1)
    groups.make(physics, True, 2, Random(1))
    seating.fill(physics, None)
    Timetable.objects.create(course=physics, meetings=[[now.isoformat()] * 2])
    question = physics.quiz_games.create().questions.create(
        round=1, student=bao.student, passed_over=ada.student
    )
    for slot, member in enumerate(physics.members()[1:4], 1):
        question.choices.create(slot=slot, student=member.student)
    sitting = physics.sittings.create(started=now, reviews=[], new=[ada.student_id, bao.student_id])
    step = {"rung": Rung.RECALL, "asked": now, "answered": now, "right": False}
    sitting.steps.create(student=bao.student, typed="Ada Okafor", mistaken_for=ada.student, **step)
    sitting.steps.create(student=ada.student, **step)
    learning.Learning(physics).rate(ada.student_id, right=True, slipped=False)
    learning.set_twins(physics, ada.student_id, cyrus.student_id, True)
    return physics


@pytest.fixture
def take(db, tmp_path, monkeypatch):
    """Imports a list or some files, with no worker. Gives the first class's counts that are not 0.

    `take.plan` is what the last import did.
    """
    counter = itertools.count()

    def run(files, name="Art", answers=None, **target):
        folder = tmp_path / f"import-{next(counter)}"
        paths = write_files(folder / "in", files if isinstance(files, dict) else {"a.csv": files})
        with monkeypatch.context() as patch:
            patch.setattr(reading, "_run_gently", lambda job, *_: job())
            roster = reading.read(collect.sources(paths), folder, Choices(), courses.find(name))
        run.plan = importing.apply(Target(name, **target), roster, answers)
        first, *_ = run.plan.classes.values()
        return {key: count for key, count in first.counts().items() if count}

    return run
