import re

import pytest
from django.test import Client
from django.urls import resolve

from goodguess.web.desktop import keys, rates, state
from goodguess.web.desktop.running import run
from goodguess.web.shared.route_rules import MB
from tests.routes import routes

PUBLIC = {"/phrases.js", "/sign-in/", "/sign-in/code/", "/sign-in/passphrase/"}


@pytest.mark.parametrize("guard", ["switch", "--lan", "--public-url", "passphrase"])
def test_every_route_is_guarded_or_listed_as_public(client, monkeypatch, guard):
    with state.changing() as stored:
        stored.lan = guard == "switch"
        stored.passphrase = "salt$hash" * (guard == "passphrase")
    monkeypatch.setattr(run, "lan", guard == "--lan")
    monkeypatch.setattr(run, "public_url", "https://class.example" * (guard == "--public-url"))
    found = list(routes())
    assert len(found) > 100
    assert [url for url, view in found if resolve(url).func is not view] == []

    def guarded(url):
        sent_on = client.get(url).get("Location", "").startswith("/sign-in/?next=")
        return sent_on and client.post(url).status_code == 401

    assert {url for url, _ in found if not guarded(url)} == PUBLIC


def test_a_stranger_is_told_where_to_sign_in(on_network, client):
    assert client.get("/classes/?a=1")["Location"] == "/sign-in/?next=%2Fclasses%2F%3Fa%3D1"
    refused = client.post("/bulls/guess/", headers={"Referer": "http://testserver/bulls/"})
    assert refused.json()["signIn"] == "/sign-in/?next=%2Fbulls%2F"
    assert "signed out" in refused.json()["error"]
    photo = client.get(f"/classes/photos/{'a' * 64}.jpg", headers={"Accept": "image/webp"})
    assert photo.status_code == 401


@pytest.mark.parametrize("host", ["rebound.example", "192.0.2.1:8765", "localhost.example", ""])
def test_by_default_other_names_get_nothing(client, host):
    for url in ("/", "/static/shared/logo.svg", "/sign-in/"):
        assert client.get(url, headers={"Host": host}).status_code == 400


def test_on_the_network_a_strangers_name_still_gets_nothing(phone):
    assert phone.get("/").status_code == 200
    assert phone.get("/", headers={"Host": "rebound.example:8765"}).status_code == 400


def test_once_switched_off_a_phones_open_connection_gets_nothing(phone, owner):
    owner.post("/settings/access/switch/", {"on": "0"})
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


def test_behind_a_proxy_its_name_is_served_with_secure_cookies(monkeypatch):
    monkeypatch.setattr(run, "public_url", "https://class.example")
    for host in ("class.example", "127.0.0.1:8765"):
        client = Client(enforce_csrf_checks=True, HTTP_HOST=host)
        token = re.search(r'csrf-token" content="(\w+)', client.get("/sign-in/").text)[1]
        headers = {"Origin": "https://class.example", "X-CSRFToken": token}
        answer = client.post("/sign-in/code/", {"code": keys.new_owner_code()}, headers=headers)
        assert answer.cookies["goodguess_device"]["secure"]
        assert client.get("/").status_code == 200
        assert client.post("/quit/", headers=headers).status_code == 400


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff", b"[]", b"{}", b'{"lan": false, "passphrase": null, "devices": {}, "codes": {}}'],
)
def test_an_unreadable_file_lets_nobody_in_until_it_is_reset(owner, content):
    state.path().write_bytes(content)
    assert owner.get("/").status_code == 503
    assert "access.json" in owner.post("/settings/access/switch/").json()["error"]
    keys.reset_passphrase(None)
    assert owner.get("/").status_code == 200


def test_the_guard_and_signing_in_need_no_database(on_network, client, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert client.get("/classes/", follow=True).status_code == 200
        assert client.post("/sign-in/code/", {"code": keys.new_pairing_code()}).status_code == 200


@pytest.mark.parametrize(
    ("url", "largest"),
    [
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
    assert f" {largest} MB" in refused.json()["error"]


def test_a_flood_is_stopped_without_harm_to_those_signed_in_at_its_address(owner, client):
    for _ in range(999):  # Signing the owner in took one.
        rates.STRANGERS_REQUESTS.take("127.0.0.1")
    refused = client.post("/bulls/guess/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "1")
    assert "Too many" in refused.json()["error"]
    assert int(refused["Content-Length"]) == len(refused.content)
    assert owner.get("/").status_code == 200


def test_fifty_busy_clients_and_a_page_of_photos_fit_but_a_flood_does_not(monkeypatch, client):
    for tick in range(240):
        monkeypatch.setattr(rates.REQUESTS, "_clock", lambda now=tick / 4: now)
        for _ in range(50 + 1000 * (tick % 40 == 0)):
            rates.REQUESTS.take("127.0.0.1")
    assert client.get("/").status_code == 200
    with pytest.raises(rates.TooOften):
        list(map(rates.REQUESTS.take, ["127.0.0.1"] * 2001))
    assert client.get("/").status_code == 429
