"""The school's own sign-in, against oidc-provider-mock."""

import re
import socket

import pytest
import requests
from django.test import Client
from oidc_provider_mock import run_server_in_thread

from goodguess.web.accounts.current import acting_for
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.students.services import students
from goodguess.web.school import environment, people
from tests.school.signing_in import sign_in, who

pytestmark = pytest.mark.filterwarnings("ignore:get_jwt_config")  # The mock's use of Authlib.
LOGIN = "/accounts/oidc/school/login/"


@pytest.fixture(scope="module")
def issuer():
    with run_server_in_thread() as server:
        yield f"http://localhost:{server.server_port}"


@pytest.fixture
def use(db, settings, monkeypatch):
    def configure(issuer):
        monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        for name, value in {"ISSUER": issuer, "CLIENT_ID": "id", "CLIENT_SECRET": "s"}.items():
            monkeypatch.setenv(f"GOODGUESS_OIDC_{name}", value)
        apps = environment.sign_in_providers()
        settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": apps}}

    return configure


@pytest.fixture
def come_as(use, issuer):
    use(issuer)

    def come(**claims):
        requests.put(f"{issuer}/users/someone", json=claims).raise_for_status()
        client = Client()
        assert LOGIN in client.get("/accounts/login/").text
        back = requests.post(client.post(LOGIN).url, {"sub": "someone"}, allow_redirects=False)
        return client.get(back.headers["Location"], follow=True)

    return come


def test_a_verified_email_gets_its_account_and_leaves_its_password(come_as, tom):
    assert who(come_as(email="Tom@school.test", email_verified=True).client) == tom.email
    assert who(sign_in(tom.email).client) == tom.email


def test_someone_who_is_invited_needs_no_password(come_as):
    people.add("new@school.test", "New")
    assert who(come_as(email="new@school.test", email_verified=True).client) == "new@school.test"


@pytest.mark.parametrize("claim", [{}, {"email_verified": False}, {"email_verified": "false"}])
def test_an_unverified_email_gets_nobodys_account(come_as, tom, claim):
    come_as(email=tom.email, email_verified=True)
    page = come_as(email=tom.email, **claim)
    assert "has not verified your email" in page.text
    assert who(page.client) is None


def test_it_signs_nobody_up_and_lets_in_nobody_disabled(come_as, ines, tom):
    assert "has no account here" in come_as(email="x@school.test", email_verified=True).text
    people.change(tom, is_active=False)
    assert who(come_as(email=tom.email, email_verified=True).client) is None
    assert people.everyone().count() == 2


@pytest.fixture
def student_comes(use, issuer, tom, ines):
    use(issuer)
    for teacher, course, people_listed in (
        (tom, "Optics", {"Ada Okafor": "ada", "Bao Li": "family", "Mei Li": "family"}),
        (ines, "Latin", {"Ada Okafor": "ada", "Tom Li": "tom", "No Email": ""}),
    ):
        with acting_for(teacher):
            made = Course.objects.create(name=course)
            for name, box in people_listed.items():
                students.add(made, students.Details(name, email=box and f"{box}@school.test"))
    phone = Client(enforce_csrf_checks=True)

    def come(email, verified=True):
        claims = {"email": email, "email_verified": verified}
        requests.put(f"{issuer}/users/someone", json=claims).raise_for_status()
        form = dict(re.findall(r'name="(phone|next)" value="(.+?)"', phone.get("/in/me/").text))
        away = phone.post("/accounts/student/", form).url
        back = requests.post(away, {"sub": "someone"}, allow_redirects=False)
        return phone.get(back.headers["Location"], follow=True)

    return come


def test_a_student_proves_their_phone_to_every_teacher_and_gets_no_account(student_comes, tom):
    page = student_comes("Ada@school.test")
    assert re.findall("<h2>(.*)</h2>", page.text) == ["Optics", "Latin"]
    assert (who(page.client), people.everyone().count()) == (None, 2)
    page = student_comes(tom.email)
    assert re.findall("<h1>(.*)</h1>", page.text) == ["Tom Li"]
    assert who(page.client) is None


def test_an_unverified_unlisted_or_shared_email_proves_nothing(student_comes):
    for box, verified in (("ada", False), ("nobody", True), ("family", True)):
        page = student_comes(f"{box}@school.test", verified)
        assert page.status_code == 403
        assert "not confirmed yet" in page.client.get("/in/me/").text


def test_a_provider_that_is_down_is_explained(use):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        use(f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        assert "did not work" in Client().post(LOGIN).text
