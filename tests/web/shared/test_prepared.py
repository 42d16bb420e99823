from datetime import date
from decimal import Decimal

import pytest
from django.forms import model_to_dict
from django.utils import timezone

from goodguess.web.classroom.models import Course, Deletion, Lesson
from goodguess.web.shared.prepared import Prepared, insert, update

pytestmark = pytest.mark.django_db
LESSONS = Prepared(lambda keys: Lesson.objects.filter(pk__in=keys))


def test_rows_are_written_and_read_as_the_orm_would():
    course, now = Course.objects.create(name="Art"), timezone.now()
    values = {"date": date(2026, 9, 14), "started": now, "share": Decimal("12.5"), "full": True}
    insert([Lesson(course=course, **values), Lesson(course=course, **values)])
    first, second = Lesson.objects.all()
    assert model_to_dict(first).items() >= values.items()
    assert [model_to_dict(each) for each in LESSONS.objects(first.pk, 999)] == [
        model_to_dict(first)
    ]
    second.full, second.seated = False, True
    update([second], "full")
    assert list(Lesson.objects.values_list("full", "seated")) == [(True, False), (False, False)]


def test_a_managers_rule_holds():
    course = Course.objects.create(name="Art")
    lesson = course.lessons.create(date=date(2026, 9, 14), share=30)
    assert LESSONS.objects(lesson.pk) == [lesson]
    Course.objects.update(deletion=Deletion.objects.create(newest_student=0))
    assert LESSONS.objects(lesson.pk) == []


def test_text_stays_text():
    name = "100% {0} ?'\"初一"
    course = Course.objects.create(name=name)
    named = Prepared(lambda names: Course.objects.filter(name__in=names).values_list("name", "pk"))
    assert (named.rows(name, "%"), named.rows()) == ([[name, course.pk]], [])
