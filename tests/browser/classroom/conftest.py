from itertools import count

import pytest

from tests.files import write_files
from tools.client import Client


@pytest.fixture
def import_class(server, tmp_path):
    """Makes or updates a class from {file name: content}, by the import page's requests."""
    counter = count()

    def run(name, files):
        client = Client(server)
        known = server.query("SELECT id FROM classroom_course WHERE name = ?", name)
        draft = client.post("/classes/import/", course=known[0][0] if known else None)["url"]
        for file in write_files(tmp_path / f"import-{next(counter)}", files):
            client.upload(f"{draft}files/", file)
        client.post(f"{draft}read/")
        assert client.post(f"{draft}apply/", name=name)["redirect"] != draft

    return run
