"""A student's phone, from its first scan to the teacher's answer."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.classroom.attendance.services import corrections
from goodguess.web.classroom.check_in.services import arriving
from goodguess.web.classroom.courses.services import sharing, terms
from goodguess.web.classroom.models import Mark, Phone, Student
from goodguess.web.classroom.students.services import merging
from goodguess.web.classroom.trash.services import deleting, erasing

IN = "You are checked in"


def test_a_number_is_typed_once_and_after_that_a_scan_is_enough(room):
    ada = room.come("00417")
    assert IN in ada.page.text
    ada.say("00417")
    room.come(phone=ada)
    assert (room.marks(), room.board()["checked_in"]) == ("P-----", 1)
    assert [(mark.how, mark.given_by) for mark in Mark.objects.all()] == [("check-in", None)]

    later = room.next_lesson()
    assert IN in later.come(phone=ada).page.text
    assert (later.check_in.lesson != room.check_in.lesson, later.marks()) == (True, "P-----")
    next_term = later.next_lesson(terms.start_new(room.course))
    next_term.come(phone=ada)
    assert next_term.marks() == "P-----"


@pytest.mark.parametrize(
    ("typed", "marks"),
    [
        (" 417 ", "P-----"),
        ("００４１８", "-P----"),
        ("CY@X.example", "--P---"),
        ("王 芳", "---P--"),
        ("s 12b", "----P-"),
        ("Ada Okafor", "------"),  # She has a number, and anybody knows her name.
        ("%", "------"),
    ],
)
def test_what_may_be_typed(room, typed, marks):
    Student.objects.filter(number="00419").update(email="cy@x.example")
    Student.objects.filter(number="00420").update(number="")
    Student.objects.filter(number="00421").update(number="S-12B")
    room.come(typed)
    assert room.marks() == marks


def test_a_phone_cannot_tell_who_is_in_the_class(room):
    def seen(phone, typed):
        own = Phone.objects.filter(typed=typed).latest("pk")
        page = phone.page.text.replace(typed, "").replace(own.tag, "")
        return phone.page.status_code, re.sub(r'value="\w+"', "", page), set(phone.cookies)

    room.come("00418")
    tries = ["00417", "00418", "99999"]
    phones, looks = [], []
    for typed in tries:
        phones.append(room.come(typed))
        looks.append(seen(phones[-1], typed))
    assert room.outcomes() == ["in", "in", "second phone", "unknown"]
    assert looks[0] == looks[1] == looks[2]
    assert IN in looks[0][1]
    assert "Okafor" not in looks[0][1]
    later = room.next_lesson()
    first, *rest = (
        seen(later.come(phone=phone), typed) for phone, typed in zip(phones, tries, strict=True)
    )
    assert rest == [first, first]


def test_an_old_code_is_no_use_and_a_scan_in_time_leaves_a_few_minutes(room, clock, new_phone):
    link, code = room.link(), room.board()["code"]
    quick, slow = room.come(), room.come()
    clock.shift(20)
    assert room.link() != link
    late = new_phone()
    assert (late.open(link).status_code, late.open(f"/in/?code={code}").status_code) == (410, 400)
    assert late.say("00419", quick.page).status_code == 403  # A friend's form is no use either.
    clock.shift(200)
    quick.open(link)
    assert IN in quick.say("00417").text
    clock.shift(100)
    assert slow.say("00418").status_code == 410
    assert room.marks() == "P-----"
    assert room.next_lesson().come(phone=quick).open(link).status_code == 410


def test_the_typed_code_does_what_a_scan_does(room, new_phone):
    phone = new_phone()
    phone.open(f"/in?code={room.board()['code']}")
    phone.say("00418")
    assert room.marks() == "-P----"


def test_late_goes_by_the_scan_and_the_teachers_mark_stands(open_room, physics, clock):
    room = open_room(physics, late=5)
    corrections.correct(physics.members()[2], room.check_in.lesson_id, "A", None)
    clock.shift(290)
    typing = room.come()
    clock.shift(20)
    typing.say("00417")
    room.come("00418")
    room.come("00419")
    assert room.marks() == "PLA---"
    room.do("close")
    assert "and that stands: Cyrus Whitlock" in room.client.get(room.url, follow=True).text


def test_a_slip_can_be_corrected(room):
    room.come("0471").say("00417")
    assert (room.marks(), room.board()["questions"]) == ("P-----", 0)


def test_a_slip_that_the_teacher_settles_is_remembered(room):
    ada = room.come("0471")
    assert room.answer("accept").status_code == 400
    room.answer("accept", place=room.places()[0].pk)
    later = room.next_lesson()
    later.come(phone=ada)
    assert (room.marks(), later.marks()) == ("P-----", "P-----")


def test_a_second_student_on_one_phone_goes_to_the_teacher(room):
    phone = room.come("00418")
    phone.say("00417")
    assert (room.marks(), room.outcomes()) == ("-P----", ["in", "second student"])
    room.answer("accept")
    assert (room.marks(), Phone.objects.get().proven_student.name) == ("P-----", "Ada Okafor")
    room.answer("undo")
    assert (room.marks(), Phone.objects.get().proven_student) == ("-P----", None)
    later = room.next_lesson()
    later.come(phone=phone)
    assert (later.marks(), later.outcomes()) == ("------", ["second student"])
    later.answer("ignore")
    later.come("00418", phone)
    assert later.marks() == "-P----"


def test_whoever_took_a_number_first_does_not_lock_its_student_out(room):
    impostor = room.come("00417")
    later = room.next_lesson()
    ada = later.come("00417")
    assert (later.marks(), later.board()["questions"]) == ("------", 1)
    later.answer("accept")
    assert later.marks() == "P-----"
    third = later.next_lesson()
    third.come(phone=impostor)
    assert third.marks() == "------"
    third.come(phone=ada)
    assert (third.marks(), third.outcomes()) == ("P-----", ["second phone", "in"])


def test_a_phone_is_one_students_in_all_of_a_teachers_classes(room, make_class):
    ada = room.come("00417")
    art = make_class("Art", 2, with_photos=0)  # Second records of Ada and Bao.
    later = room.next_lesson(art)
    later.come(phone=ada).say("00418")
    assert (later.marks(), later.outcomes()) == ("P-", ["in", "second student"])


def test_a_laptop_at_a_new_address_asks_again_without_troubling_the_teacher(room, new_phone):
    room.come("00417")
    later = room.next_lesson()
    later.come("00417", new_phone(SERVER_NAME="localhost"))
    assert later.outcomes() == ["in"]


def test_guessing_is_slowed_and_the_room_still_gets_in(room, new_phone, monkeypatch):
    monkeypatch.setattr(arriving, "MOST_STRAYS", 6)
    guesser, known = room.come(), room.come("00417")
    form = guesser.page
    assert [guesser.say(str(n), form).status_code for n in range(1, 9)] == [200] * 6 + [429] * 2
    assert [guesser.open("/in/?code=1").status_code for _ in range(9)] == [400] * 8 + [429]
    honest = new_phone()
    honest.open(f"/in/?code={room.board()['code']}")
    assert IN in honest.say("00418").text
    assert room.outcomes()[-1] == "held"
    room.answer("accept")
    assert IN in room.come(phone=known).page.text
    assert room.marks() == "PP----"


def test_a_closed_or_deleted_check_in_takes_nobody(room, post):
    phone = room.come()
    form = phone.page
    room.do("close")
    assert phone.say("00417", form).status_code == 410
    room.do("open")
    post(f"/classes/{room.course.pk}/roll/{room.check_in.lesson_id}/delete/")
    assert phone.say("00417", form).status_code == 410
    assert not Mark.objects.exists()


def test_a_first_check_in_is_a_few_queries_whatever_the_class(room):
    phone = room.come()
    with CaptureQueriesContext(connection) as queries:
        phone.say("00417")
    assert len([each for each in queries if "SAVEPOINT" not in each["sql"]]) <= 8


def test_joining_two_records_keeps_the_phone_and_erasing_takes_it(room):
    room.come("00417")
    phone = room.come("00418")
    ada, bao, *_ = room.course.members()
    merging.join(ada, bao.student)
    later = room.next_lesson()
    later.come(phone=phone)
    assert (later.marks(), later.outcomes()) == ("P----", ["in"])
    erasing.erase([deleting.delete_student(room.course.members()[0]).pk])
    assert not Phone.objects.exists()


def test_phones_are_handed_over_with_the_classes(room, account):
    ben = User.objects.create(email="ben@school.example")
    phone, link = room.come("00417"), room.next_lesson().link()
    sharing.hand_over(User.objects.get(pk=account.pk), ben)
    assert IN in phone.open(link).text
    with acting_for(ben):
        assert (Phone.objects.count(), Mark.objects.count()) == (1, 2)
