import pytest
from django.contrib.auth.hashers import ScryptPasswordHasher
from django.test import Client

from goodguess.web.desktop import floods, pairing
from goodguess.web.desktop.models import Access
from goodguess.web.desktop.running import run


@pytest.fixture(autouse=True)
def fresh(db, monkeypatch):
    """A limit on floods that is full and never refills, and a cheap hash."""
    monkeypatch.setattr(floods, "_buckets", {})
    monkeypatch.setattr(floods, "monotonic", lambda: 0)
    monkeypatch.setattr(ScryptPasswordHasher, "work_factor", 2)
    monkeypatch.setattr(run, "port", 8765)
    monkeypatch.setattr(run, "https_port", 8766)
    yield
    run.stopping.clear()


@pytest.fixture
def stranger():
    """Another account on this computer."""
    return Client()


@pytest.fixture
def on_network():
    Access.change(lan=True)


class HttpsClient(Client):
    def request(self, **request):
        return super().request(**request | {"wsgi.url_scheme": "https"})


@pytest.fixture
def device():
    """A browser that the test client says is at another address. No socket is opened."""
    address = {"HTTP_HOST": "192.0.2.1:8766"}
    return lambda number=7: HttpsClient(REMOTE_ADDR=f"192.0.2.{number}", **address)


@pytest.fixture
def phone(on_network, device):
    phone = device()
    assert phone.post("/sign-in/code/", {"code": pairing.new_code()}).status_code == 200
    return phone
