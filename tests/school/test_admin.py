import re
from datetime import date, timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from goodguess.web.accounts.current import acting_for
from goodguess.web.classroom.models import Course, Enrolment, Student
from goodguess.web.school import housekeeping, people, retention
from goodguess.web.shared.models import for_everybody
from tests.routes import routes
from tests.school.signing_in import choose_password, sign_in, who


@pytest.fixture
def art(tom):
    with acting_for(tom):
        course = Course.objects.create(name="Art")
        Enrolment.objects.create(
            course=course, student=Student.objects.create(name="Ada"), position=0
        )
    return course


def shown_link(admin):
    found = re.search(r'"secret">(\S+)<', admin.get("/school/").text)
    return found and found[1]


def test_a_teacher_is_refused_every_page_and_action(teacher):
    urls = [url for url, _ in routes() if url.startswith("/school/")]
    assert {send(url).status_code for url in urls for send in (teacher.get, teacher.post)} == {403}


def test_an_invitation_is_shown_once_and_works_once(admin):
    admin.post("/school/invite/", {"name": "Mei", "email": "Mei@school.test"})
    link = shown_link(admin)
    assert shown_link(admin) is None
    assert who(choose_password(link)) == "mei@school.test"
    assert who(choose_password(link, "somebody else's")) is None
    assert "mei@school.test" in admin.get("/school/log/").text


@pytest.mark.parametrize(
    ("name", "email", "words"),
    [
        ("A", "INES@school.test", "already has"),
        ("A", "ines", "not an email"),
        (" ", "a@b.test", "name"),
    ],
)
def test_a_bad_invitation_is_refused(admin, name, email, words):
    assert words in admin.post("/school/invite/", {"name": name, "email": email}).json()["error"]
    assert people.everyone().count() == 1


def test_with_email_the_administrator_never_sees_the_link(admin, tom, settings, mailoutbox):
    settings.EMAIL_HOST = "mail.school.test"
    admin.post(f"/school/people/{tom.pk}/link/")
    assert (shown_link(admin), mailoutbox[0].to) == (None, [tom.email])


def test_disabling_ends_a_sign_in_at_once_and_for_good(admin, teacher, tom):
    idle = sign_in(tom.email).client
    admin.post(f"/school/people/{tom.pk}/active/")
    assert who(teacher) is None
    assert sign_in(tom.email).url == "/accounts/inactive/"
    admin.post(f"/school/people/{tom.pk}/active/", {"on": "on"})
    assert (who(idle), who(sign_in(tom.email).client)) == (None, tom.email)


@pytest.mark.parametrize("what", ["active", "admin"])
def test_the_last_administrator_stays(admin, ines, tom, what):
    assert admin.post(f"/school/people/{ines.pk}/{what}/").status_code == 400
    admin.post(f"/school/people/{tom.pk}/admin/", {"on": "on"})
    assert admin.post(f"/school/people/{ines.pk}/{what}/").status_code == 200
    assert admin.get("/school/").status_code in (302, 403)


def test_handing_over_is_logged_and_shows_the_administrator_no_student(admin, teacher, tom, art):
    mei = people.add("mei@school.test", "Mei", password="a brand new one")
    assert "mei@school.test" in admin.get(f"/school/people/{tom.pk}/classes/").text
    admin.post(f"/school/people/{tom.pk}/classes/hand-over/", {"heir": mei.pk})
    heir = sign_in(mei.email, "a brand new one").client
    pages = [each.get(f"/classes/{art.pk}/", follow=True) for each in (heir, teacher, admin)]
    assert [page.status_code for page in pages] == [200, 404, 404]
    assert pages[0]["Cache-Control"] == "no-store"
    assert re.search("ines@.*Handed over.*tom@.*mei@", admin.get("/school/log/").text)


def test_past_terms_are_kept_for_as_long_as_was_set(admin, art):
    def classes_left(today):
        retention.erase_what_is_due(today)
        with for_everybody():
            return Course.with_deleted.count()

    with for_everybody():
        Course.objects.update(archived=date(2026, 2, 10))
    assert classes_left(date(2040, 1, 1)) == 1
    assert admin.post("/school/settings/keep/", {"months": "0"}).status_code == 400
    admin.post("/school/settings/keep/", {"months": "11"})
    assert 'value="11"' in admin.get("/school/settings/").text
    assert (classes_left(date(2027, 1, 10)), classes_left(date(2027, 1, 11))) == (1, 0)


def test_housekeeping_clears_expired_sign_ins_and_old_terms(admin, teacher, art):
    yesterday = timezone.now() - timedelta(days=1)
    Session.objects.filter(pk=teacher.session.session_key).update(expire_date=yesterday)
    retention.set_months(1)
    with for_everybody():
        Course.objects.update(archived=date(2020, 1, 1))
    housekeeping.once()
    with for_everybody():
        assert (Session.objects.count(), Student.with_deleted.count()) == (1, 0)


def test_the_games_can_be_switched_off_for_everyone(admin, teacher):
    admin.post("/school/settings/games/")
    assert [teacher.get(url).status_code for url in ("/mines/", "/bulls/")] == [404, 404]
    assert "/mines/" not in teacher.get("/").text
    admin.post("/school/settings/games/", {"on": "on"})
    assert teacher.get("/bulls/").status_code == 200
