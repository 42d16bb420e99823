"""A client cannot hold a connection, or fill the memory, with headers that never end."""

import socket
from contextlib import closing, suppress

import pytest

from goodguess.web.desktop.listening import Listener
from goodguess.web.shared import connection
from goodguess.web.shared.dispatch import Dispatcher
from goodguess.web.shared.serving import bind
from tests.web.shared.test_dispatch import Echo

HEAD = b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n"


@pytest.fixture
def connect():
    listening = bind("127.0.0.1", [0])
    address = listening.getsockname()
    with closing(Listener(Dispatcher(Echo()), listening)):
        yield lambda: socket.create_connection(address, timeout=20)


def read_to_the_end(client):
    """Raises `TimeoutError` if the server keeps the connection."""
    with suppress(ConnectionError):
        while client.recv(65_536):
            pass


def test_headers_without_end_are_cut_off(connect):
    with connect() as client:
        client.sendall(HEAD % 0 + b"Cookie: ")
        with pytest.raises(ConnectionError):
            client.sendall(b"x" * 50_000_000)


def test_headers_a_little_too_large_are_told_so(connect):
    with connect() as client:
        client.sendall(HEAD % 0 + b"Cookie: " + b"x" * 70_000 + b"\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 431"


@pytest.mark.slow
@pytest.mark.parametrize(("requests", "then"), [(0, b""), (0, b"GET / HT"), (1, b"GET / HT")])
def test_headers_that_do_not_come_are_not_waited_for(connect, monkeypatch, requests, then):
    monkeypatch.setattr(connection, "IDLE_SECONDS", 0.3)
    with connect() as client:
        for _ in range(requests):
            client.sendall(HEAD % 0 + b"\r\n")
            assert client.recv(12) == b"HTTP/1.1 200"
        client.sendall(then)
        read_to_the_end(client)


def test_a_large_body_is_not_taken_for_headers(connect):
    with connect() as client:
        client.sendall(HEAD % 3_000_000 + b"\r\n" + b"x" * 3_000_000)
        assert client.recv(12) == b"HTTP/1.1 200"
