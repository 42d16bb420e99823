import hashlib

import pytest
from django.test import Client

from goodguess.web.desktop import keys, rates, state
from goodguess.web.desktop.running import run


@pytest.fixture(autouse=True)
def fresh(db, monkeypatch):
    """Allowances that are full and never refill, and a cheap hash."""
    for allowance in (rates.REQUESTS, rates.STRANGERS_REQUESTS, rates.GUESSES, rates.ALL_GUESSES):
        monkeypatch.setattr(allowance, "_buckets", {})
        monkeypatch.setattr(allowance, "_clock", lambda: 0)
    scrypt = hashlib.scrypt
    monkeypatch.setattr(hashlib, "scrypt", lambda text, **costs: scrypt(text, **costs | {"n": 2}))
    monkeypatch.setattr(run, "port", 8765)
    yield
    run.stopping.clear()


@pytest.fixture
def on_network():
    with state.changing() as stored:
        stored.lan = True


@pytest.fixture
def device():
    """A browser that the test client says is at another address. No socket is opened."""
    return lambda number=7: Client(REMOTE_ADDR=f"192.0.2.{number}", HTTP_HOST="192.0.2.1:8765")


@pytest.fixture
def phone(on_network, device):
    phone = device()
    assert phone.post("/sign-in/code/", {"code": keys.new_pairing_code()}).status_code == 200
    return phone


@pytest.fixture
def owner(on_network):
    owner = Client()
    assert owner.post("/sign-in/code/", {"code": keys.new_owner_code()}).status_code == 200
    return owner
