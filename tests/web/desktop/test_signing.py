import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import psutil
import pytest
from django.test import Client

from goodguess.text import BadInput
from goodguess.web.classroom.models import Course
from goodguess.web.classroom.services import photos
from goodguess.web.desktop import addresses, keys, rates, state
from goodguess.web.desktop.running import run

WORDS = "paper frog lantern"
SETTINGS = "/settings/access/"


def is_in(client):
    return client.get("/").status_code == 200


def enter(client, **fields):
    return client.post("/sign-in/code/" if "code" in fields else "/sign-in/passphrase/", fields)


def set_passphrase(client, new, old=""):
    return client.post(f"{SETTINGS}passphrase/", {"old": old, "new": new, "again": new})


def test_the_switch_signs_in_only_the_browser_that_turned_it(client):
    assert "Everything stays on this computer" in client.get("/").text
    client.post(f"{SETTINGS}switch/", {"on": "1"})
    assert "sent only to signed-in devices" in client.get("/").text
    assert not is_in(Client())
    client.post(f"{SETTINGS}switch/", {"on": "0"})
    assert is_in(Client())


def test_a_code_works_once_however_it_is_typed_and_no_get_uses_it(owner, device):
    code = owner.post(f"{SETTINGS}code/").json()["code"]
    first, second = device(), device(8)
    first.get(f"/sign-in/code/?code={code}")
    assert owner.post(f"{SETTINGS}code/progress/", {"code": code}).json() == {"waiting": True}
    enter(first, code=f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}")
    assert "used" in enter(second, code=code).json()["error"]
    assert (is_in(first), is_in(second)) == (True, False)


def test_a_code_ends_when_replaced_cancelled_or_old(owner, device, time_machine):
    replaced, cancelled = keys.new_pairing_code(), keys.new_pairing_code()
    assert enter(device(), code=replaced).status_code == 400
    owner.post(f"{SETTINGS}code/cancel/")
    assert enter(device(), code=cancelled).status_code == 400
    time_machine.move_to("2026-09-14")
    old = keys.new_pairing_code()
    time_machine.shift(timedelta(minutes=10, seconds=1))
    assert enter(device(), code=old).status_code == 400


def test_the_file_is_private_and_holds_no_secret(client):
    set_passphrase(client, WORDS)
    code, first = keys.new_pairing_code(), state.current().passphrase
    for secret in (WORDS, code, code.replace("-", ""), client.cookies["goodguess_device"].value):
        assert secret not in state.path().read_text()
    assert state.path().stat().st_mode & 0o077 == 0
    assert keys.hash_passphrase(WORDS) != first


def test_a_paired_phone_can_neither_quit_nor_let_others_in(on_network, client):
    enter(client, code=keys.new_pairing_code())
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
    tablet.post("/sign-in/code/", {"code": keys.new_pairing_code()}, headers=agent)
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
    copy.cookies["goodguess_device"] = client.cookies["goodguess_device"].value
    assert is_in(copy)
    client.post("/sign-out/")
    assert not is_in(copy)
    assert client.get("/", follow=True)["Clear-Site-Data"] == '"cache"'


@pytest.mark.parametrize(("remember", "age"), [("", ""), ("on", 180 * 86400)])
def test_a_sign_in_lasts_the_session_unless_remembered(client, time_machine, remember, age):
    time_machine.move_to("2026-09-14")
    keys.reset_passphrase(WORDS)
    cookie = enter(client, passphrase=WORDS, remember=remember).cookies["goodguess_device"]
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
    assert (state.current().passphrase, is_in(owner)) == ("", True)


def test_with_no_passphrase_an_empty_one_does_not_work(on_network, client):
    assert enter(client, passphrase="").status_code == 400
    assert enter(client, code="").status_code == 400


@pytest.mark.parametrize("target", ["//x.example", "/\\x.example", "https://x.example", "/\n/x"])
def test_signing_in_never_leads_to_another_site(client, target):
    keys.reset_passphrase(WORDS)
    assert enter(client, passphrase=WORDS, next=target).json() == {"redirect": "/"}
    assert client.get("/sign-in/", {"next": target})["Location"] == "/"
    assert client.get("/sign-in/?next=/mines/")["Location"] == "/mines/"


def test_an_old_tabs_token_outlasts_a_lock_and_a_sign_in():
    client = Client(enforce_csrf_checks=True)
    client.defaults["HTTP_X_CSRFTOKEN"] = re.search(r'token" content="(\w+)', client.get("/").text)[
        1
    ]
    set_passphrase(client, WORDS)
    client.post("/sign-out/")
    assert client.post("/").status_code == 401
    client.get("/sign-in/")
    enter(client, passphrase=WORDS)
    assert client.post("/").status_code == 200


def test_guesses_are_limited_for_each_address_and_in_all(owner, phone, device):
    set_passphrase(owner, WORDS)
    for number in range(7, 11):
        assert [enter(device(number), code="x").status_code for _ in range(6)] == [400] * 5 + [429]
    refused = enter(device(11), passphrase=WORDS)
    assert (refused.status_code, refused["Retry-After"]) == (429, "10")
    assert "10 seconds" in refused.json()["error"]
    assert is_in(phone)
    assert enter(Client(), passphrase=WORDS).status_code == 200


def test_the_owners_code_works_while_guessing_is_held_up(on_network, client):
    assert [enter(client, code="x").status_code for _ in range(6)][-1] == 429
    assert enter(client, code=keys.new_owner_code()).status_code == 200


def test_parallel_guesses_cannot_overdraw():
    together = threading.Barrier(12)

    def guess(_):
        try:
            with rates.guessing("one address", from_network=True):
                together.wait(30)
                raise BadInput("That is not the passphrase.")
        except rates.TooOften:
            together.wait(30)
            return False
        except BadInput:
            return True

    with ThreadPoolExecutor(12) as pool:
        assert sum(pool.map(guess, range(12))) == 5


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
