"""A student's own page, and what the teacher does with what it sends."""

import re
from base64 import b64encode
from datetime import timedelta
from hashlib import sha256

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone
from django_scopes import scope

from goodguess.classroom.sampling import Status
from goodguess.web.accounts.current import acting_for
from goodguess.web.accounts.models import User
from goodguess.web.classroom.attendance.services import corrections, roll
from goodguess.web.classroom.imports.services import reading
from goodguess.web.classroom.models import Attendance, CheckedIn, Course, Phone, Photo, Student
from goodguess.web.classroom.portraits.services import introductions, links, sending
from goodguess.web.classroom.students.services import merging, photos
from goodguess.web.classroom.trash.services import deleting
from goodguess.web.shared import reach
from goodguess.web.shared.route_rules import rules_at
from goodguess.web.transfer import adapting, copying
from tests.portraits import portrait, whose
from tests.sounds import sound


class Sender(Client):
    """A phone that has opened the link."""

    def __init__(self):
        super().__init__(enforce_csrf_checks=True)
        self.url = f"/in/hello/{links.open_now().get().token}/"
        self.key = re.search(r'name="phone" value="(\w+)"', self.see(self.url))[1]

    def see(self, url="/in/me/"):
        with scope():
            return self.get(url).text

    def send(self, who="00417", url=None, **fields):
        for name in ("photo", "voice"):
            if name in fields:
                fields[name] = SimpleUploadedFile(name, fields[name]) if fields[name] else ""
        with scope():
            return self.post(
                url or self.url, {"phone": self.key, "who": who, **fields}, follow=True
            )


@pytest.fixture
def asked(physics, monkeypatch):
    monkeypatch.setattr(reading, "_run", lambda job, *_: job())
    links.start(physics)
    return physics


@pytest.fixture
def accept(client, asked):
    def run(confirm=False, **fields):
        for offer in asked.offers.all():
            fields.setdefault(f"offer-{offer.pk}", "accept")
            fields |= {f"confirm-{offer.pk}": "on"} if confirm else {}
        return client.post(f"/classes/{asked.pk}/portraits/answer/", fields)

    return run


def ada():
    return Student.objects.get(number="00417")


def face(student):
    return whose(photos.read(student.photo))


def test_nothing_reaches_the_class_until_it_is_accepted(asked, accept, client):
    Sender().send(photo=portrait(30) + b"taken at home", voice=sound(), preferred=" Addy ")
    Sender().send("418", preferred="B")
    Sender().send("419", decline="")
    assert (face(ada()), ada().preferred_name, introductions.voice_urls(asked)) == (0, "", {})
    assert "3 answers are waiting" in client.get(f"/classes/{asked.pk}/").text
    accept()
    assert (face(ada()), b"at home" in photos.read(ada().photo)) == (30, False)
    assert [m.student.preferred_name for m in asked.members()[:3]] == ["Addy", "B", ""]
    assert [whose(photos.read(loose.photo)) for loose in asked.tray.all()] == [0]
    page = client.get(f"/classes/{asked.pk}/portraits/").text
    assert "1 student would rather not" in page
    assert "3 students have not answered" in page
    (url,) = introductions.voice_urls(asked).values()
    assert client.get(url).content == sound()
    part = client.get(url, headers={"Range": "bytes=0-1"})
    assert (part.status_code, part.content, part["Content-Range"]) == (206, b"RI", "bytes 0-1/244")
    assert client.get(url, headers={"Range": "bytes=240-"}).content == sound()[240:]


def test_a_typed_number_shows_nothing_and_tells_nobody_who_is_listed(asked, accept):
    phone = Sender()
    listed, unlisted = (phone.send(who, preferred="X").text for who in ("00417", "00999"))
    assert listed.replace("00417", "00999") == unlisted
    phone.send(photo=portrait(30), voice=sound())
    accept()
    assert not re.search("Okafor|base64", phone.see() + phone.see(phone.url))


def test_a_phone_with_no_proof_can_neither_replace_nor_withdraw(asked, accept):
    phone = Sender()
    phone.send(photo=portrait(30), voice=sound(), preferred="Addy")
    accept(confirm=True)
    withdraw = f"/in/me/{Phone.objects.get().pk}/withdraw/"
    assert Sender().send(url=withdraw, photo=b"").status_code == 403
    phone.send(url="/in/me/sign-out/")
    assert phone.send(url=withdraw, photo=b"").status_code == 403
    for other in ({"photo": portrait(31)}, {"voice": sound(b"no")}, {"preferred": "Fool"}):
        phone.send(**other)
        assert "Only a confirmed phone" in accept().json()["error"]
    phone.send(decline="")
    accept()
    assert (face(ada()), ada().preferred_name) == (30, "Addy")
    assert introductions.voice(ada().pk) == sound()
    phone.send(photo=portrait(31))
    accept(confirm=True)
    assert (face(ada()), introductions.voice(ada().pk)) == (31, sound())


def test_what_was_replaced_after_she_looked_is_not_accepted(asked, client):
    phone = Sender()
    phone.send(preferred="Addy")
    seen = {f"offer-{asked.offers.get().pk}": "accept"}
    phone.send(preferred="Something rude")
    client.post(f"/classes/{asked.pk}/portraits/answer/", seen)
    assert (ada().preferred_name, asked.offers.count()) == ("", 1)


def test_doubtful_answers_are_left_for_later_and_a_stray_can_be_given(asked, accept, client):
    for who in ("417", "417", "418", "9419"):
        Sender().send(who, preferred=who)
    page = client.get(f"/classes/{asked.pk}/portraits/").text
    assert re.findall(r'value="(\w*)" checked', page) == ["", "", "accept", ""]
    first, _, _, stray = asked.offers.all()
    choices = {f"offer-{first.pk}": "discard"}
    assert "Choose who sent “9419”" in accept(**choices).json()["error"]
    accept(**choices, **{f"whose-{stray.pk}": asked.members()[2].pk})
    assert [m.student.preferred_name for m in asked.members()[:3]] == ["417", "418", "9419"]


def test_a_confirmed_phone_sees_its_marks_and_nothing_that_is_the_teachers(asked, accept):
    lesson = roll.start_full(asked, timezone.localdate())
    corrections.correct(asked.members()[0], lesson.pk, Status.ABSENT, "Lied about the bus")
    Attendance.objects.filter(status=Status.ABSENT).update(checked_in=CheckedIn.FALSE)
    phone = Sender()
    phone.send(voice=sound())
    accept(confirm=True)
    page = phone.see()
    assert "Ada Okafor" in page
    assert "<td>Absent</td>" in page
    assert "<dd>0</dd>" in page
    assert b64encode(sound()).decode() in page
    assert not re.search("(?i)lied|false|check-in|Bao", page)
    deleting.delete_student(asked.members()[0])
    assert "Okafor" not in phone.see()


def test_withdrawing_deletes_every_photo_and_the_voice(asked, accept):
    phone = Sender()
    phone.send(photo=portrait(30), voice=sound())
    accept(confirm=True)
    withdraw = f"/in/me/{Phone.objects.get().pk}/withdraw/"
    phone.send(url=withdraw, photo=b"")
    assert sorted(whose(photo.jpeg) for photo in Photo.objects.all()) == [1, 2, 3, 4, 5]
    assert ada().photo_hidden
    assert introductions.voice(ada().pk)
    assert "base64" not in phone.send(url=withdraw, voice=b"").text
    phone.send(photo=portrait(31))
    accept()
    assert whose(photos.read(ada().shown_photo)) == 31


def test_sending_is_bounded_in_size_number_and_rate(asked, monkeypatch):
    phone = Sender()
    assert phone.send(photo=bytes(2 * 2**20)).status_code == 413
    assert "could not be read" in phone.send(photo=b"\xff\xd8\xffjunk").text
    assert phone.send(phone="forged", preferred="X").status_code == 403
    assert [phone.send(preferred="X").status_code for _ in range(10)] == [200] * 9 + [429]
    monkeypatch.setattr(sending, "SPARE_OFFERS", -10)
    assert [Sender().send(preferred="X").status_code for _ in range(2)] == [200, 400]
    phone.send(take_back="")
    assert asked.offers.count() == 1


def test_the_link_ends_and_its_pages_need_https(asked, client):
    phone = Sender()
    assert all(rules_at(url).secure for url in (phone.url, "/in/me/", "/in/me/1/withdraw/"))
    assert reach.is_needed()
    with time_machine.travel(timezone.now() + timedelta(days=14)):
        assert not reach.is_needed()
    client.post(f"/classes/{asked.pk}/portraits/end/")
    assert not reach.is_needed()
    client.post(f"/classes/{asked.pk}/portraits/ask/")
    assert phone.send(preferred="X").status_code == 410


def test_the_pages_speak_chinese(asked):
    phone = Sender()
    phone.defaults["HTTP_ACCEPT_LANGUAGE"] = "zh-CN"
    assert "<h1>介绍自己</h1>" in phone.see(phone.url)
    assert "请先添加照片" in phone.send().text


def test_merging_keeps_the_latest_voice(asked, accept):
    for who, samples in (("417", b"older!"), ("418", b"newer!")):
        Sender().send(who, voice=sound(samples))
    accept()
    merging.join(asked.members()[0], asked.members()[1].student)
    assert introductions.voice(asked.members()[0].student_id) == sound(b"newer!")


def test_a_transfer_carries_voices_and_what_waits_but_no_link(lived_in):
    ben = User.objects.create(email="ben@school.example")
    copying.Copy("default", lived_in.owner_id, "default", ben.pk, adapting.for_an_account).run()
    with acting_for(ben):
        assert introductions.voice(ada().pk) == sound(b"her accepted voice")
        assert [whose(offer.jpeg) for offer in Course.objects.get().offers.all()] == [42, 42]
    assert links.open_now().get().course_id == lived_in.pk


def test_a_cookie_that_crossed_plain_http_opens_nothing_on_a_laptop(physics):
    real, thief, token = Client(), Client(), "a" * 32
    key = sha256(token.encode()).hexdigest()
    Phone.objects.create(key=key, site="testserver", student=ada(), proof="teacher")

    def sees_ada(phone):
        phone.cookies["goodguess_phone"] = token
        with scope():
            return "Ada Okafor" in phone.get("/in/me/", secure=True).text

    assert not sees_ada(real)
    assert real.cookies["__Host-goodguess_phone"]["secure"]
    assert Phone.objects.filter(student=ada(), proof="").update(proof="teacher") == 1
    assert (sees_ada(real), sees_ada(thief)) == (True, False)
