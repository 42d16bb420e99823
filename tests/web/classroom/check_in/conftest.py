"""A room with a projector, and phones that use only what their pages give them."""

import re
from urllib.parse import urlsplit

import pytest
import time_machine
from django.test import Client
from django.utils import timezone
from django_scopes import scope

from goodguess.web.classroom.attendance.services import roll
from goodguess.web.classroom.models import CheckIn


class StudentsPhone(Client):
    def __init__(self, **defaults):
        super().__init__(enforce_csrf_checks=True, **defaults)

    def open(self, url):
        with scope():
            self.page = self.get(url, follow=True)
        return self.page

    def say(self, typed, form=None):
        form = (form or self.page).text
        url, key = re.search(r'action="(.+?)">\s*<input.*? value="(\w+)"', form).groups()
        with scope():
            self.page = self.post(url, {"phone": key, "who": typed})
        return self.page


class Room:
    def __init__(self, client, course, **fields):
        self.client, self.course = client, course
        self.url = client.post(f"/classes/{course.pk}/check-in/start/", fields).json()["redirect"]
        self.check_in = CheckIn.objects.get(pk=self.url.split("/")[-2])

    def board(self):
        return self.client.get(f"{self.url}news/").json()

    def link(self):
        return urlsplit(self.board()["link"]).path

    def come(self, typed=None, phone=None):
        phone = phone or StudentsPhone()
        phone.open(self.link())
        if typed:
            phone.say(typed)
        return phone

    def do(self, what, **fields):
        return self.client.post(f"{self.url}{what}/", fields, content_type="application/json")

    def places(self):
        return list(roll.roll(self.check_in.lesson_id).order_by("enrolment__position"))

    def marks(self):
        return "".join(place.status for place in self.places())

    def outcomes(self):
        return [arrival.outcome for arrival in self.check_in.arrivals.all()]

    def answer(self, what, **fields):
        return self.do(f"{self.check_in.arrivals.last().pk}/{what}", **fields)

    def next_lesson(self, course=None):
        self.do("close")
        return Room(self.client, course or self.course)


@pytest.fixture
def clock():
    with time_machine.travel(timezone.localtime().replace(hour=9), tick=False) as traveller:
        yield traveller


@pytest.fixture
def new_phone():
    return StudentsPhone


@pytest.fixture
def open_room(client, clock):
    return lambda course, client=client, **fields: Room(client, course, **fields)


@pytest.fixture
def room(open_room, make_class):
    """Six students, numbered from 00417."""
    return open_room(make_class("Physics 101", with_photos=0))
