from functools import cache

import pytest

from goodguess.classroom.demo import portrait
from goodguess.text import speaking
from goodguess.web.classroom.courses.services import demo
from goodguess.web.classroom.courses.services.demo import load_demo
from goodguess.web.classroom.models import Course, Student
from goodguess.web.classroom.students.services import photos

pytestmark = pytest.mark.slow
pytestmark = pytest.mark.django_db
drawn_once = cache(portrait)


@pytest.fixture(autouse=True)
def _draw_each_face_once(monkeypatch):
    monkeypatch.setattr(demo, "portrait", drawn_once)


def test_every_student_has_a_number_and_a_photo_of_their_own():
    course = load_demo()
    students = [member.student for member in course.members()]
    assert (course.name, students[0].name) == ("Demo class", "Amara Okafor")
    assert len({student.number for student in students}) == 24
    assert len({photos.read(student.photo) for student in students}) == 24


def test_in_chinese_the_names_are_chinese():
    with speaking("zh-hans"):
        course = load_demo()
    assert (course.name, course.members()[0].student.name) == ("示例班级", "安雨晴")


def test_loading_again_opens_the_same_class_in_any_language_and_under_any_name():
    course = load_demo()
    Course.objects.update(name="Practice")
    with speaking("zh-hans"):
        assert load_demo() == course
    assert Student.objects.count() == 24


def test_a_deleted_demo_class_is_made_again():
    load_demo().delete()
    own = Course.objects.create(name="Physics")
    assert load_demo() != own
    assert load_demo().members().count() == 24


def test_a_teachers_class_of_the_same_name_is_left_alone():
    own = Course.objects.create(name="Demo class")
    assert load_demo().name == "Demo class 2"
    assert not own.members()


def test_a_second_click_during_the_drawing_makes_no_second_class(monkeypatch):
    def draw_and_click_again(look):
        monkeypatch.setattr(demo, "portrait", drawn_once)
        load_demo()
        return drawn_once(look)

    monkeypatch.setattr(demo, "portrait", draw_and_click_again)
    assert load_demo() == Course.objects.get()
