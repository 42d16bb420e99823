"""A change made over something that its page never showed is not stored in silence."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from goodguess.web.classroom.attendance.services import register, roll
from goodguess.web.classroom.models import ColdCall, Lesson, Mark
from tests.durability.caller import press


@pytest.fixture
def lesson(physics):
    return roll.start_full(physics, timezone.localdate())


@pytest.fixture
def send(post, lesson):
    url = f"/classes/lessons/{lesson.pk}/mark/"
    return lambda *marks, **more: post(url, marks=marks, **more).json()


@pytest.fixture
def correct(post, lesson):
    url = f"/classes/students/{roll.roll(lesson.pk)[0].enrolment_id}/correct/"
    return lambda key, was, status, **more: post(
        url, lesson=lesson.pk, key=key, was=was, status=status, **more
    ).json()


def seen(page, action):
    return re.search(rf'{action}/">.*?name="seen" value="(\w+)"', page.text, re.DOTALL)[1]


def test_a_late_mark_leaves_the_newer_one_and_the_rest_of_its_batch_is_stored(lesson, send):
    ada, bao = (row.pk for row in roll.roll(lesson.pk)[:2])
    send(press(ada, "E", was="-"))
    late = press(ada, "A", was="-")
    answer = send(late, press(bao, "P", was="-"))
    assert answer["unseen"] == {late["key"]: {"status": "E"}}
    assert [answer["statuses"][str(each)] for each in (ada, bao)] == ["E", "P"]
    assert send(press(ada, "A", was="E"))["statuses"][str(ada)] == "A"


def test_taps_that_pass_through_the_other_tabs_status_do_not_replace_it(lesson, send):
    ada = roll.roll(lesson.pk)[0].pk
    send(press(ada, "L", was="-"))
    answer = send(press(ada, "A", was="-"), press(ada, "L", was="A"), press(ada, "E", was="L"))
    assert (answer["statuses"][str(ada)], len(answer["unseen"])) == ("L", 3)


def test_marks_for_another_data_folders_lesson_are_refused(lesson, send):
    mark = press(roll.roll(lesson.pk)[0].pk, "A", was="-")
    assert "deleted" in send(mark, started="2020-01-01T00:00:00+00:00")["error"]
    assert not Mark.objects.exists()
    assert "unseen" not in send(mark, started=lesson.started.isoformat())


def test_a_resent_correction_is_harmless_and_a_stale_one_is_not_stored(correct):
    correct("one", "-", "A")
    correct("two", "A", "L")
    again = correct("one", "-", "A")
    assert (again["mark"], "unseen" in again) == ("L", False)
    assert correct("three", "A", "P")["unseen"] == {"three": {"status": "L", "note": ""}}
    assert [mark.status for mark in Mark.objects.all()] == ["A", "L"]


def test_a_note_is_not_written_over_one_that_was_never_seen(lesson, correct):
    correct("one", "-", "-", annotate=True, note="Dentist", wasNote="")
    stale = correct("two", "-", "E", annotate=True, note="Bus", wasNote="")
    assert stale["unseen"] == {"two": {"status": "-", "note": "Dentist"}}
    assert correct("three", "-", "E")["notes"] == {str(lesson.pk): "Dentist"}


def test_points_saved_from_a_stale_page_are_stored_only_the_second_time(client, post, physics):
    url = f"/classes/{physics.pk}/register/"
    old = seen(client.get(url), "points")
    for _ in range(2):  # A resend changes nothing, so it is no conflict.
        assert post(url + "points/", seen=old, P="2", L="1").status_code == 200
    answer = post(url + "points/", seen=old, P="5").json()
    assert "Present 2, Late 1, Excused –" in answer["error"]
    physics.refresh_from_db()
    assert register.points(physics)["P"] == 2
    assert post(url + "points/", seen=answer["seen"], P="5").status_code == 200


def test_dates_saved_from_a_stale_page_are_refused(client, post, physics, lesson):
    days = [str(timezone.localdate() - timedelta(ago)) for ago in (1, 2)]
    url = f"/classes/students/{physics.members()[0].pk}/"
    old = seen(client.get(url), "dates")
    assert [post(url + "dates/", seen=old, **{"joined-0": day}).status_code for day in days] == [
        200,
        400,
    ]
    url = f"/classes/{physics.pk}/register/"
    old = client.get(url).context["state"]["lessons"][0]["version"]
    answers = [post(f"{url}{lesson.pk}/date/", seen=old, date=day) for day in days]
    assert [answer.status_code for answer in answers] == [200, 400]
    assert str(Lesson.objects.get().date) == days[0]


def test_a_stale_seating_chart_catches_up_and_changes_nothing(client, post, physics):
    url = f"/classes/{physics.pk}/seating/"
    old = client.get(url).context["room"]["version"]
    filled = post(url + "change/", do="fill", seen=old).json()
    assert post(url + "change/", do="clear", seen=old).json() == filled | {"behind": True}
    assert post(url + "change/", do="clear", seen=filled["version"]).json()["seats"] == []


def test_a_resent_stop_is_one_cold_call(post, physics):
    url = f"/classes/{physics.pk}/cold-call/"
    for calls in (1, 2):
        after = post(url + "start/").json()["after"]
        assert post(url + "stop/", after=after).json() == post(url + "stop/", after=after).json()
        assert ColdCall.objects.count() == calls
