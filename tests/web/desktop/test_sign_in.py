import re
import socket
from datetime import timedelta
from types import SimpleNamespace

import psutil
import pytest
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.core import serializers
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from goodguess.text import BadInput
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.students.services import photos
from goodguess.web.desktop import addresses, link, pairing, passphrase
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.running import run

WORDS = "paper frog lantern"
SETTINGS = "/settings/access/"


@pytest.fixture
def owner(client):
    return client


def is_in(client):
    return client.get("/classes/").status_code == 200


def enter(client, **fields):
    return client.post("/sign-in/code/" if "code" in fields else "/sign-in/passphrase/", fields)


def set_passphrase(client, new, old=""):
    return client.post(f"{SETTINGS}passphrase/", {"old": old, "new": new, "again": new})


def follow_link(client, address=None):
    return client.get((address or link.address()).removeprefix("http://127.0.0.1:8765"))


def test_the_link_signs_in_any_number_of_browsers_and_is_remembered(time_machine):
    time_machine.move_to("2026-09-14")
    browsers = Client(), Client()
    for browser in (*browsers, *browsers):
        answer = follow_link(browser)
        cookie = answer.cookies[settings.SESSION_COOKIE_NAME]
        assert (answer["Location"], cookie["httponly"]) == ("/", True)
        assert cookie["max-age"] == 180 * 86400
    assert browsers[0].get(SETTINGS).text.count("From 127.0.0.1") == 2
    time_machine.shift(timedelta(days=179))
    assert all(map(is_in, browsers))
    time_machine.shift(timedelta(days=2))
    assert not any(map(is_in, browsers))


def test_an_earlier_runs_link_is_explained_and_its_browser_stays_in(client, stranger, monkeypatch):
    old = link.address()
    monkeypatch.setattr(run, "key", "another run")
    assert "from an earlier start" in follow_link(stranger, old).text
    assert follow_link(client, old)["Location"] == "/"
    assert (is_in(stranger), is_in(client)) == (False, True)


def test_the_link_in_the_history_does_not_undo_a_lock(client):
    old = link.address()
    set_passphrase(client, WORDS)
    client.post("/sign-out/")
    assert "is locked" in follow_link(client, old).text
    client.cookies[link.KEY_COOKIE] = run.key
    assert not is_in(client)
    assert link.address() == "http://127.0.0.1:8765/"


def test_the_link_works_when_no_session_can_be_stored(stranger, monkeypatch):
    def refuse(*_, **__):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(SessionStore, "save", refuse)
    follow_link(stranger)
    assert stranger.get("/settings/").status_code == 200
    monkeypatch.setattr(run, "key", "another run")
    assert not is_in(stranger)


def test_switching_phones_off_unpairs_them(owner, phone):
    assert "sent only to signed-in devices" in owner.get("/").text
    assert "Each will need a new code" in owner.get(SETTINGS).text
    owner.post(f"{SETTINGS}switch/", {"on": "false"})
    assert "Everything stays on this computer" in owner.get("/").text
    owner.post(f"{SETTINGS}switch/", {"on": "true"})
    assert (is_in(owner), is_in(phone)) == (True, False)


def test_phones_are_listed_after_a_run_with_lan(owner, phone):
    Access.change(lan=False)
    assert "From 192.0.2.7" in owner.get(SETTINGS).text


def test_only_a_paired_phones_padlock_asks_first(owner, phone):
    set_passphrase(owner, WORDS)
    assert "Locking unpairs" in phone.get("/").text
    page = owner.get("/").text
    assert ('id="lock"' in page, "Locking unpairs" in page) == (True, False)


def test_a_phones_cookies_are_never_sent_over_plain_http(phone):
    phone.get("/")
    assert {bool(cookie["secure"]) for cookie in phone.cookies.values()} == {True}


def test_a_code_works_once_however_it_is_typed_and_no_get_uses_it(on_network, owner, device):
    code = owner.post(f"{SETTINGS}code/").json()["code"]
    first, second = device(), device(8)
    first.get(f"/sign-in/code/?code={code}")
    assert owner.post(f"{SETTINGS}code/progress/", {"code": code}).json() == {"waiting": True}
    enter(first, code=f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}")
    assert "used" in enter(second, code=code).json()["error"]
    assert (is_in(first), is_in(second)) == (True, False)


def test_a_code_ends_when_replaced_cancelled_or_old(on_network, owner, device, time_machine):
    replaced, cancelled = pairing.new_code(), pairing.new_code()
    assert enter(device(), code=replaced).status_code == 400
    owner.post(f"{SETTINGS}code/cancel/")
    assert enter(device(), code=cancelled).status_code == 400
    time_machine.move_to("2026-09-14")
    old = pairing.new_code()
    time_machine.shift(timedelta(minutes=10, seconds=1))
    assert enter(device(), code=old).status_code == 400


def test_neither_the_passphrase_nor_a_code_is_stored(client):
    set_passphrase(client, WORDS)
    code, stored = pairing.new_code(), serializers.serialize("json", Access.objects.all())
    for secret in (WORDS, code, code.replace("-", "")):
        assert secret not in stored
    assert client.session.session_key not in client.get(SETTINGS).text


def test_a_paired_phone_can_neither_quit_nor_let_others_in(on_network):
    client = Client()
    enter(client, code=pairing.new_code())
    assert "Quit Goodguess" not in client.get("/").text
    assert "Signed-in devices" not in client.get(SETTINGS).text
    for url in (
        "/quit/",
        *(f"{SETTINGS}{x}/" for x in ("switch", "code", "sign-out", "passphrase")),
    ):
        assert client.post(url).status_code == 403
    assert not run.stopping.is_set()


def test_devices_are_listed_and_signed_out_singly_or_all(owner, phone, device):
    tablet = device(8)
    agent = {"User-Agent": "Mozilla/5.0 (iPad; like Mac OS X) Safari/604.1"}
    tablet.post("/sign-in/code/", {"code": pairing.new_code()}, headers=agent)
    key = re.search(r'iPad · Safari.*?value="(\w+)"', owner.get(SETTINGS).text, re.DOTALL)[1]
    owner.post(f"{SETTINGS}sign-out/", {"device": key})
    assert [is_in(each) for each in (owner, phone, tablet)] == [True, True, False]
    owner.post(f"{SETTINGS}sign-out/")
    assert [is_in(each) for each in (owner, phone)] == [True, False]


def test_a_lock_ends_the_token_and_leaves_no_photo_cached(client):
    set_passphrase(client, WORDS)
    photo = client.get(
        Course.objects.create(name="Art").tray.create(photo=photos.store(b"jpeg")).photo_url
    )
    assert (photo.content, photo["Cache-Control"]) == (b"jpeg", "no-store")
    copy = Client()
    copy.cookies[settings.SESSION_COOKIE_NAME] = client.cookies[settings.SESSION_COOKIE_NAME].value
    assert is_in(copy)
    client.post("/sign-out/")
    assert not is_in(copy)
    assert client.get("/classes/", follow=True)["Clear-Site-Data"] == '"cache"'


@pytest.mark.parametrize(("remember", "age"), [("", ""), ("on", 180 * 86400)])
def test_a_sign_in_lasts_the_session_unless_remembered(client, time_machine, remember, age):
    time_machine.move_to("2026-09-14")
    passphrase.replace(WORDS)
    cookie = enter(client, passphrase=WORDS, remember=remember).cookies[
        settings.SESSION_COOKIE_NAME
    ]
    assert (cookie["max-age"], cookie["httponly"], is_in(client)) == (age, True, True)
    time_machine.shift(timedelta(hours=13))
    assert is_in(client) == bool(remember)


def test_changing_or_removing_the_passphrase_needs_the_old_one(owner, phone):
    assert "at least 8" in set_passphrase(owner, "short").json()["error"]
    assert "differ" in owner.post(f"{SETTINGS}passphrase/", {"new": WORDS}).json()["error"]
    set_passphrase(owner, WORDS)
    assert is_in(phone)
    assert set_passphrase(owner, "another phrase").status_code == 400
    assert owner.post(f"{SETTINGS}passphrase/remove/", {"old": "wrong"}).status_code == 400
    set_passphrase(owner, "another phrase", old=WORDS)
    assert not is_in(phone)
    assert enter(phone, passphrase=WORDS).status_code == 400
    owner.post(f"{SETTINGS}passphrase/remove/", {"old": "another phrase"})
    assert (Access.current().passphrase_hash, is_in(owner)) == ("", True)


def test_with_no_passphrase_an_empty_one_does_not_work(on_network):
    client = Client()
    assert enter(client, passphrase="").status_code == 400
    assert enter(client, code="").status_code == 400


@pytest.mark.parametrize("target", ["//x.example", "/\\x.example", "https://x.example", "/\n/x"])
def test_signing_in_never_leads_to_another_site(client, target):
    passphrase.replace(WORDS)
    assert enter(client, passphrase=WORDS, next=target).json() == {"redirect": "/"}
    assert client.get("/sign-in/", {"next": target})["Location"] == "/"
    assert client.get("/sign-in/?next=/mines/")["Location"] == "/mines/"


def test_guesses_are_limited_for_each_address_and_in_all(owner, phone, device, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    set_passphrase(owner, WORDS)
    for number in range(7, 11):
        assert [enter(device(number), code="x").status_code for _ in range(6)] == [400] * 5 + [429]
    refused = enter(device(11), passphrase=WORDS)
    assert (refused.status_code, refused["Retry-After"]) == (429, "10")
    assert "10 seconds" in refused.json()["error"]
    assert is_in(phone)
    assert enter(Client(), passphrase=WORDS).status_code == 200


def test_the_link_works_while_guessing_is_held_up(stranger):
    assert [enter(stranger, code="x").status_code for _ in range(6)][-1] == 429
    follow_link(stranger)
    assert is_in(stranger)


def test_the_likeliest_adapter_comes_first(monkeypatch):
    numbers = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "192.0.2.9",
        "wlan0": "192.0.2.1",
    }
    listed = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in numbers.items()}
    working = {name: SimpleNamespace(isup=name != "eth0") for name in numbers}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: working)
    assert addresses.network_numbers() == ["192.0.2.1", "172.17.0.1"]


def test_a_public_url_is_an_https_origin():
    assert addresses.public_origin("https://Class.Example:443/") == "https://class.example"
    for url in (
        "http://a.example",
        "https://a.example/app",
        "https://",
        "https://a:b",
        "a.example",
    ):
        with pytest.raises(BadInput, match="HTTPS address"):
            addresses.public_origin(url)
