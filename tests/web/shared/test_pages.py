import re

import pytest
from django.template import Context, Template
from django.test import Client

from goodguess.games import GAMES
from tools.environment import ROOT

INLINE_CODE = re.compile(
    r"<style|<script(?![^>]*\b(src=|type=.application/json))|\s(style|on[a-z]+)=[\"']"
)


def test_the_home_page_links_to_every_game(client, db):
    page = client.get("/").text
    for game in GAMES:
        assert f'class="game-card" href="/{game.route}/"' in page


def test_the_browser_chooses_the_language_until_the_switch_does(client, db):
    chinese = {"Accept-Language": "zh-CN,zh;q=0.9"}
    assert "扫雷" in client.get("/", headers=chinese).text
    client.cookies["goodguess_language"] = "en"
    assert "扫雷" not in client.get("/", headers=chinese).text


@pytest.mark.parametrize(
    "source",
    [
        '{% t "{name}" name=name %}',
        '{% t "{name}" name=name as words %}{{ words }}',
        '{% tn "{name}" "{name}" n=2 name=name %}',
    ],
)
def test_a_name_stays_text(source):
    assert Template(source).render(Context({"name": '<b>"&'})) == "&lt;b&gt;&quot;&amp;"


@pytest.mark.parametrize("url", ["/", "/nowhere/"])
def test_pages_allow_no_foreign_or_inline_code(client, db, url):
    policy = client.get(url).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_no_template_holds_inline_script_or_style():
    templates = list((ROOT / "src").rglob("*.html"))
    assert templates
    assert [path.name for path in templates if INLINE_CODE.search(path.read_text("utf-8"))] == []


def test_only_this_computers_names_are_served(client, db):
    assert client.get("/", headers={"Host": "localhost:8765"}).status_code == 200
    refused = client.get("/", headers={"Host": "school.example"})
    assert refused.status_code == 400
    assert refused.text.startswith("Open Goodguess at the address")


def test_a_post_needs_the_pages_token(db):
    client = Client(enforce_csrf_checks=True)
    token = re.search(r'name="csrf-token" content="(\w+)"', client.get("/").text)[1]
    refused = client.post("/")
    assert refused.status_code == 403
    assert "Reload" in refused.json()["error"]
    assert client.post("/", headers={"X-CSRFToken": token}).status_code == 200


def test_a_form_sent_without_scripts_gets_a_page_that_says_so(db):
    refused = Client(enforce_csrf_checks=True).post("/", headers={"Accept": "text/html,*/*"})
    assert (refused.status_code, refused["Content-Type"]) == (403, "text/html; charset=utf-8")
    assert "Nothing was saved, because this form needs JavaScript" in refused.text


def test_a_form_that_is_too_large_is_told_so(db, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10
    client = Client(enforce_csrf_checks=True)
    client.get("/")
    response = client.post("/", {"names": "x" * 11})
    assert response.status_code == 400
    assert "too much" in response.json()["error"]


def test_a_missing_page_says_so_inside_the_frame(client, db):
    response = client.get("/nowhere/")
    assert response.status_code == 404
    assert "There is nothing here" in response.text
    assert 'href="/"' in response.text
    assert "There is nothing here" in client.post("/nowhere/").json()["error"]
