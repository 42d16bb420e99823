import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from goodguess.web.classroom.models import Course, PracticeStep, QuizQuestion, Review, Student
from goodguess.web.classroom.names.services import learning


@pytest.fixture
def clock(monkeypatch, settings):
    """A list that holds the time. Ten hours on, it is a new day here but not in UTC."""
    settings.TIME_ZONE = "Asia/Shanghai"
    now = [datetime(2026, 9, 7, 21, tzinfo=ZoneInfo("Asia/Shanghai"))]
    monkeypatch.setattr(timezone, "now", lambda: now[0])
    return now


@pytest.fixture
def move(post):
    def send(course, action, **body):
        response = post(f"/classes/{course.pk}/practise/{action}/", **body)
        assert response.status_code == 200, response.content
        return response.json()

    return send


def asked():
    return PracticeStep.objects.last()


def play(move, course, until=None):
    """Answers rightly until a step of this kind, or the end."""
    state = move(course, "start")
    while state["sitting"] and state["step"]["kind"] != until:
        step = asked()
        if step.offered:
            state = move(course, "pick", step=step.pk, slot=step.offered.index(step.student_id) + 1)
        else:
            action = "meet" if step.rung == "meet" else "type"
            state = move(course, action, step=step.pk, name=step.student.name)
    return state


def test_learning_follows_local_days_and_the_student(physics, move, client, clock):
    summary = play(move, physics)["summary"]
    assert [summary[key] for key in ("known", "due", "wait", "coming")] == [6, 0, 1, 6]
    play(move, physics)
    assert Review.objects.count() == 6
    assert {student.familiarity.p for student in Student.objects.all()} == {None}

    clock[0] += timedelta(hours=10)
    other = Course.objects.create(name="Art")
    other.enrolments.create(student=Student.objects.first())
    assert "1 of 1 known, 1 due today" in client.get(f"/classes/{other.pk}/progress/").text
    play(move, other)
    page = client.get(f"/classes/{physics.pk}/progress/").text
    assert "6 of 6 known, 5 due today" in page
    assert '<polyline points="0.0,100.0 50.0,0.0 100.0,0.0"' in page


@pytest.mark.parametrize("size", [1, 2])
def test_a_tiny_class_can_be_learned(make_class, move, size):
    summary = play(move, make_class("Tiny", 3, with_photos=size))["summary"]
    assert (summary["known"], summary["unpictured"]) == (size, 3 - size)


def test_an_open_question_gives_nothing_away(physics, move, client):
    for kind in ("photo", "name", "recall"):
        state = play(move, physics, until=kind)
        assert "/photos/" not in json.dumps(state)
        assert "person" not in state["step"]
    assert state["step"]["names"] == []
    assert client.get(state["step"]["photo"]).status_code == 200
    Student.objects.update(photo_hidden=True)
    assert client.get(state["step"]["photo"]).status_code == 404


def test_a_resent_answer_counts_once(physics, move):
    step = play(move, physics, until="recall")["step"]["id"]
    move(physics, "grade", step=step, knew=True)
    assert not Review.objects.exists()
    move(physics, "reveal", step=step)
    first = move(physics, "grade", step=step, knew=False)
    assert move(physics, "grade", step=step, knew=True) == first
    assert (first["summary"]["known"], Review.objects.count()) == (0, 1)


def test_a_mix_up_is_shown_and_can_be_twins(physics, move):
    play(move, physics, until="photo")
    step = asked()
    one, other = step.student_id, next(pk for pk in step.offered if pk != step.student_id)
    shown = move(physics, "pick", step=step.pk, slot=step.offered.index(other) + 1)["step"]
    assert (shown["person"]["id"], shown["other"]["id"]) == (one, other)
    assert learning.mix_ups(other) == {one: 1}
    assert move(physics, "twins", one=one, other=other, twins=True)["step"]["twins"]
    move(physics, "next")
    play(move, physics)
    later = PracticeStep.objects.filter(student=one, pk__gt=step.pk)
    offered = {pk for each in later for pk in each.offered}
    assert one in offered
    assert other not in offered
    assert move(physics, "twins", one=other, other=one, twins=False)["twins"] == []


def test_mix_ups_in_the_quiz_count(physics, post):
    post(f"/classes/{physics.pk}/quiz/ask/")
    question = QuizQuestion.objects.get()
    wrong = question.choices.exclude(student=question.student).first()
    post(f"/classes/{physics.pk}/quiz/answer/", question=question.pk, slot=wrong.slot)
    assert learning.mix_ups(wrong.student_id) == {question.student_id: 1}
    assert learning.mix_ups(question.student_id) == {wrong.student_id: 1}


@pytest.mark.parametrize("how", ["deleted", "hidden", "left"])
def test_a_student_can_go_in_mid_sitting(physics, move, how):
    play(move, physics, until="name")
    step = asked()
    student = Student.objects.filter(pk=step.student_id)
    if how == "deleted":
        student.delete()
    elif how == "hidden":
        student.update(photo_hidden=True)
    else:
        physics.enrolments.filter(student=step.student_id).update(left=timezone.localdate())
    assert move(physics, "pick", step=step.pk, slot=1)["step"] is None
    move(physics, "next")
    assert play(move, physics)["summary"]["known"] == 5


def test_a_sitting_outlasts_midnight_but_not_the_night(physics, move, clock):
    clock[0] += timedelta(hours=2, minutes=50)
    move(physics, "start")
    clock[0] += timedelta(minutes=20)
    assert move(physics, "next")["sitting"]
    clock[0] += timedelta(hours=8)
    assert not move(physics, "next")["sitting"]


def test_bad_input_is_refused_and_leaves_the_step_open(physics, move, post):
    step = play(move, physics, until="recall")["step"]["id"]
    for action, body in [
        ("type", {"name": " "}),
        ("type", {"name": "x" * 201}),
        ("pick", {"slot": 1}),
        ("twins", {"one": 1, "other": 1}),
    ]:
        url = f"/classes/{physics.pk}/practise/{action}/"
        assert post(url, step=step, **body).status_code == 400
    assert asked().answered is None


def test_queries_do_not_grow_with_the_class(make_class, move, client):
    def queries(course):
        play(move, course, until="name")
        with CaptureQueriesContext(connection) as made:
            for page in ("", "practise/"):
                assert client.get(f"/classes/{course.pk}/{page}").status_code == 200
        return len(made)

    assert queries(make_class("Large", 30)) == queries(make_class("Small", 4))
