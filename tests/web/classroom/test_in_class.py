from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.in_class.services import cold_calls, seating, shown_names
from goodguess.web.classroom.models import Student
from tests.web.classroom.stored import remember


@pytest.fixture
def url(physics):
    return f"/classes/{physics.pk}/"


@pytest.fixture
def ids(physics):
    return [member.pk for member in physics.members()]


def edit(member, **values):
    Student.objects.filter(enrolments=member).update(**values)


def mark_absent(course, member):
    roll.start_full(course, timezone.localdate()).roll.filter(enrolment=member).update(status="A")


def test_the_absent_and_the_left_out_neither_flash_nor_are_called(physics, ids, url, post):
    mark_absent(physics, ids[0])
    edit(ids[1], no_cold_calls=True)
    edit(ids[2], preferred_name="Cy", photo_hidden=True)
    names = post(url + "cold-call/start/").json()["names"]
    assert names == ["Cy", "王芳", "Elif Raman", "<b>Finn</b> O'Rourke"]
    post("/classes/cold-call/repeats/", no_repeats=True)
    calls = [post(url + "cold-call/stop/").json() for _ in range(5)]
    assert [call["round"] for call in calls] == [1, 1, 1, 1, 2]
    photos = {call["student"]["name"]: bool(call["student"]["photo"]) for call in calls[:4]}
    assert photos == {name: name != "Cy" for name in names}


def test_with_nobody_to_call_it_says_why(url, post):
    Student.objects.update(no_cold_calls=True)
    assert "nobody to call" in post(url + "cold-call/stop/").json()["error"]


def test_a_late_joiner_starts_level_with_the_class(physics, ids):
    week_ago = timezone.now() - timedelta(days=7)
    physics.enrolments.get(pk=ids[5]).periods.update(joined=timezone.localdate())
    for number in (1, 1, 1, 2, 2):
        for member in ids[:5]:
            physics.cold_calls.create(enrolment_id=member, round=number, time=week_ago)
    current, records = cold_calls.records(physics, list(physics.members()))
    assert (current, {record[:2] for record in records}) == (2, {(5, 2)})


def test_a_shared_preferred_name_gives_way_to_full_names(physics, ids):
    for member in ids[:2]:
        edit(member, preferred_name="Sam")
    assert shown_names.of(physics)[ids[0]]["name"] == "Ada Okafor"


def test_groups_leave_out_the_absent_and_are_kept(physics, ids, url, post, client):
    mark_absent(physics, ids[0])
    post(url + "groups/make/", number=2)
    page = client.get(url + "groups/")
    assert sorted(len(names) for _, names in page.context["groups"]) == [2, 3]
    assert "Ada" not in page.text
    assert "<b>Finn" not in page.text
    for number in (0, 6, "x", 10**12):
        assert post(url + "groups/make/", number=number).status_code == 400
    assert client.get(url + "groups/").context["groups"] == page.context["groups"]


def test_a_group_whose_members_are_all_absent_is_not_shown(physics, ids, url, post, client):
    post(url + "groups/make/", number=1, by_size=True)
    mark_absent(physics, physics.grouping.groups[0][0])
    assert [number for number, _ in client.get(url + "groups/").context["groups"]] == [
        2,
        3,
        4,
        5,
        6,
    ]


def test_seats_swap_and_follow_the_room(physics, ids, url, post):
    def change(do, **values):
        seats = post(url + "seating/change/", do=do, **values).json()["seats"]
        return {ids.index(who): (row, column) for row, column, who in seats}

    change("resize", rows=2, columns=2)
    change("desk", row=0, column=1)
    assert change("fill") == {0: (0, 0), 1: (1, 0), 2: (1, 1)}
    assert change("move", id=ids[2], row=0, column=0) == {2: (0, 0), 1: (1, 0), 0: (1, 1)}
    assert change("move", id=ids[5], row=1, column=0) == {2: (0, 0), 5: (1, 0), 0: (1, 1)}
    change("aisle", column=0)
    room = seating.room_of(physics)
    assert seating.layout(room, False) == {ids[2]: (0, 0), ids[5]: (1, 0), ids[0]: (1, 2)}
    assert seating.layout(room, True) == {ids[2]: (1, 2), ids[5]: (0, 2), ids[0]: (0, 0)}
    physics.enrolments.filter(pk=ids[5]).update(left=timezone.localdate())
    assert change("move", id=ids[1], row=1, column=0) == {2: (0, 0), 1: (1, 0), 0: (1, 1)}
    assert change("resize", rows=1, columns=2) == {2: (0, 0)}
    assert change("move", id=ids[2]) == {}


def test_bad_changes_to_the_room_are_refused(ids, url, post):
    for bad in (
        {"do": "resize", "rows": 0, "columns": 4},
        {"do": "resize", "rows": 4, "columns": 31},
        {"do": "aisle", "column": 3},
        {"do": "desk", "row": -1, "column": 0},
        {"do": "move", "id": ids[0], "row": 9, "column": 0},
        {"do": "move", "id": 10**12},
        {"do": "dance"},
    ):
        assert post(url + "seating/change/", **bad).status_code == 400


def test_the_chart_resumes_todays_roll_and_no_screen_holds_a_secret(physics, url, post, client):
    remember(Student.objects.all(), hook="SECRET")
    Student.objects.update(number="SECRET", email="SECRET@school.example")
    post(url + "groups/make/", number=2)
    seated_roll = post(url + "seating/roll/").json()["redirect"]
    assert post(url + "seating/roll/").json()["redirect"] == seated_roll
    physics.lessons.get().roll.update(note="SECRET")
    for page in (url + "cold-call/", url + "groups/", url + "seating/", seated_roll):
        answer = client.get(page)
        assert answer.status_code == 200
        assert "SECRET" not in answer.text
    assert "SECRET" not in post(url + "cold-call/stop/").text


def test_queries_do_not_grow_with_the_class(make_class, post, client):
    def queries(size):
        course = make_class(str(size), size, with_photos=0)
        seating.fill(course, Random(0))
        with CaptureQueriesContext(connection) as made:
            for action in ("cold-call/stop/", "groups/make/"):
                assert post(f"/classes/{course.pk}/{action}", number=2).status_code == 200
            for page in ("cold-call/", "groups/", "seating/"):
                client.get(f"/classes/{course.pk}/{page}")
        return len(made)

    assert queries(4) == queries(60)
