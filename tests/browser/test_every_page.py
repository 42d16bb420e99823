"""No page escapes an audit. Most are audited by their own tests, and the rest here."""

import re
from http import HTTPStatus
from pathlib import Path

import pytest
from django.urls import resolve
from playwright.sync_api import expect

from tests.routes import routes
from tools.client import Client

NOT_PAGES = {
    "phrases": "a script",
    "backups:download": "a zip",
    "backups:download_new": "a zip",
    "short_in": "leads to student:enter_code",
    "classroom:check_in_news": "JSON",
    "classroom:spot_check_news": "JSON",
    "classroom:draft_photo": "a photo",
    "classroom:export": "a file, or else classroom:exports with a message",
    "classroom:import_progress": "JSON",
    "classroom:offered_photo": "a photo",
    "classroom:offered_voice": "a sound",
    "classroom:voice": "a sound",
    "classroom:photo": "a photo",
    "classroom:practice-photo": "a photo",
    "classroom:quiz-photo": "a photo",
    "classroom:lesson_news": "JSON",
    "classroom:todays_roll": "leads to classroom:lesson or classroom:roll",
    "mines:history-file": "a CSV file",
    "mines:rawvf": "a replay file",
    "bulls:daily": "leads to bulls:page, where the daily game is audited",
}
NAMED_AUDIT = re.compile(r'^ +audit\(\w+, "([\w:-]+)"\)$', re.MULTILINE)


@pytest.fixture
def visit(page, audit):
    def open_and_audit(url, status=200):
        assert page.goto(url).status == status, url
        audit(page)

    return open_and_audit


def test_every_route_is_audited_or_listed_as_no_page(server):
    tests = (path.read_text("utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    audited = {route for test in tests for route in NAMED_AUDIT.findall(test)}
    names, client = {url: resolve(url).view_name for url, _ in routes()}, Client(server)
    assert set(NOT_PAGES) <= set(names.values()) - audited
    missed = {
        name
        for url, name in names.items()
        if name not in {*audited, *NOT_PAGES}
        and client.request(url)[0] != HTTPStatus.METHOD_NOT_ALLOWED
    }
    assert not missed, "call audit(page, ROUTE) in a test, or list the route in NOT_PAGES"


def test_what_a_newcomer_sees_and_the_pages_with_no_test_of_their_own(page, server, audit, visit):
    post = Client(server).post
    visit("/nowhere/", 404)
    visit("/settings/access/")
    page.goto(page.get_by_role("link", name="Manual").get_attribute("href"))
    audit(page, "manual")
    page.goto("/settings/games/")
    audit(page, "desktop:games")
    visit("/classes/deleted/")
    page.goto("/classes/new/")
    audit(page, "classroom:new")

    draft = post("/classes/import/", text="Ada Okafor")["url"]
    post(f"{draft}read/")
    post(f"{draft}apply/", name="Art")
    post("/classes/1/seating/change/", do="fill")
    page.goto(post("/classes/1/seating/roll/")["redirect"])
    audit(page, "classroom:seated_roll")
    page.goto("/classes/1/")
    audit(page, "classroom:students")
    page.goto("/classes/1/import/")
    audit(page, "classroom:import")
    page.goto("/classes/1/settings/")
    audit(page, "classroom:sharing")

    server.query("DELETE FROM classroom_lesson")
    post("/classes/students/1/remove/")
    for tab in (
        "",
        "practise/",
        "quiz/",
        "roll/",
        "register/",
        "cold-call/",
        "cold-call/points/",
        "teams/",
        "groups/",
        "seating/",
    ):
        visit(f"/classes/1/{tab}")
    post("/classes/deleted/1/erase/")
    visit("/classes/deleted/")

    # An engine that is always busy, so that none is started.
    engines = re.compile("/(think|work-out|puzzles/next)/")
    page.route(engines, lambda route: route.fulfill(status=202, json={"engineBusy": True}))
    for tab in ("statistics", "history", "puzzles"):
        visit(f"/mines/{tab}/")
    visit(f"/mines/games/{post('/mines/games/', width=9, height=9, mines=10)['key']}/review/", 409)

    for tab in ("statistics", "frog", "daily"):
        visit(f"/bulls/{tab}/")
    [(daily, secret)] = server.query("SELECT id, secret FROM bulls_match")
    page.keyboard.type(f"{secret}\n")
    expect(page.get_by_role("button", name="Copy the result")).to_be_visible()
    audit(page)
    visit(f"/bulls/games/{daily}/review/")
    post("/bulls/new/", id=daily, seen=1, length=4, symbols=10, sly=True)
    visit("/bulls/")
    expect(page.get_by_text("I never lie")).to_be_visible()
