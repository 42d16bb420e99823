"""Talking to a real server as a page does, but with no browser."""

import json
import re
from contextlib import closing
from http.client import HTTPConnection
from uuid import uuid4

TOKEN = "t" * 32


def request(server, path, body=None):
    """The status and the text of the answer. With a body, it is a POST."""
    headers = {
        "Content-Type": "application/json",
        "Cookie": f"goodguess_csrf={TOKEN}",
        "X-CSRFToken": TOKEN,
    }
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        if body is None:
            connection.request("GET", path)
        else:
            connection.request("POST", path, json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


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
