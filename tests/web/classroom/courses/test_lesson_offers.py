"""Where a roll continues, and what a past term no longer offers."""

import pytest
from django.utils import timezone

from goodguess.web.classroom.in_class.services import seating
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.students.services import students

pytestmark = pytest.mark.django_db


@pytest.fixture
def art():
    course = Course.objects.create(name="Art")
    students.add(course, students.Details("Ada Okafor"))
    return course


def test_a_roll_begun_on_the_seats_continues_there(client, post, art):
    seating.fill(art, None)
    post(f"/classes/{art.pk}/seating/roll/")
    page = client.get(f"/classes/lessons/{art.lessons.get().pk}/", follow=True).text
    assert page.index('id="seats"') < page.index('class="room-front"')


@pytest.mark.parametrize(
    ("page", "offer"),
    [("roll", "/roll/start/"), ("cold-call", "/cold-call/start/"), ("seating", "/seating/roll/")],
)
def test_a_past_term_offers_no_calls(client, art, page, offer):
    assert offer in client.get(f"/classes/{art.pk}/{page}/").text
    Course.objects.update(archived=timezone.localdate())
    assert offer not in client.get(f"/classes/{art.pk}/{page}/").text
