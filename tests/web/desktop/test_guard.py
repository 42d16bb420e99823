import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from goodguess.classroom.roster.limits import MB
from goodguess.web.desktop import floods, pairing, passphrase
from goodguess.web.desktop.running import run
from goodguess.web.shared.route_rules import rules_of
from tests.routes import routes

PUBLIC = {"/phrases.js", "/manual/1", "/sign-in/", "/sign-in/code/", "/sign-in/passphrase/"}
PUBLIC |= {url for url, view in routes() if rules_of(view).students}


def unguarded(browser, urls):
    def guarded(url):
        sent_on = browser.get(url).get("Location", "").startswith("/sign-in/?next=")
        return sent_on and browser.post(url).status_code == 401

    return {url for url in urls if not guarded(url)}


def test_by_default_all_but_the_two_games_needs_a_sign_in(stranger):
    found = list(routes())
    assert len(found) > 100
    assert [url for url, view in found if resolve(url).func is not view] == []
    others = [url for url, _ in found if not url.startswith(("/mines/", "/bulls/"))]
    assert unguarded(stranger, others) == {"/", *PUBLIC}


def test_from_the_network_the_games_need_one_too(on_network, device):
    assert unguarded(device(), [url for url, _ in routes()]) == PUBLIC


def test_behind_a_proxy_seeming_local_opens_nothing(stranger, monkeypatch):
    monkeypatch.setattr(run, "public_url", "https://class.example")
    assert unguarded(stranger, ["/", "/mines/", "/bulls/", "/classes/"]) == set()


def test_a_child_can_play_on_a_locked_computer(on_network, stranger):
    passphrase.replace("paper frog lantern")
    for url in ("/", "/mines/", "/bulls/"):
        assert 'href="/mines/"' in stranger.get(url).text
    assert stranger.post("/mines/games/", {"width": 9, "height": 9, "mines": 10}).json()["key"]
    assert "Quit Goodguess" not in stranger.get("/").text
    assert "is locked" in stranger.get("/classes/", follow=True).text


def test_over_plain_http_the_network_gets_only_the_way_to_https(phone):
    plain = Client(REMOTE_ADDR="192.0.2.7", HTTP_HOST="192.0.2.1:8765")
    plain.cookies = phone.cookies
    for url, then in (("/", "/"), ("/classes/1/roll/", "/"), ("/sign-in/", "/sign-in/")):
        page = plain.get(url).text
        assert "Expect one warning" in page
        assert f'href="https://192.0.2.1:8766{then}"' in page
    code = pairing.new_code()
    assert plain.post("/sign-in/code/", {"code": code}).status_code == 401
    assert pairing.is_waiting(code)


def test_a_stranger_is_told_what_to_do(stranger):
    assert stranger.get("/classes/?a=1")["Location"] == "/sign-in/?next=%2Fclasses%2F%3Fa%3D1"
    assert "Start Goodguess once more" in stranger.get("/classes/", follow=True).text
    refused = stranger.post("/classes/import/", headers={"Referer": "http://testserver/classes/"})
    assert refused.json()["signIn"] == "/sign-in/?next=%2Fclasses%2F"
    assert "signed out" in refused.json()["error"]
    photo = stranger.get(f"/classes/photos/{'a' * 64}.jpg", headers={"Accept": "image/webp"})
    assert photo.status_code == 401


@pytest.mark.parametrize("host", ["rebound.example", "192.0.2.1:8765", "localhost.example", ""])
def test_by_default_other_names_get_nothing(client, host):
    for url in ("/", "/static/shared/logo.svg", "/sign-in/"):
        assert client.get(url, headers={"Host": host}).status_code == 400


def test_on_the_network_a_strangers_name_still_gets_nothing(phone):
    assert phone.get("/").status_code == 200
    assert phone.get("/", headers={"Host": "rebound.example:8765"}).status_code == 400


def test_once_switched_off_a_phones_open_connection_gets_nothing(phone, client):
    client.post("/settings/access/switch/", {"on": "false"})
    for host in ("192.0.2.1:8765", "127.0.0.1:8765"):
        assert (
            phone.get("/", headers={"Host": host, "X-Forwarded-For": "127.0.0.1"}).status_code
            == 400
        )


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://testserver:9000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_other_sites_and_ports_can_neither_read_nor_act(client, headers):
    assert client.get("/classes/", headers=headers).status_code == 403
    assert client.post("/quit/", headers=headers).status_code == 403
    assert not run.stopping.is_set()


def test_a_link_from_another_site_opens_only_front_pages(client):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert client.get("/classes/", headers=link).status_code == 200
    assert client.get("/bulls/daily/", headers=link).status_code == 403
    assert client.post("/quit/", headers=link).status_code == 403


@pytest.mark.parametrize(
    "url", ["/", "/nowhere/", "/static/shared/api.js", "/static/mines/flag.svg"]
)
@pytest.mark.parametrize("host", ["localhost", "rebound.example"])
def test_every_answer_carries_the_policies(client, url, host):
    response = client.get(url, headers={"Host": host})
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert response["Cross-Origin-Resource-Policy"] == "same-origin"
    assert "Access-Control-Allow-Origin" not in response


def test_behind_a_proxy_its_name_is_served_with_secure_cookies(monkeypatch, settings):
    monkeypatch.setattr(run, "public_url", "https://class.example")
    for host in ("class.example", "127.0.0.1:8765"):
        client = Client(enforce_csrf_checks=True, HTTP_HOST=host)
        token = re.search(r'csrf-token" content="(\w+)', client.get("/sign-in/").text)[1]
        headers = {"Origin": "https://class.example", "X-CSRFToken": token}
        answer = client.post("/sign-in/code/", {"code": pairing.new_code()}, headers=headers)
        assert answer.cookies[settings.SESSION_COOKIE_NAME]["secure"]
        assert client.get("/").status_code == 200
        assert client.post("/quit/", headers=headers).status_code == 403


@pytest.mark.parametrize(
    ("url", "read"), [("/classes/import/abc/files/", ["django_session"]), ("/mines/games/", [])]
)
def test_the_guard_reads_at_most_the_session_and_writes_nothing(client, url, read):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 405
    sql = "\n".join(query["sql"] for query in queries)
    assert (
        re.findall(r'(?:FROM|INTO|UPDATE) "?(django_session|desktop_\w+|accounts_\w+)', sql) == read
    )


@pytest.mark.parametrize(
    ("url", "largest"),
    [
        ("/sign-in/code/", 1 / 64),
        ("/bulls/guess/", 2.5),
        ("/classes/import/abc/files/", 2073),
        ("/classes/students/1/photo/", 101),
        ("/mines/replays/files/", 41),
    ],
)
def test_a_body_past_its_routes_limit_is_refused(client, url, largest):
    def send(size):
        return client.post(url, "{}", "text/plain", CONTENT_LENGTH=str(size))

    assert send(int(largest * MB)).status_code != 413
    refused = send(int(largest * MB) + 1)
    assert refused.status_code == 413
    assert f" {round(largest, 2)} MB" in refused.json()["error"]


def test_a_flood_is_stopped_without_harm_to_those_signed_in_at_its_address(client, stranger):
    for _ in range(1999):  # Following the link took one.
        floods.count(("127.0.0.1", False))
    refused = stranger.post("/bulls/guess/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "1")
    assert "Too many" in refused.json()["error"]
    assert client.get("/classes/").status_code == 200


def test_fifty_busy_clients_and_a_page_of_photos_are_no_flood(monkeypatch, client):
    for tick in range(240):
        monkeypatch.setattr(floods, "monotonic", lambda now=tick / 4: now)
        for _ in range(50 + 1000 * (tick % 40 == 0)):
            floods.count(("127.0.0.1", True))
    assert client.get("/classes/").status_code == 200
