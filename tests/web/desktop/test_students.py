"""What a laptop serves to students' phones, and when."""

from http.client import HTTPConnection

import pytest
from django.test import Client
from django.urls import resolve

from goodguess.web.classroom.check_in.services import running
from goodguess.web.classroom.check_in.views import student
from goodguess.web.desktop import certificate, listening
from goodguess.web.desktop.addresses import LOOPBACK
from goodguess.web.desktop.running import StudentPorts, run
from goodguess.web.shared.route_rules import RouteRules, rules_at, rules_of
from tests.routes import routes
from tests.web.classroom.conftest import make_class  # noqa: F401

AT_THE_STUDENTS_PORT = {"HTTP_X_GOODGUESS_STUDENTS": "1", "HTTP_HOST": "192.0.2.1:8767"}


@pytest.fixture
def in_the_room(monkeypatch):
    """The test client says that it is at another address. No socket is opened."""
    monkeypatch.setattr(run, "students", StudentPorts(8767, 8768))
    return Client(REMOTE_ADDR="192.0.2.9", **AT_THE_STUDENTS_PORT)


def test_only_the_students_pages_are_served_even_to_the_teacher(in_the_room, client):
    in_the_room.cookies = client.cookies
    served = {
        url
        for url, _ in routes()
        if b"only the students" not in in_the_room.get(url, secure=True).content
    }
    assert served == {"/", "/phrases.js", *(u for u, view in routes() if rules_of(view).students)}
    assert in_the_room.get("/").url == "/in/"


def test_a_check_in_does_not_open_the_teachers_port(in_the_room):
    phone = Client(REMOTE_ADDR="192.0.2.9", HTTP_HOST="192.0.2.1:8765")
    assert (phone.get("/in/").status_code, in_the_room.get("/in/").status_code) == (400, 200)


def test_a_connection_that_outlasts_the_check_in_gets_nothing(in_the_room):
    run.students = StudentPorts()
    assert in_the_room.get("/in/").status_code == 400


def test_a_link_from_a_scanning_app_is_followed(in_the_room):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert "has closed" in in_the_room.get("/in/1/abc", headers=link).text


def test_a_private_page_leads_on_to_https_with_its_own_cookie(in_the_room, monkeypatch, request):
    assert resolve("/in/").func is student.enter_code
    private = RouteRules(public=True, students=True, secure=True)
    monkeypatch.setattr(student.enter_code, "route_rules", private)
    rules_at.cache_clear()
    request.addfinalizer(rules_at.cache_clear)
    assert 'href="https://192.0.2.1:8768/in/?a=1"' in in_the_room.get("/in/?a=1").text
    assert in_the_room.post("/in/").status_code == 401
    answer = in_the_room.get("/in/", secure=True)
    assert (answer.status_code, answer.cookies["__Host-goodguess_phone"]["secure"]) == (200, True)
    assert "goodguess_phone" not in answer.cookies


@pytest.mark.django_db(transaction=True)
def test_the_ports_are_open_only_while_a_check_in_is(make_class, monkeypatch, home):  # noqa: F811
    async def say_headers(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": repr(scope["headers"]).encode()})

    def ask(port):
        connection = HTTPConnection(LOOPBACK, port)
        connection.request("GET", "/", headers={"Connection": "close"})
        return connection.getresponse().read()

    home.mkdir(exist_ok=True)
    monkeypatch.setattr(listening, "EVERYWHERE", LOOPBACK)
    monkeypatch.setattr(listening, "ports_from", lambda _: [0])
    monkeypatch.setattr(certificate, "network_numbers", list)
    ports = listening.StudentListeners(say_headers)
    ports.resume()
    assert run.students.http == 0
    check_in = running.start(make_class("Art", 1, with_photos=0), None)
    ports.resume()
    ports.close_unless_needed()
    port = run.students.http
    assert b"x-goodguess-students" in ask(port)
    running.close(check_in)
    ports.close_unless_needed()
    with pytest.raises(ConnectionError):
        ask(port)
