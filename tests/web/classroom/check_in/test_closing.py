"""Closing a check-in, the spot check, and what the register then says."""

import json
import re
from random import Random
from uuid import uuid4

import pytest
from django.utils import timezone

from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.classroom import access
from goodguess.web.classroom.attendance.services import corrections, roll
from goodguess.web.classroom.check_in.services import arriving, running, spot_check
from goodguess.web.classroom.courses.services import sharing
from goodguess.web.classroom.exports.services import exports, table
from goodguess.web.classroom.models import Enrolment, Phone, Role


def state(room, page):
    text = room.client.get(f"{room.url}{page}/").text
    return json.loads(re.search(r'id="lesson"[^>]*>(.*?)</script>', text)[1])


def press(room, page, index, status, **more):
    mark = {"key": uuid4().hex, "id": room.places()[index].pk, "status": status, "at": 0} | more
    return room.do(page, marks=[mark]).json()


def checked(room):
    return "".join(place.checked_in or "." for place in room.places())


@pytest.fixture
def called(open_room, physics, clock):
    """Ada was on time and Bao was late. Both are drawn for the spot check."""
    room = open_room(physics, late=0)
    room.come("00417")
    clock.shift(1)
    room.come("00418")
    room.do("close")
    for _ in range(2):
        assert "redirect" in room.do("spot-check/draw", calls=2, seen=0).json()
    return room


def test_the_projector_names_nobody_and_starting_twice_is_one_check_in(room, open_room):
    room.come("00417")
    page = room.client.get(room.url).text + json.dumps(room.board())
    assert "Okafor" not in page
    assert open_room(room.course).url == room.url


def test_it_carries_on_an_unfinished_roll(open_room, physics, clock):
    lesson = roll.start_full(physics, timezone.localdate())
    corrections.correct(physics.members()[0], lesson.pk, "E", None)
    room = open_room(physics)
    room.come("00417")
    room.come("00418")
    assert (physics.lessons.get(), room.marks()) == (lesson, "EP----")


def test_closing_marks_nobody_and_spares_one_whose_phone_is_in_question(room):
    room.come("00417").say("00418")
    room.do("close")
    ids = [place.pk for place in room.places()]
    assert room.marks() == "P-----"
    assert state(room, "closing")["closing"] == {"missing": ids[1:], "asking": [ids[1]]}
    press(room, "mark", 2, "P")
    for index in (0, 3):
        press(room, "mark", index, "A", ifUnmarked=True)
    assert room.marks() == "P-PA--"
    urls = [f"/classes/students/{each.pk}/statement/" for each in room.course.members()]
    statements = "".join(room.client.get(url).text for url in urls)
    for words in ("by checking in on a phone", "picked out on closing", "who had not checked in"):
        assert statements.count(words) == 1


def test_the_spot_check_confirms_finds_out_and_is_undone_after_a_reload(called):
    ada, bao, *_ = (str(place.pk) for place in called.places())
    assert [each["status"] for each in state(called, "spot-check")["roll"]] == ["-", "-"]
    press(called, "spot-check/mark", 1, "P", was="-")
    told = press(called, "spot-check/mark", 0, "A", was="-")
    assert told["statuses"] == {ada: "A", bao: "L"}
    assert (called.marks(), checked(called)) == ("AL----", "XM....")

    for step in reversed(state(called, "spot-check")["steps"]):
        (change,) = step["changes"]
        index = [ada, bao].index(str(change["place"]))
        undo = {"was": change["given"], "step": step["key"], "undo": True}
        told = press(called, "spot-check/mark", index, change["before"], **undo)
    assert told["statuses"] == {ada: "-", bao: "-"}
    assert (called.marks(), checked(called)) == ("PL----", "SS....")


def test_a_false_check_in_is_on_the_teachers_record_and_steers_the_next_draw(called):
    press(called, "spot-check/mark", 0, "A", was="-")
    course, (ada, bao, *_) = called.course, called.course.members()
    assert "was not there when called" in called.client.get(f"/classes/students/{ada.pk}/").text
    assert spot_check.histories([ada.pk, bao.pk], 0) == ["X", "S"]
    first, second, *_ = exports.register_document(course)["students"]
    assert ("by_phone" in first, second["by_phone"]) == (False, [0])
    header, adas, baos, *_ = table.build(course).decode().splitlines()
    assert "Checked in by phone" in header
    assert (adas.split(",")[-2], baos.split(",")[-2]) == ("", str(called.check_in.lesson.date))

    corrections.correct(ada, called.check_in.lesson_id, "E", None)
    assert spot_check.histories([ada.pk], 0) == ["E"]


def test_an_assistant_runs_it_for_one_section(physics, clock, open_room):
    ben = User.objects.create(email="ben@school.example")
    Enrolment.objects.filter(position__lt=2).update(section="A")
    sharing.share(physics, ben.email, Role.ASSISTANT, "A")
    room = open_room(physics)
    with acting_for(ben):
        his = running.start(access.course(physics.pk, Role.ASSISTANT), None)
        for key, typed in (("1", "00417"), ("2", "00419")):
            arriving.arrive(his, Phone(key=key * 64, owner=physics.owner), his.started, typed)
        assert running.counts(access.check_in(his.pk)) == running.Counts(1, 2, 1, True)
        with pytest.raises(access.NotAllowed):
            access.check_in(room.check_in.pk)
    room.come("00420")
    spot_check.draw_more(his, 1, 0, Random(1))
    assert (room.marks(), list(spot_check.shown(his))) == ("P--P--", [room.places()[0].pk])


def test_the_teacher_confirms_and_forgets_a_phone(room, post):
    room.come("00417")
    ada, bao, *_ = room.course.members()
    phone = Phone.objects.get()
    assert phone.tag in room.client.get(f"/classes/{room.course.pk}/phones/").text
    post(f"/classes/students/{bao.pk}/phones/{phone.pk}/", confirmed=True)
    assert Phone.objects.get().proven_student is None
    post(f"/classes/students/{ada.pk}/phones/{phone.pk}/", confirmed=True)
    assert Phone.objects.get().proven_student == ada.student
    post(f"/classes/students/{ada.pk}/phones/{phone.pk}/forget/")
    room.come("00417")
    assert room.outcomes() == ["in", "in"]
