import re
from datetime import timedelta

import pytest
import time_machine
from allauth.mfa.totp.internal import auth as totp
from django.test import Client
from django.utils import timezone

from goodguess.web.accounts.models import User
from goodguess.web.school import people, tries
from goodguess.web.shared.route_rules import rules_of
from tests.routes import routes
from tests.school.signing_in import PASSWORD, choose_password, sign_in, who

FIRST = {"name": "Ines Ward", "email": "Ines@School.test", "password": PASSWORD}


def later(**time):
    return time_machine.travel(timezone.now() + timedelta(**time))


def test_the_first_link_makes_one_administrator(db):
    link, client = people.set_up_link(), Client()
    assert Client().post(f"{link[:-2]}/save/", FIRST).status_code == 400
    with later(days=4):
        assert client.get(link).status_code == 404
    assert "too common" in client.post(f"{link}save/", FIRST | {"password": "password"}).text
    assert client.post(f"{link}save/", FIRST).json() == {"redirect": "/school/"}
    assert client.get("/school/").status_code == 200
    assert Client().get(link).status_code == 404
    assert Client().post(f"{link}save/", FIRST | {"email": "x@school.test"}).status_code == 400
    assert [each.email for each in people.everyone()] == ["ines@school.test"]


def test_nobody_gets_further_than_the_ways_in(db):
    open_to_all = set()
    for url, view in routes():
        if rules_of(view).public:
            open_to_all.add(url)
        else:
            assert Client().get(url).url.startswith("/accounts/login/?next="), url
            assert Client().post(url).status_code == 401, url
    assert {url for url in open_to_all if url.startswith(("/school", "/mines", "/bulls"))} == set()
    assert not [url for url, _ in routes() if "signup" in url or "/email/" in url]


def test_an_email_signs_in_whatever_its_case_until_signing_out(tom):
    client = sign_in(" Tom@School.test").client
    assert who(client) == tom.email
    client.post("/accounts/sign-out/")
    assert who(client) is None


def test_wrong_tries_shut_that_account_for_a_while_and_no_other(tom, ines):
    for _ in range(tries.ACCOUNT.burst):
        assert "not correct" in sign_in(tom.email, "wrong").text
    assert "Too many wrong tries" in sign_in(tom.email, address="192.0.2.9").text
    assert who(sign_in(ines.email).client) == ines.email
    with later(minutes=2):
        assert who(sign_in(tom.email).client) == tom.email


def test_a_stranger_cannot_lock_someone_out_of_their_own_browser(tom):
    own = sign_in(tom.email).client
    own.post("/accounts/sign-out/")
    for _ in range(tries.ACCOUNT.burst + 1):
        sign_in(tom.email, "wrong")
    assert who(sign_in(tom.email, client=own).client) == tom.email


def test_an_address_that_tries_many_accounts_gets_one_try_at_each(tom, ines, monkeypatch):
    monkeypatch.setattr(tries, "ADDRESS", tries.Limit(3, 600))
    for n in range(4):
        sign_in(f"guess{n}@school.test", "wrong")
    assert who(sign_in(ines.email).client) == ines.email
    assert "not correct" in sign_in(tom.email, "wrong").text
    assert "Too many wrong tries" in sign_in(tom.email, "wrong again").text
    assert who(sign_in(tom.email, address="192.0.2.9").client) == tom.email


def test_a_forgotten_password_is_reset_by_email_once(tom, settings, mailoutbox):
    settings.EMAIL_HOST = "mail.school.test"
    old = sign_in(tom.email).client
    answers = [
        Client().post("/accounts/password/reset/", {"email": x}) for x in (tom.email, "a@b.test")
    ]
    assert {each.url for each in answers} == {"/accounts/password/reset/done/"}
    (mail,) = mailoutbox
    link = re.search(r"http\S+", mail.body)[0]
    assert who(choose_password(link)) == tom.email
    assert who(old) is None
    assert "has been used" in Client().get(link, follow=True).text


def test_without_email_the_page_points_to_the_administrator(tom, settings, mailoutbox):
    settings.EMAIL_HOST = ""
    assert "administrator for a link" in Client().get("/accounts/password/reset/").text
    Client().post("/accounts/password/reset/", {"email": tom.email})
    assert mailoutbox == []


def test_changing_a_password(teacher, tom):
    new = dict.fromkeys(["password1", "password2"], "a brand new one")
    page = teacher.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new}, follow=True)
    assert page.wsgi_request.path == "/accounts/"
    assert who(sign_in(tom.email, "a brand new one").client) == tom.email


@pytest.fixture
def recovery_codes(teacher):
    """Tom adds a second factor."""
    assert "Confirm that it is you" in teacher.get("/accounts/totp/activate/", follow=True).text
    teacher.post("/accounts/reauthenticate/", {"password": PASSWORD})
    secret = re.search(r'"secret">(\w+)<', teacher.get("/accounts/totp/activate/").text)[1]
    code = totp.format_hotp_value(totp.hotp_value(secret, int(timezone.now().timestamp()) // 30))
    page = teacher.post("/accounts/totp/activate/", {"code": code}, follow=True)
    return re.findall(r"<li>(\d+)</li>", page.text)


def test_a_second_factor_is_needed_even_after_a_reset(tom, recovery_codes):
    client = sign_in(tom.email).client
    assert "Incorrect code" in client.post("/accounts/authenticate/", {"code": "000"}).text
    assert who(client) is None
    client = sign_in(tom.email).client
    client.post("/accounts/authenticate/", {"code": recovery_codes[0]})
    assert who(client) == tom.email
    assert who(choose_password(people.password_link(User.objects.get(pk=tom.pk)))) is None
    people.let_back_in(tom, "from the command line")
    assert who(sign_in(tom.email, "from the command line").client) == tom.email


def test_every_account_page_is_in_our_frame_and_in_chinese(teacher, recovery_codes):
    teacher.cookies["goodguess_language"] = "zh-hans"
    pages = {url: teacher.get(url) for url, _ in routes() if url.startswith("/accounts/")}
    shown = {url: page.text for url, page in pages.items() if "<html" in page.text}
    assert len(shown) >= 10
    for url, text in shown.items():
        assert 'class="masthead"' in text, url
        assert re.search("<h1>([\u4e00-\u9fff]|Tom Li)", text), url
