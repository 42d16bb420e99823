"""Talking to a real server as a page does, but with no browser."""

import json
import re
from contextlib import closing
from uuid import uuid4

from tools.client import Client


def request(server, path, body=None):
    """The status and the text of the answer, on a new connection. With a body, it is a POST."""
    client = Client(server)
    with closing(client.connection):
        return client.request(path, *([] if body is None else [json.dumps(body).encode()]))


def post(server, path, **body):
    status, text = request(server, path, body)
    assert status == 200, text
    return json.loads(text)


def page_data(server, path, name):
    return json.loads(re.search(f'id="{name}"[^>]*>(.*?)</script>', request(server, path)[1])[1])


def open_roll(server, size=12):
    """Makes class 1, of that many students, and opens lesson 1."""
    names = "\n".join(f"Student {index + 1}" for index in range(size))
    draft = post(server, "/classes/import/", name="Physics", text=names)["url"]
    post(server, draft + "read/")
    post(server, draft + "apply/", name="Physics")
    post(server, "/classes/1/roll/full/")


def press(student, status, **more):
    return {"key": uuid4().hex, "id": student, "status": status, "at": 0, **more}
